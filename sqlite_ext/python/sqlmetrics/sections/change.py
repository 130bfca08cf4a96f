"""How each model's main metric has changed or, until the labels come, an estimate of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from .. import figures
from ..measure import FEWEST_ROWS_FOR_A_MEAN, LEVEL
from ..names import literal
from ..options import REFERENCE
from ..run import Row, nested, select
from ..section import Grid, Section, interval_field, name_field, number_field
from ..sides import Side, model_pairs, sides_of
from ..study import Study
from ..tasks import Model
from ..tasks.task import POOLS
from .part import Part

Pairs = Sequence[tuple[Model, Model]]
MISLEADING = 0.03  # an estimate's error in AUC on the earlier rows


def joined(results: dict[str, str], summaries: Sequence[str], sides: Sequence[Side],
           models: Sequence[Model]) -> str:
    """A query on the summaries a.summary of the earlier rows and b.summary of the new."""
    a, b = (nested(f"SELECT {summary} AS summary FROM {side.rows(model)}")
            for summary, side, model in zip(summaries, sides, models))
    return (f"{select({'model': literal(models[1].name), **results})}\n"
            f"FROM {a} AS a\nCROSS JOIN {b} AS b")


def gap(sides: Sequence[Side], models: Sequence[Model]) -> str:
    tasks = [side.study.task for side in sides]
    main = tasks[1].main
    name = literal(main.function or main.name)
    results = {key: f"g.{key}" for key in ("reference_value", "value", "gap")}
    if tasks[1].rows.cluster:
        # Both sides are pooled or neither is, so that a cluster which they share is drawn for both.
        is_pooled = any(task.resampled != task.rows.cluster for task in tasks)
        summaries = [task.summary(model, f"kfold({task.rows.cluster}, {POOLS})" if is_pooled
                                  else task.resampled) for task, model in zip(tasks, models)]
        results.update(lower_bound="g.lower_bound", upper_bound="g.upper_bound")
        call = f"cluster_gap(a.summary, b.summary, {name}, {LEVEL})"
    else:
        summaries = [task.summary(model) for task, model in zip(tasks, models)]
        bound = "g.gap_{}"
        if all(task.main.is_share and task.main.term for task in tasks):  # true or false
            summaries = [f"binary_summary(1, {model.prediction})" for model in models]
            name = "'alert_rate', 1"
        elif main.term:
            bound = (f"CASE WHEN g.reference_n >= {FEWEST_ROWS_FOR_A_MEAN} "
                     f"AND g.n >= {FEWEST_ROWS_FOR_A_MEAN} THEN {bound} END")
        results.update(lower_bound=bound.format("lower"), upper_bound=bound.format("upper"))
        call = f"gap_report(a.summary, b.summary, {name})"
    return f"{joined(results, summaries, sides, models)}\nCROSS JOIN {call} AS g"


def verdict(study: Study, row: Row) -> str:
    if row["lower_bound"] is None or row["lower_bound"] <= 0 <= row["upper_bound"]:
        return ""
    return "better" if study.task.main.is_better(row["gap"], 0) else "worse"


def how_it_changed(study: Study, sides: Sequence[Side], rows: Sequence[Row]) -> list[str]:
    """About the model that has changed most for the worse, or failing that for the better."""
    main = study.task.main
    if not (rows := [row for row in rows if row["gap"] is not None]):
        return []
    row = min(rows, key=lambda row: (("worse", "better", "").index(verdict(study, row)),
                                     -abs(float(row["gap"]))))
    name, before, after = repr(row["model"]), *(
        f"{main.show(row[key])} in {side.words}"
        for key, side in zip(("reference_value", "value"), sides))
    if word := verdict(study, row):
        others = [repr(each["model"]) for each in rows
                  if each is not row and verdict(study, each) == word]
        return [f"{name} has got {word}: its {main.words} went from {before} to {after}, a change "
                f"of {main.show(row['gap'])} "
                f"({figures.interval(row['lower_bound'], row['upper_bound'], main.show)})"
                + (f", and {figures.in_a_list(others)} got {word} too." if others else ".")]
    return [f"The {main.words} of {name} was {before} and is {after}, " + (
        "but the rows are too few or too alike to tell whether that is chance."
        if row["lower_bound"] is None else "a difference that chance can explain.")]


def changes(study: Study, sides: Sequence[Side], pairs: Pairs) -> Section:
    main, (earlier, new) = study.task.main, sides
    study.run.step("Measuring the change")
    rows = study.run.keep(study.table("change"), [gap(sides, pair) for pair in pairs])
    fields = [name_field("Model", "model"), number_field("Earlier", "reference_value", main.show),
              number_field("New", "value", main.show), number_field("Change", "gap", main.show),
              interval_field("lower_bound", "upper_bound", main.show)]
    return Section(
        "Change", f"The {main.words} in {new.words}, against {earlier.words}. A change that chance "
        "does not explain is marked.", {"change": rows}, how_it_changed(study, sides, rows),
        grids=[Grid(fields, [("", rows)], mark=lambda row: verdict(study, row))])


def estimate(sides: Sequence[Side], models: Sequence[Model]) -> str:
    earlier = sides[0]
    summaries = [side.study.task.fill("expected_summary({prediction}, {prediction}{weight})", model)
                 for side, model in zip(sides, models)]
    results = {
        "estimated_roc_auc": "summary_metric(b.summary, 'roc_auc')",
        "estimated_positive_rate": "summary_metric(b.summary, 'positive_rate')",
        "reference_estimated_roc_auc": "summary_metric(a.summary, 'roc_auc')",
        "reference_roc_auc": f"(SELECT summary_metric({earlier.study.task.summary(models[0])}, "
                             f"'roc_auc') FROM {earlier.rows(models[0])})"}
    return joined(results, summaries, sides, models)


def what_to_expect(sides: Sequence[Side], row: Row) -> str:
    expected, guessed, measured = (row[f"{start}roc_auc"] for start in (
        "estimated_", "reference_estimated_", "reference_"))
    start = (f"There are no labels yet in {sides[1].words}. From its scores alone, the AUC of "
             f"{row['model']!r} is estimated at {figures.decimals(expected)}")
    if None not in (guessed, measured) and abs(guessed - measured) > MISLEADING:
        return (f"{start}, but do not rely on that: in {sides[0].words} the same estimate is "
                f"{figures.decimals(guessed)}, and the labels show {figures.decimals(measured)}.")
    return f"{start}, which holds only if they are still calibrated."


def estimates(study: Study, sides: Sequence[Side], pairs: Pairs) -> Section:
    study.run.step("Estimating without labels")
    rows = study.run.keep(study.table("estimates"), [estimate(sides, pair) for pair in pairs])
    fields = [name_field("Model", "model"), number_field("Estimated AUC", "estimated_roc_auc"),
              number_field("Estimated positives", "estimated_positive_rate", figures.percent),
              number_field("Earlier, estimated", "reference_estimated_roc_auc"),
              number_field("Earlier, measured", "reference_roc_auc")]
    return Section(
        "Estimate", f"This is no measurement. It takes each score in {sides[1].words} to be the "
        "true chance, so it sees harder or easier rows, but not a model that has gone wrong. The "
        f"AUC in {sides[0].words} shows how well that worked there.", {"estimates": rows},
        [what_to_expect(sides, rows[0])], grids=[Grid(fields, [("", rows)])])


def are_probabilities(side: Side, model: Model) -> bool:
    return (side.has(model, side.study.task.counted(replace(model, truth="1")))
            and not side.has(model, f"{model.prediction} NOT BETWEEN 0 AND 1"))


def make(study: Study) -> list[Section]:
    if not (sides := sides_of(study)):
        return []
    earlier, new = sides
    study.data["change"] = []
    pairs = model_pairs(earlier, new)
    for model in study.task.models:
        if all(model is not paired for _, paired in pairs):
            study.notes.append(f"{model.name!r} does not have rows in both {earlier.words} and "
                               f"{new.words}, so it is not compared.")
    labelled = [(old, model) for old, model in pairs if new.has_truth(model)]
    if measurable := [(old, model) for old, model in labelled if earlier.has_truth(old)]:
        return [changes(study, sides, measurable)]
    if pairs:
        study.notes.append(f"In {(earlier if labelled else new).words}, no row has both a truth "
                           "and a prediction, so only drift is measured, and no change.")
    estimable = [pair for pair in pairs if study.task.name == "scores" and not labelled
                 and all(map(are_probabilities, sides, pair))]
    return [estimates(study, sides, estimable)] if estimable else []


PART = Part(make, (REFERENCE,), needs_truth=False)
