"""Each model on each segment of each column."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from heapq import nlargest
from operator import itemgetter
from typing import Optional

from .. import figures
from ..conditions import columns_in
from ..measure import measured, rows_of
from ..names import literal
from ..run import Row, nested, select
from ..section import MISSING, Field, Grid, Picture, Section, name_field, number_field
from ..study import Study
from ..tasks import Metric, Model

LARGEST_SHOWN = 30
MOST_DRAWN = 60  # plot_intervals' limit
Names = set[Optional[str]]


def metric_fields(study: Study) -> list[Field]:
    """The columns of a table of `measured` rows, but for the first."""
    task, main = study.task, study.task.main

    def bounds(row: Row) -> str:
        lower, upper = row[f"{main.bounds}_lower"], row[f"{main.bounds}_upper"]
        is_unsure = lower is None and row[main.name] is not None
        return "cannot tell" if is_unsure else figures.interval(lower, upper, main.show)

    fields = [number_field("Rows", "row_count" if study.rows.weight else "n", figures.count)]
    if study.rows.weight:
        fields.append(number_field("Weight", "n", figures.count))
    if any(row["skipped"] for row in study.data["overall"]):
        fields.append(number_field("Skipped", "skipped", figures.count))
    for metric in (*task.counts, *task.metrics):
        if metric.title and (metric.bounds or any(row[metric.name] is not None
                                                  for row in study.data["overall"])):
            fields.append(number_field(metric.title, metric.name, metric.show))
        if metric is main:
            fields.append(Field("95% interval", bounds))
    return fields


def shown_among(rows: Sequence[Row], column: str, wanted: Collection[str | None]) -> Names:
    """The column's largest segments, and those that are wanted whatever their size."""
    sizes = {row["segment"]: row["n"] for row in rows if row["by_column"] == column}
    return {*nlargest(LARGEST_SHOWN, sizes, sizes.__getitem__), *wanted}


def which_are_shown(shown: int, total: int, besides: str) -> str:
    if shown == total:
        return ""
    return (f", the largest {LARGEST_SHOWN} of {total:,}"
            + (f" and each {besides}" if shown > LARGEST_SHOWN else ""))


def heading(column: str, shown: int, total: int, besides: str = "weak one") -> str:
    return f"By {column}{which_are_shown(shown, total, besides)}"


def weak_among(study: Study, model: Model, column: str,
               rows: Sequence[Row]) -> dict[str | None, str]:
    """The mark for each of the column's segments that is weak.

    A weak segment may cut across these. So for each one that names the column, the segment with the
    highest share of its rows in it is marked, and any other with at least half that share.
    """
    task, segments = study.task, study.rows.segments[column]
    sizes = {row["segment"]: row.get("row_count", row["n"]) for row in rows}

    @cache
    def touched_by(condition: str) -> list[str | None]:
        source = rows_of(task, model, f"{task.counted(model)} AND ({condition})")
        shares = {row["segment"]: row["n"] / sizes[row["segment"]] for row in study.run.fetch(
            f"SELECT {segments.name('g.segment')} AS segment, summary_metric(g.summary, 'n') AS n "
            f"FROM summary_segments((SELECT binary_summary_by(1, 0, {segments.key}) "
            f"FROM {source})) AS g") if sizes.get(row["segment"])}
        highest = max(shares.values(), default=0)
        return [name for name, share in shares.items() if 2 * share >= highest]

    titles: dict[str | None, list[str]] = {}
    for metric in task.searched:
        for name in {name for row in study.data["weak_segments"]
                     if (row["model"], row["metric"]) == (model.name, metric.name)
                     and column in columns_in(row["segment"])
                     for name in touched_by(row["segment"])}:
            titles.setdefault(name, []).append(
                metric.title if metric.title.isupper() else metric.words)
    return {name: f"weak {', '.join(each)}" if task.searched[1:] else "weak"
            for name, each in titles.items()}


def make(study: Study) -> list[Section]:
    task, columns = study.task, study.rows.segments
    if not columns:
        return []
    study.run.step("Measuring each segment")
    rows = study.run.keep(study.table("segments"), [
        measured(task, model, {"by_column": literal(column)}, segments, bounded=task.searched)
        for model in task.models for column, segments in columns.items()])
    own: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        own.setdefault((row["model"], row["by_column"]), []).append(row)
    weak = {(model.name, column): weak_among(study, model, column, own[model.name, column])
            for model in task.models for column in columns}
    all_weak = {column: Names().union(*(weak[model.name, column] for model in task.models))
                for column in columns}
    shown = {column: shown_among(rows, column, all_weak[column]) for column in columns}

    section = Section(
        "Segments", "Each segment is measured on its own rows. Those that a weak segment falls in "
        "are marked. Where the rows are too few or too alike for an interval, the figures may be "
        "far from the truth.", {"segments": rows})
    for model, overall in zip(task.models, study.data["overall"]):
        groups = [("", [{**overall, "by_column": None, "segment": "All rows"}])]
        for column in columns:
            listed = [row for row in own[model.name, column] if row["segment"] in shown[column]]
            groups.append((heading(column, len(listed), len(own[model.name, column])), listed))
        section.grids.append(Grid(
            [name_field("Segment", "segment"), *metric_fields(study)], groups, study.caption(model),
            lambda row: weak.get((row["model"], row["by_column"]), {}).get(row["segment"], ""),
            lambda row: row[f"{task.main.bounds}_lower"] is None))
    pictures = [draw(study, column, metric, own[task.models[0].name, column], shown[column])
                for column in columns for metric in task.searched]
    return [section, Section(
        "Intervals by segment", "A dot is a segment's value, its whisker the 95% interval, and the "
        "dashed line the value for all rows. A long whisker means that the segment has too few "
        "rows to tell.", pictures=pictures, in_terminal=False)]


def draw(study: Study, column: str, metric: Metric, rows: Sequence[Row], shown: Names) -> Picture:
    """One picture for all models, so that they share its axis."""
    title = f"{metric.title} by {column}"
    chosen, which = f"s.by_column = {literal(column)}", ""
    if len(rows) > len(shown) or len(shown) > MOST_DRAWN:
        names = [row["segment"] for row in sorted(rows, key=itemgetter("n"), reverse=True)
                 if row["segment"] in shown]
        which = which_are_shown(len(names), len(rows), "weak one")
        if names[MOST_DRAWN:]:
            names, which = names[:MOST_DRAWN], f", {MOST_DRAWN} of {len(rows):,} segments"
        chosen += (f" AND (s.segment IN ({', '.join(literal(each) for each in names if each)})"
                   f"{' OR s.segment IS NULL' if None in names else ''})")
    series = "s.model" if study.task.models[1:] else literal(title[:200] + which)
    lower, upper = f"s.{metric.bounds}_lower", f"s.{metric.bounds}_upper"
    # A dot with no whisker would look the surest of all.
    name = (f"CASE WHEN count({lower}) OVER (PARTITION BY s.segment) > 0 THEN s.segment\n"
            f"            ELSE coalesce(s.segment, '{MISSING}') || ' (no interval)' END")
    dots = nested(
        select({"name": name, "value": f"s.{metric.name}", "lower_bound": lower,
                "upper_bound": upper, "overall": f"o.{metric.name}", "series": series})
        + f"\nFROM {study.table('segments')} AS s JOIN {study.table('overall')} AS o USING (model)"
        f"\nWHERE {chosen}")
    svg = study.draw("plot_intervals(name, value, lower_bound, upper_bound, overall, series)",
                     f"{dots} AS dots")
    return Picture(svg, title=title + which if study.task.models[1:] else "")
