"""Each model in each day, week or month."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING

from .. import figures
from ..measure import measured
from ..names import Misuse, literal
from ..options import EVERY, TIME
from ..ranges import Segments
from ..run import NO_NUMBER
from ..section import Grid, Picture, Section, name_field
from ..study import Study
from ..timeline import UNITS, Timeline
from .part import Part
from .segments import metric_fields

if TYPE_CHECKING:
    from ..request import Request

MOST_LISTED = 60
MOST_DRAWN = 1000  # plot_trend's limit
MOST_GAPS_NAMED = 5


def check(request: Request) -> None:
    every = request.one(EVERY)
    if every is not None and request.one(TIME) is None:
        raise Misuse(f"{request.spell(EVERY)} needs {request.spell(TIME)}, a column of dates.")
    if every is not None and every.lower() not in UNITS:
        raise Misuse(f"{request.spell(EVERY)} takes day, week or month, not {every!r}.")


def prepare(study: Study) -> None:
    if (column := study.request.one(TIME)) is not None:
        study.timeline = Timeline(study.rows, column)


def make(study: Study) -> list[Section]:
    task, timeline = study.task, study.timeline
    if not timeline:
        return []
    unit = timeline.unit.name
    study.run.step(f"Measuring each {unit}")
    rows = study.run.keep(study.table("periods"), [
        measured(task, model, {}, Segments(timeline.cell), "period", bounded=[task.main],
                 condition=f"{timeline.cell} IS NOT NULL") for model in task.models])
    listed = timeline.periods[-MOST_LISTED:]
    heading = (f"The last {len(listed)} of {len(timeline.periods):,}"
               if listed != timeline.periods else "")
    fields = [name_field(unit.capitalize(), "period"), *metric_fields(study)]
    grids = [Grid(fields, [(heading, [row for row in rows if row["model"] == model.name
                                      and row["period"] >= listed[0]])], study.caption(model),
                  is_unsure=lambda row: row[f"{task.main.bounds}_lower"] is None)
             for model in task.models]
    lead = [f"Each {unit} of {timeline.column!r} is measured on its own rows.",
            "Weeks start on Monday." * (unit == "week"), timeline.zone, about_gaps(timeline)]
    return [Section(f"By {unit}", " ".join(filter(None, lead)), {"periods": rows}, grids=grids,
                    pictures=[draw(study, timeline)])]


def about_gaps(timeline: Timeline) -> str:
    start = timeline.unit.start
    gaps = [" to ".join(map(str, sorted({start(gap.start), start(gap.stop) - timedelta(days=1)})))
            for gap in timeline.gaps]
    if len(gaps) > MOST_GAPS_NAMED:
        return f"{sum(map(len, timeline.gaps)):,} {timeline.unit.name}s between them have no rows."
    return f"There are no rows for {figures.in_a_list(gaps)}." if gaps else ""


def draw(study: Study, timeline: Timeline) -> Picture:
    """A period with no rows is a gap in the line. If they are too many, a run of them is one."""
    main, numbers = study.task.main, timeline.numbers
    if numbers[-1] - numbers[0] < MOST_DRAWN:
        drawn = list(range(numbers[0], numbers[-1] + 1))
    else:
        drawn = sorted(numbers + [gap[0] for gap in timeline.gaps])[-MOST_DRAWN:]
    periods = ", ".join(f"('{timeline.period(number)}')" for number in drawn)
    title = f"{main.title} by {timeline.unit.name}"
    series = "o.model" if study.task.models[1:] else literal(title)
    svg = study.draw(
        f"plot_trend(t.column1, p.{main.name}, p.{main.bounds}_lower, p.{main.bounds}_upper, "
        f"{NO_NUMBER}, {series})",
        f"(VALUES {periods}) AS t CROSS JOIN {study.table('overall')} AS o\n"
        f"LEFT JOIN {study.table('periods')} AS p ON p.model = o.model AND p.period = t.column1")
    since = f", since {timeline.period(drawn[0])}" if drawn[0] > numbers[0] else ""
    return Picture(svg, f"{title}{since}. The band is the 95% interval.")


PART = Part(make, (TIME, EVERY), check, prepare)
