"""Each later model against the first, on the same rows: overall, and within each segment.

    rows that are         a share                  a mean                  any other metric
    independent           McNemar's exact test     the paired t test       the task's own test
    in clusters           t test, by cluster       t test, by cluster      bootstrap
    weighted              bootstrap                bootstrap               bootstrap

P-values are corrected for their number by Holm's method. The bootstrap has none, so there a
difference is believed if an interval at Bonferroni's stricter level leaves out 0. That level is
for 2.5% in all, since a bootstrap's far tails are too short: at 5% it found a difference in 7% of
tables that had none.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .. import figures
from ..measure import FEWEST_ROWS_FOR_A_MEAN, LEVEL
from ..names import literal
from ..ranges import Segments
from ..run import NO_NUMBER, Row, nested, select
from ..section import MISSING, Field, Grid, Section, interval_field, name_field, number_field
from ..study import Study
from ..tasks import Model
from .segments import heading, shown_among

FEWEST_OF_A_LABEL = 10  # DeLong's test parts equal models in 9% of tables with 5, and 23% with 2
RESULTS = ("gap", "lower_bound", "upper_bound", "p_value")


def compared(study: Study, model: Model, first: Mapping[str, str], segments: Segments | None,
             tests: int) -> str:
    task, rows = study.task, study.rows
    baseline, key = task.models[0], segments.key if segments else ""
    outer = {"model": literal(model.name), "baseline": literal(baseline.name), **first}
    if segments:
        outer["segment"] = segments.name("CAST(g.place AS text)")
    results = {name: f"g.{name}" for name in RESULTS}
    source, joins, is_clear, is_trusted = rows.name, "", "false", "true"
    is_tested = f"g.pairs >= {FEWEST_ROWS_FOR_A_MEAN}"
    own_test = task.paired_test(model, baseline)
    terms = None if own_test or rows.weight else task.terms(model, baseline)

    if own_test and not rows.cluster:
        inner = own_test
        is_tested = is_trusted = f"g.rarer_label >= {FEWEST_OF_A_LABEL}"
    elif terms:
        cells = {"place": key, "own": terms[0], "other": terms[1], "cluster": rows.cluster,
                 "is_own": model.only}
        source = nested(select({name: sql for name, sql in cells.items() if sql})
                        + f"\nFROM {source}") + " AS pairs" + (model.only and " WHERE is_own")
        key, cluster = key and "place", ", cluster" if rows.cluster else ""
        inner = {"gap": "avg(own - other)", "pairs": "count(own - other)",
                 "lower_bound": f"mean_lower(own - other, {LEVEL}{cluster})",
                 "upper_bound": f"mean_upper(own - other, {LEVEL}{cluster})",
                 "p_value": "mcnemar_pvalue(1, own, other)" if task.main.is_share and not cluster
                 else f"mean_pvalue(own - other, 0{cluster})"}
    else:
        inner = {name: task.summary(each, task.resampled)
                 + (each.only and f" FILTER (WHERE {each.only})")
                 for name, each in (("other", baseline), ("own", model))}
        inner["pairs"] = f"count(CASE WHEN {task.counted(model)} THEN 1 END)" + (
            model.only and f" FILTER (WHERE {model.only})")
        call = f"cluster_gap(g.other, g.own, '{task.main.function or task.main.name}'"
        joins, strict = f"\nCROSS JOIN {call}, {LEVEL}) AS c", "c"
        if tests > 1:
            joins, strict = f"{joins}\nCROSS JOIN {call}, 1 - 0.025 / {tests}) AS s", "s"
        results = {**{name: f"c.{name}" for name in RESULTS}, "p_value": NO_NUMBER}
        is_clear = f"{strict}.lower_bound > 0 OR {strict}.upper_bound < 0"

    if segments:
        results.update({name: f"CASE WHEN {is_tested} THEN {results[name]} END"
                        for name in RESULTS[1:]})
        is_clear = f"{is_tested} AND ({is_clear})"
    if task.gap_name:
        outer[task.gap_name] = results["gap"]
    outer.update(results, is_clear=f"CASE WHEN {is_clear} THEN 1 ELSE 0 END", is_trusted=is_trusted)
    if not segments:
        return f"{select(outer)}\nFROM {nested(select(inner) + f' FROM {source}')} AS g{joins}"
    groups = nested(f"{select({'place': key, **inner})}\nFROM {source}\nGROUP BY {key}")
    return f"{select(outer)}\nFROM {groups} AS g{joins}\nORDER BY g.place IS NULL, g.place"


def corrected(study: Study, name: str, queries: Sequence[str]) -> list[Row]:
    """The queries' rows, with Holm's p-value and with `differs` as 1 or 0."""
    table = study.table(name)
    study.run.store(table, queries)
    columns = ", ".join(column for column in study.run.values(
        f"SELECT name FROM pragma_table_info('{table}')") if not column.startswith("is_"))
    return study.run(f"""WITH ranked AS (
  SELECT *, p_value * (count(p_value) OVER () + 1
                       - row_number() OVER (ORDER BY p_value IS NULL, p_value)) AS raised
  FROM (SELECT *, row_number() OVER () AS place FROM {table}) AS numbered
), holm AS (
  SELECT *, max(CASE WHEN raised > 1 THEN 1 ELSE raised END) OVER (ORDER BY p_value) AS adjusted
  FROM ranked
)
SELECT {columns},
       CASE WHEN p_value IS NOT NULL THEN adjusted END AS adjusted_p_value,
       CASE WHEN is_trusted AND p_value IS NOT NULL AND adjusted <= 0.05 THEN 1 ELSE is_clear END
         AS differs
FROM holm ORDER BY place""")


def is_overruled(row: Row) -> bool:
    """Whether its p-value is small, but rests on too few rows to be believed."""
    return row["p_value"] is not None and row["adjusted_p_value"] <= 0.05 and not row["differs"]


def verdict(study: Study, row: Row) -> str:
    if not row["differs"]:
        return ""
    return "better" if study.task.main.is_better(row["gap"], 0) else "worse"


def result_fields(study: Study, rows: Sequence[Row]) -> list[Field]:
    main = study.task.main
    fields = [number_field(f"{main.title} difference", "gap", main.show),
              interval_field("lower_bound", "upper_bound", main.show)]
    if any(row["p_value"] is not None for row in rows):
        fields.append(number_field("p-value", "adjusted_p_value", figures.p_value))
    return fields


def make(study: Study) -> list[Section]:
    baseline, *later = study.task.models
    if not later:
        return []
    study.run.step("Comparing the models on the same rows")
    rows = corrected(study, "comparisons",
                     [compared(study, model, {}, None, len(later)) for model in later])
    for model, row in zip(later, rows):
        if row["gap"] == 0 and not model.only and not study.run.values(
                f"SELECT 1 FROM {study.rows.name} WHERE {model.prediction} <> "
                f"{baseline.prediction} LIMIT 1"):
            study.notes.append(f"{model.name!r} and {baseline.name!r} are the same on every row, "
                               "so there is no difference to test.")
    if any(map(is_overruled, rows)):
        study.notes.append(f"With fewer than {FEWEST_OF_A_LABEL} rows of a label, the test of two "
                           "AUCs finds too many differences, so none is marked.")
    name = Field("Models", lambda row: f"{row['model']} minus {row['baseline']}")
    return [Section(
        "Comparison", "The models are compared on the same rows, which is far more exact than "
        "comparing their own intervals. A difference that chance does not explain is marked"
        + (", allowing for the number of tests." if later[1:] else "."),
        {"comparisons": rows}, [] if rows[0]["gap"] is None else [which_is_better(study, rows)],
        grids=[Grid([name, *result_fields(study, rows)], [("", rows)],
                    mark=lambda row: verdict(study, row))])]


def which_is_better(study: Study, rows: Sequence[Row]) -> str:
    main, baseline = study.task.main, repr(rows[0]["baseline"])
    clauses = []
    for word in ("better", "worse", ""):
        if names := [repr(row["model"]) for row in rows if verdict(study, row) == word]:
            how = f"{'are' if names[1:] else 'is'} {word} than" if word else "cannot be told from"
            clauses.append(f"{figures.in_a_list(names)} {how} {baseline}")
    if rows[1:]:
        return f"By {main.words}, {'; '.join(clauses)}."
    [row] = rows
    if is_overruled(row) or (row["gap"] and row["lower_bound"] is None and row["p_value"] is None):
        return (f"The {main.words} of {row['model']!r} minus that of {baseline} is "
                f"{main.show(row['gap'])}, but the rows are too few or too alike for a test.")
    bounds = ("no interval" if row["lower_bound"] is None
              else figures.interval(row["lower_bound"], row["upper_bound"], main.show))
    return f"{clauses[0]}: the difference in {main.words} is {main.show(row['gap'])} ({bounds})."


def make_by_segment(study: Study) -> list[Section]:
    baseline, *later = study.task.models
    if not (later and study.rows.features):
        return []
    study.run.step("Comparing the models within each segment")
    tests = sum(row["model"] != baseline.name for row in study.data["segments"])
    rows = corrected(study, "segment_comparisons", [
        compared(study, model, {"by_column": literal(column)}, segments, tests)
        for model in later for column, segments in study.rows.segments.items()])
    grids = []
    for model in later:
        groups = []
        for column in study.rows.segments:
            own = [row for row in rows if (row["model"], row["by_column"]) == (model.name, column)]
            names = shown_among(study.data["segments"], column,
                                {row["segment"] for row in own if row["differs"]})
            shown = [row for row in own if row["segment"] in names]
            groups.append((heading(column, len(shown), len(own), "that differs"), shown))
        grids.append(Grid([name_field("Segment", "segment"), *result_fields(study, rows)], groups,
                          f"{model.name} minus {baseline.name}", lambda row: verdict(study, row),
                          lambda row: row["lower_bound"] is None))
    return [Section(
        "Comparison by segment", "A difference is marked where chance does not explain it, "
        "allowing for the number of segments. Each interval is for its own segment alone.",
        {"segment_comparisons": rows}, exceptions(study, rows), grids=grids)]


def exceptions(study: Study, rows: Sequence[Row]) -> list[str]:
    """The clearest segment in which the verdict is not that of all rows."""
    overall = {row["model"]: verdict(study, row) for row in study.data["comparisons"]}
    unlike = [row for row in rows if verdict(study, row) not in ("", overall[row["model"]])]
    if not unlike:
        return []
    row, main = max(unlike, key=lambda row: abs(float(row["gap"]))), study.task.main
    return [f"Where {row['by_column']} is {MISSING if row['segment'] is None else row['segment']}, "
            f"{row['model']!r} is {verdict(study, row)} than {row['baseline']!r}: the difference "
            f"in {main.words} there is {main.show(row['gap'])}."]
