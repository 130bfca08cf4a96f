"""Each model on all rows."""

from __future__ import annotations

from .. import figures
from ..measure import FEWEST_CLUSTERS, measured
from ..options import CLUSTER, WEIGHT, WHERE
from ..run import Row
from ..section import Card, Section
from ..study import Study


def make(study: Study) -> list[Section]:
    task = study.task
    study.run.step("Measuring all rows")
    rows = study.data["overall"] = study.run.keep(study.table("overall"), [
        measured(task, model, {"threshold": model.threshold} if model.threshold else {})
        for model in task.models])
    if (cluster := study.request.one(CLUSTER)) and not task.has_clusters(FEWEST_CLUSTERS):
        study.notes.append(f"{cluster!r} has fewer than {FEWEST_CLUSTERS} values, which is too few "
                           "clusters for most intervals and tests.")
    task.examine(study)
    study.notes[:0] = task.doubts
    return [Section(
        "All rows", about_rows(study), {"overall": rows},
        [*task.doubts[:1], how_good(study, rows)],
        cards=[(heading(study, row), cards(study, row)) for row in rows],
        key=f"{task.key} Skipped rows lack a cell that is needed. Intervals are at 95%.")]


def about_rows(study: Study) -> str:
    weight, cluster = study.request.one(WEIGHT), study.request.one(CLUSTER)
    where = study.request.one(WHERE)
    counted = (f"Only the rows where {where} are measured. " if where else "") + (
        f"Rows count by their {weight!r}" if weight else "Rows count once")
    if not cluster:
        return f"{counted}, and are taken as independent."
    return f"{counted}, and intervals and tests allow for those that share their {cluster!r}."


def heading(study: Study, row: Row) -> str:
    truth = study.task.facts["label"]
    name = f"{row['model']} against {truth}" if truth else str(row["model"])
    return f"{name}. {about}" if (about := study.task.about_model(row)) else name


def cards(study: Study, row: Row) -> list[Card]:
    task = study.task
    remarks = task.remarks(study, row)
    found = [Card("Rows", figures.count(row.get("row_count", row["n"])),
                  f"{figures.count(row['skipped'])} skipped")]
    if study.rows.weight:
        found.append(Card("Weight", figures.count(row["n"])))
    for metric in (*task.counts, *task.metrics):
        if metric.title:
            lower, upper = row.get(f"{metric.bounds}_lower"), row.get(f"{metric.bounds}_upper")
            remark = (figures.interval(lower, upper, metric.show) if lower is not None
                      else "no interval" if metric.bounds else remarks.get(metric.name, ""))
            found.append(Card(metric.title, metric.show(row[metric.name]), remark))
    return found


def how_good(study: Study, rows: list[Row]) -> str:
    """About the best model. The comparison says how the others stand."""
    task, main = study.task, study.task.main
    row = max(rows, key=lambda row: main.better * float(row[main.name] or 0))
    name, value = repr(row["model"]), row[main.name]
    ending = task.against_guessing(study, row)
    if value is None:
        return f"{name} has no {main.words}{ending}."
    lower, upper = row[f"{main.bounds}_lower"], row[f"{main.bounds}_upper"]
    bounds = "" if lower is None else f" ({figures.interval(lower, upper, main.show)})"
    article = "an" if main.words[0] in "aA" else "a"
    if rows[1:]:
        name = f"Of the {len(rows)} models, {name}"
        article = "the highest" if main.better > 0 else "the lowest"
    return (f"{name} has {article} {main.words}{',' if rows[1:] else ' of'} {main.show(value)}"
            f"{bounds}{ending}.")
