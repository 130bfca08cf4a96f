"""Where each model does worse than elsewhere, as weak_segments finds it.

The search keeps a cell for each combination of the columns' values, of some 500 bytes, and a
column of amounts makes one of every row. So past MOST_CELLS it is given less, in two steps:

1. Numbers and dates are replaced by the number of their range, of some hundreds. The conditions
   are then translated back, and are exact. That also serves for infinity, which JSON lacks.
2. If that is not enough, a sample of the rows is searched, and what it finds is measured on all.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from .. import figures
from ..columns import MOST_VALUES_UNCUT, Holds
from ..conditions import in_words, translated
from ..measure import FEWEST_CLUSTERS, rows_of
from ..names import identifier, literal
from ..ranges import fine_cuts, range_number
from ..rows import ROW_NUMBER
from ..run import Dialect, Refusal, Row, nested, select
from ..section import Field, Grid, Section, number_field
from ..study import Study
from ..tasks import Metric, Model

MOST_CELLS = 250_000
FINE_RANGES = 256
MOST_COLUMNS, FEWEST_ROWS = 32, 30  # weak_segments' limits
LONGEST_KEYS = 300  # bytes, of the 1,024 that a cell's name may have
CLUSTER_KEY = "cluster of rows"


@dataclass
class Search:
    """What the search is given."""

    members: dict[str, str]  # each column's SQL
    keys: dict[str, str] = field(default_factory=dict)  # the column that each key stands for
    cuts: dict[str, list[str]] = field(default_factory=dict)
    one_row_in: int = 1


def plan(study: Study, columns: list[str]) -> Search:
    rows, features = study.rows, {each.column: each for each in study.rows.features}
    search = Search({column: identifier(column) for column in columns})
    size = max(row.get("row_count", row["n"]) + row["skipped"] for row in study.data["overall"])

    def has_too_many_cells() -> bool:
        if size <= MOST_CELLS or rows.cluster:
            return bool(size > MOST_CELLS)
        return math.prod(map(values_in, columns)) > MOST_CELLS and bool(study.run.values(
            f"SELECT 1 FROM (SELECT DISTINCT {', '.join(search.members.values())} "
            f"FROM {rows.name} LIMIT 1 OFFSET {MOST_CELLS})"))

    def values_in(column: str) -> float:
        """At most."""
        if column in search.cuts:
            return len(search.cuts[column]) + 2
        if column not in rows.steps:
            return features[column].values + 1
        steps = rows.steps[column]
        is_exact = features[column].holds is Holds.NUMBERS and all(
            step.low == step.high for step in steps)
        return len(steps) + 1 if is_exact else math.inf

    for column in columns:
        steps = rows.steps.get(column, [])
        has_infinity = steps and (steps[0].low == -math.inf or steps[-1].high == math.inf)
        if has_infinity or (size > MOST_CELLS and values_in(column) > 2 * FINE_RANGES
                            and len(steps) > MOST_VALUES_UNCUT):
            search.cuts[column] = fine_cuts(steps, FINE_RANGES)
            search.members[column] = range_number(identifier(column), search.cuts[column])
    if has_too_many_cells():
        search.one_row_in = math.ceil(size / MOST_CELLS)
        study.notes.append(
            f"The segments make over {MOST_CELLS:,} combinations, so one row in "
            f"{search.one_row_in} was searched, and what was found was measured on all. A search "
            "of fewer columns may find smaller weak segments.")
    is_long = len("".join(columns).encode()) > LONGEST_KEYS or CLUSTER_KEY in columns
    search.keys = {f"{place:02}" if is_long else column: column
                   for place, column in enumerate(sorted(columns))}
    return search


def find(study: Study, search: Search, model: Model, cells: str) -> list[Row]:
    task, cluster = study.task, study.rows.cluster
    members = {key: search.members[column] for key, column in search.keys.items()}
    if cluster:
        members[CLUSTER_KEY] = cluster
    source = rows_of(task, model)
    if search.one_row_in > 1:
        source = (nested(f"SELECT *, {ROW_NUMBER} AS report_row FROM {source}")
                  + f" AS numbered WHERE kfold(report_row, {search.one_row_in}) = 0")
    searched = task.for_search(model, task.main)[0]

    def summary(dialect: Dialect) -> str:
        return (f"SELECT {task.summary(searched, dialect.json_object(members))} AS summary\n"
                f"FROM {source}")

    study.run.store(cells, [summary])
    found = []
    for metric in task.searched:
        _, tested, value = task.for_search(model, metric)
        call = (f"cluster_weak_segments(c.summary, '{CLUSTER_KEY}', " if cluster
                else "weak_segments(c.summary, ") + f"{model.named(tested)})"
        for row in study.run(
                f"SELECT {literal(model.name)} AS model, '{metric.name}' AS metric, w.segment, w.n,"
                f"\n       {value.format('w.value')} AS value, {value.format('w.rest')} AS rest, "
                f"w.p_value\nFROM {cells} AS c CROSS JOIN {call} AS w"):
            row["segment"] = translated(row["segment"], search.keys, search.cuts)
            if search.one_row_in > 1:
                row.update(on_all_rows(study, model, metric, row["segment"]))
            found.append(row)
    return found


def on_all_rows(study: Study, model: Model, metric: Metric, condition: str) -> Row:
    summary, named = study.task.summary(model), model.named(metric)
    sides = nested(f"SELECT {summary} FILTER (WHERE {condition}) AS inside,\n"
                   f"       {summary} FILTER (WHERE ({condition}) IS NOT TRUE) AS outside\n"
                   f"FROM {rows_of(study.task, model)}")
    results = {"n": "summary_metric(inside, 'n')", "value": f"summary_metric(inside, {named})",
               "rest": f"summary_metric(outside, {named})"}
    [row] = study.run(f"{select(results)}\nFROM {sides} AS g")
    return row


def defined(study: Study) -> list[Metric]:
    """The searched metrics that have a value on all rows."""
    return [metric for metric in study.task.searched
            if study.data["overall"][0][metric.name] is not None]


def refuse_too_few(study: Study) -> None:
    """The search would find nothing, which must not pass for good news."""
    if not defined(study):
        raise Refusal(f"there is no {study.task.main.words} to compare")
    if max(row.get("row_count", row["n"]) for row in study.data["overall"]) < 2 * FEWEST_ROWS:
        raise Refusal(f"it needs {FEWEST_ROWS} rows in a segment, and as many outside")
    if study.rows.cluster and not study.task.has_clusters(2 * FEWEST_CLUSTERS):
        raise Refusal(f"it needs {FEWEST_CLUSTERS} clusters in a segment, and as many outside")


def make(study: Study) -> list[Section]:
    task, title = study.task, "Weak segments"
    columns = [each.column for each in study.rows.features if each.column not in task.unsearched]
    rows: list[Row] = []
    if not columns:
        return []
    study.run.step("Searching for weak segments")
    try:
        if len(columns) > MOST_COLUMNS:
            raise Refusal(f"it takes at most {MOST_COLUMNS} columns")
        refuse_too_few(study)
        search = plan(study, columns)
        for place, model in enumerate(task.models, 1):
            rows += find(study, search, model, study.table(f"cells_{place}"))
    except Refusal as refusal:
        study.notes.append(f"The search for weak segments could not be made: {refusal}.")
        return []

    metrics = {metric.name: metric for metric in task.searched}
    if not rows:
        worse = " or ".join(metric.words for metric in defined(study))
        finding = (f"No segment by {figures.in_a_list(columns)} has a worse {worse} than the other "
                   "rows by more than chance explains.")
        return [Section(title, f"{finding} One with few rows may still be weak.",
                        findings=[finding])]
    fields = [Field("Where", lambda row: in_words(row["segment"])),
              Field("SQL", lambda row: str(row["segment"]), is_code=True),
              number_field(study.unit, "n", figures.count),
              Field("Here", lambda row: metrics[row["metric"]].show(row["value"])),
              Field("Elsewhere", lambda row: metrics[row["metric"]].show(row["rest"])),
              number_field("p-value", "p_value", figures.p_value)]
    groups = [(f"Worse {metric.words} of {model.name}", own)
              for model in task.models for metric in task.searched
              if (own := [row for row in rows
                          if (row["model"], row["metric"]) == (model.name, metric.name)])]
    return [Section(
        title, "Here the model does worse than on the other rows, by more than chance explains. "
        "Each p-value allows for the whole search of its metric.", {"weak_segments": rows},
        weakest(study, [headline(own) for _, own in groups], metrics),
        grids=[Grid(fields, groups)])]


def headline(found: list[Row]) -> Row:
    """The surest finding may hold most of the rows, so one with a much larger gap comes first."""
    def gap(row: Row) -> float:
        return float(abs(row["value"] - row["rest"]))

    worst = max(found, key=gap)
    return worst if gap(worst) >= 1.5 * gap(found[0]) else found[0]


def weakest(study: Study, firsts: list[Row], metrics: dict[str, Metric]) -> list[str]:
    """A sentence for each search's headline, which models with the same one share."""
    alike: dict[tuple[str, str], list[Row]] = {}
    said: dict[str, list[str]] = {}  # each model's segments
    for row in sorted(firsts, key=lambda row: list(metrics).index(row["metric"])):
        if row["segment"] not in said.setdefault(row["model"], []):
            said[row["model"]].append(row["segment"])
            alike.setdefault((row["segment"], row["metric"]), []).append(row)
    sentences = []
    for (condition, name), rows in alike.items():
        metric, (verb, its) = metrics[name], ("are", "their") if rows[1:] else ("is", "its")
        models = figures.in_a_list([repr(row["model"]) for row in rows])
        here, elsewhere = (figures.in_a_list([metric.show(row[key]) for row in rows])
                           for key in ("value", "rest"))
        how = "weakest" if all(said[row["model"]][0] == condition for row in rows) else "also weak"
        size = f"{figures.count(rows[0]['n'])} {'by weight' if study.rows.weight else 'rows'}"
        sentences.append(f"{models} {verb} {how} where {in_words(condition)} ({size}): {its} "
                         f"{metric.words} is {here} there, against {elsewhere} elsewhere.")
    return sentences
