"""The query for a model's metrics, on all rows or on each segment, for any task.

An inner query `g` has a summary for each segment, and the outer one reads the metrics from it.
This is the one place that chooses an interval:

    rows that are         a share    a mean                  any other metric
    independent           Wilson's   Student's               the task's report has it
    in clusters           bootstrap  Student's, by cluster   bootstrap, by cluster
    weighted              bootstrap  bootstrap               bootstrap
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from .names import literal
from .ranges import Segments
from .run import NO_NUMBER, nested, select

if TYPE_CHECKING:
    from .tasks import Metric, Model, Task

LEVEL = 0.95
FEWEST_ROWS_FOR_A_MEAN = 30  # with fewer, Student's interval and the bootstrap's are too narrow
FEWEST_CLUSTERS = 10  # for the extension's bootstrap, and on each side of its search
ENDS = ("lower", "upper")


def keys_of(task: type[Task]) -> list[str]:
    """The names of the numbers in a row of `measured`."""
    metrics = [*task.counts, *task.metrics]
    return ["n", "skipped", *(metric.name for metric in metrics),
            *(f"{metric.bounds}_{end}" for metric in metrics if metric.bounds for end in ENDS),
            *(["threshold"] if any(metric.uses_threshold for metric in metrics) else [])]


def rows_of(task: Task, model: Model, condition: str = "") -> str:
    """What follows FROM."""
    conditions = " AND ".join(filter(None, [model.only, condition]))
    return task.rows.name + (conditions and f" WHERE {conditions}")


def measured(task: Task, model: Model, first: Mapping[str, str], segments: Segments | None = None,
             segment_key: str = "segment", metrics: Sequence[Metric] | None = None,
             bounded: Sequence[Metric] | None = None, condition: str = "") -> str:
    """A row for each segment, or one in all: the model, the columns `first`, and the metrics.

    A bootstrap is costly, so it is run only for the metrics in `bounded`, by default all.
    """
    rows = task.rows
    inner: dict[str, str] = {}  # aggregates of the rows, besides the summary
    joins = [f"{task.fill(task.report, model)} AS r"] if task.report else []
    outer = {"model": literal(model.name), **first}
    if segments:
        outer[segment_key] = segments.name("g.segment")
    outer.update({name: f"r.{name}" if task.report else f"summary_metric(g.summary, '{name}')"
                  for name in ("n", "skipped")})

    size = outer["n"]
    if rows.weight:
        inner["row_count"] = f"count(CASE WHEN {task.counted(model)} THEN 1 END)"
        size = outer["row_count"] = "g.row_count"

    def bound(metric: Metric, end: str) -> str:
        key = f"{metric.bounds}_{end}"
        if metric.is_share and not rows.cluster:
            return f"wilson_{end}(round({outer[metric.name]} * {size}), {size})"
        if metric.term and not rows.weight:
            cluster = f", {LEVEL}, {rows.cluster}" if rows.cluster else ""
            inner[key] = f"mean_{end}({task.fill(metric.term, model)}{cluster})"
            sql = f"g.{key}"
        elif rows.cluster and (bounded is None or metric in bounded):
            inner["clusters"] = task.summary(model, task.resampled)
            call = f"cluster_interval(g.clusters, '{metric.function or metric.name}', {LEVEL}"
            if (join := f"{call}{model.parameters(metric)}) AS {metric.name}_range") not in joins:
                joins.append(join)
            sql = f"{metric.name}_range.{end}_bound"
        else:
            return NO_NUMBER if rows.cluster else f"r.{key}"
        return (f"CASE WHEN {size} >= {FEWEST_ROWS_FOR_A_MEAN} THEN {sql} END"
                if segments else sql)

    for metric in [*task.counts, *task.metrics] if metrics is None else metrics:
        if metric.of_rows:
            inner[metric.name] = task.fill(metric.of_rows, model)
        outer[metric.name] = (f"g.{metric.name}" if metric.of_rows else
                              metric.sql or f"summary_metric(g.summary, {model.named(metric)})")
        if metric.bounds:
            outer.update({f"{metric.bounds}_{end}": bound(metric, end) for end in ENDS})

    source, order = rows_of(task, model, condition), ""
    if inner:
        inner["summary"] = task.summary(model)
        if segments:
            inner.update(place=segments.key, segment=f"CAST({segments.key} AS text)")
            source += f"\nGROUP BY {segments.key}"
            order = "\nORDER BY g.place IS NULL, g.place"
        groups = nested(f"{select(inner)}\nFROM {source}")
    elif segments:  # spares GROUP BY's sort, which would be most of the time
        groups = f"summary_segments((SELECT {task.summary(model, segments.key)}\nFROM {source}))"
    else:
        groups = f"(SELECT summary FROM {rows.prefix}_models WHERE model = {literal(model.name)})"
    return (f"{select(outer)}\nFROM {groups} AS g"
            + "".join(f"\nCROSS JOIN {join}" for join in joins) + order)
