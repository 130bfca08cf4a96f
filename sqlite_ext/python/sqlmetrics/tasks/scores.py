"""A score for one class of two."""

from __future__ import annotations

import math
from decimal import ROUND_FLOOR, Context, Decimal
from typing import TYPE_CHECKING, ClassVar

from .. import figures
from ..names import Problem, listed, literal
from ..options import Option
from ..ranges import as_typed
from ..run import NO_NUMBER, Row
from ..section import Field, Picture, Section
from .labels import REST, Labels
from .roles import (ACTUAL, CONFIDENCE, FORECAST, LABEL, NEGATIVE, POSITIVE, PREDICTED,
                    PROBABILITIES, SCORE, THRESHOLD)
from .task import Metric, Model, Task

if TYPE_CHECKING:
    from ..study import Study

AUC = Metric("roc_auc", "AUC", "AUC", sql="r.roc_auc", bounds="roc_auc")
RECALL = Metric("recall_score", "Recall", "recall", uses_threshold=True, sql="r.recall_score",
                bounds="recall")
CURVES = {
    "roc": "Each point is a threshold. The nearer the top left, the better; the diagonal is "
           "guessing.",
    "precision_recall": "How much precision is left as more positives are caught. The flat line is "
                        "guessing.",
    "calibration": "On the diagonal, a score is the true chance. Points below it are scores that "
                   "are too high. ECE is the mean gap."}


class Scores(Task):
    name = "scores"
    about = "scores for one class of two"
    example = "--label churned --score p --by region plan --html report.html"
    roles: ClassVar[tuple[Option, ...]] = (LABEL, SCORE)
    settings = (POSITIVE, NEGATIVE, THRESHOLD)
    summary_function = "binary_summary"
    report = "binary_report(g.summary, {threshold})"
    gap_name = "roc_auc_diff"
    key = ("AUC is the chance that a positive outscores a negative: 0.5 is guessing. Precision is "
           "the share of flagged rows that are positive, and recall the share of positives that "
           "are flagged. AP averages the precision over all recalls. Bias is the mean score minus "
           "the share of positives.")
    counts = (Metric("positives", "Positives", show=figures.count, sql="r.positives"),
              Metric("positive_rate", sql="r.positive_rate"))
    metrics = (
        AUC,
        Metric("average_precision", "AP", "average precision", sql="r.average_precision"),
        Metric("precision_score", "Precision", "precision", uses_threshold=True,
               sql="r.precision_score", bounds="precision"),
        RECALL,
        Metric("brier_score", better=-1, sql="r.brier_score"),
        Metric("log_loss", better=-1, sql="r.log_loss"),
        Metric("calibration_bias", "Bias", "calibration bias", better=0,
               sql="CASE WHEN r.brier_score IS NOT NULL "
                   "THEN summary_metric(g.summary, 'calibration_bias') END"))
    searched = (AUC, RECALL)

    def read(self) -> list[Model]:
        scores = [score for score, in self.predictions(SCORE)]
        labels = self.labels()
        for score in scores:
            self.refuse_other_tasks(labels, score)
        truth = self.truth(labels)
        self.spare_from_search(scores)
        return [Model(score, truth, self.rows.add(score, self.columns.numbers(score, "score")))
                for score in scores]

    def labels(self) -> Labels:
        label = self.facts["label"] = str(self.request.one(LABEL))
        if self.rows.is_segment(label):
            raise Problem(f"{label!r} is the label, so it cannot be a segment too.")
        return Labels(self.columns, label)

    def truth(self, labels: Labels) -> str:
        if labels.positive is None and not labels.are_binary:
            # Naming one of many classes as the positive one is seldom what the user is after.
            if_many = (f" That suits only a score for that one class. For all classes, give "
                       f"{self.spell(PREDICTED)} or {self.spell(PROBABILITIES)}, and for predicted "
                       f"numbers {self.spell(ACTUAL)} and {self.spell(FORECAST)}.")
            raise Problem(f"The labels in {labels.column!r} are not all 0 or 1: its values are "
                          f"{listed(labels.values)}. Name the positive one with "
                          f"{self.spell(POSITIVE)}.{if_many if labels.values[2:] else ''}")
        return self.rows.add_truth(labels.column, labels.sql())

    def spare_from_search(self, predictions: list[str]) -> None:
        for column in filter(self.rows.is_segment, predictions):
            self.unsearched.append(column)
            self.notes.append(
                f"{column!r} is a prediction, so within each of its segments the AUC is bound to "
                "be low, and the recall near 0 or 1. It is not searched for weak segments.")

    def refuse_other_tasks(self, labels: Labels, score: str) -> None:
        label = labels.column
        if labels.are_amounts and labels.negatives != [REST]:
            scores = Labels(self.columns, score)
            if len(scores.values) == 2:
                raise Problem(f"{label!r} holds scores and {score!r} labels: they are swapped. "
                              + self.suggest("scores", (LABEL, score), (SCORE, label)))
            raise Problem(f"{label!r} holds amounts, such as {listed(labels.values[:3])}, and no "
                          "labels. " + self.suggest("a model that predicts numbers",
                                                    (ACTUAL, label), (FORECAST, score)))
        values = self.columns.names(score, 2 * len(labels.values) + 3)
        values = [value for value in values if not self.columns.missing_among([value])]
        numbers = {self.columns.read(value) for value in labels.values}
        classes = [value for value in values
                   if value in labels.values or self.columns.read(value) in numbers - {None}
                   or (labels.are_binary and self.columns.read(value, "as_label(?)") in (0, 1))]
        if 2 * len(classes) > len(values) and (
                not all(map(self.columns.is_number, classes)) or len(classes) > 2):
            raise Problem(f"{score!r} holds the label's own classes, such as "
                          f"{listed(classes[:3])}, and no scores. "
                          + self.suggest("predicted classes", (LABEL, label), (PREDICTED, score)))

    def settle(self, study: Study) -> None:
        given = self.request.one(THRESHOLD)
        self.facts["threshold_chosen_by"] = "positives" if given is None else "user"
        if given is not None and not isinstance(self.columns.read(given, "as_number(?)"), float):
            raise Problem(f"The threshold must be a number such as 0.3, not {given!r}.")
        for model in self.models:
            threshold = given or self.matching_threshold(study, model)
            # As text, since the extension reads a decimal exactly and SQLite may not.
            model.threshold = f"as_number({literal(threshold)})" if threshold else NO_NUMBER

    def matching_threshold(self, study: Study, model: Model) -> str | None:
        """Flags as many rows as are positive, or where scores are tied the nearest number."""
        summary = study.summary_of(model)
        [positives] = study.run.values(f"SELECT summary_metric({summary}, 'positives')")
        if not positives:
            return None
        candidates = study.run.fetch(
            f"SELECT threshold, alerts FROM threshold_table({summary}) WHERE alerts > 0 AND "
            f"threshold <= coalesce((SELECT summary_metric({summary}, 'threshold_at_capacity', ?)),"
            " 9e999) LIMIT 3", [positives])
        best = min(candidates[:2], key=lambda row: abs(float(row["alerts"] - positives)))
        below = [row["threshold"] for row in candidates[candidates.index(best) + 1:]]
        return shortest_in(below[0] if below else -math.inf, best["threshold"])

    def paired_test(self, model: Model, baseline: Model) -> dict[str, str]:
        pair = f"({model.truth}, {model.prediction}, {baseline.prediction})"
        return {"gap": f"roc_auc_diff{pair}", "lower_bound": f"roc_auc_diff_lower{pair}",
                "upper_bound": f"roc_auc_diff_upper{pair}", "p_value": f"roc_auc_diff_pvalue{pair}",
                "rarer_label": f"(count({model.truth}) - abs(sum(2 * {model.truth} - 1))) / 2"}

    def remarks(self, study: Study, overall: Row) -> dict[str, str]:
        return {"positives": f"{figures.percent(overall['positive_rate'])} of {study.unit.lower()}",
                "average_precision": f"{figures.decimals(overall['positive_rate'])} is guessing"}

    def about_model(self, overall: Row) -> str:
        if overall["threshold"] is None:
            return "No row is positive, so no threshold could be chosen."
        return (f"Rows are flagged at a score of {as_typed(overall['threshold'])} or more"
                + ("." if self.request.one(THRESHOLD)
                   else ", to flag as many as are positive, as nearly as ties allow."))

    def against_guessing(self, study: Study, overall: Row) -> str:
        lower, upper = overall["roc_auc_lower"], overall["roc_auc_upper"]
        if overall["roc_auc"] is None:
            return ", since all rows have the same label"
        if lower is None:
            return ", where guessing has 0.5"
        return (", better than the 0.5 of guessing" if lower > 0.5 else
                ", worse than the 0.5 of guessing" if upper < 0.5 else
                ", which cannot be told from the 0.5 of guessing")

    def extremes(self, study: Study, model: Model) -> tuple[float, float]:
        [row] = study.run.fetch(
            f"SELECT min_score, max_score FROM gains_table({study.summary_of(model)}, 1)")
        return row["min_score"], row["max_score"]

    def examine(self, study: Study) -> None:
        for model, row in zip(self.models, study.data["overall"]):
            low, high = self.extremes(study, model)
            if SCORE in self.roles and 0.5 <= low < high <= 1:
                self.doubts.append(
                    f"All of {model.name!r} is from 0.5 to 1, so it may be the confidence in "
                    "whichever class was predicted, which needs "
                    f"{self.spell(PREDICTED)} and {self.spell(CONFIDENCE)} in place of "
                    f"{self.spell(SCORE)}.")
            elif (row["roc_auc_upper"] or 1) < 0.5 or (row["roc_auc"] == 0 and row["n"] > 2):
                self.notes.append(f"{model.name!r} is higher for negatives than for positives. "
                                  "Is the other label the positive one?")
            if self.request.one(THRESHOLD) and not low < row["threshold"] <= high:
                self.notes.append(
                    f"The threshold flags {'no' if row['threshold'] > high else 'every'} row of "
                    f"{model.name!r}, whose scores are from {low:.6g} to {high:.6g}.")

    def sections(self, study: Study) -> list[Section]:
        return [self.curves(study), self.gains(study)]

    def curves(self, study: Study) -> Section:
        section = Section("Curves", in_terminal=False, key=" ".join(
            f"{row['model']!r} has values outside 0 to 1, so it is no probability and has no "
            "calibration." if row["brier_score"] is None else
            f"{row['model']!r} has a Brier score of {figures.decimals(row['brier_score'])} and a "
            f"log loss of {figures.decimals(row['log_loss'])}; lower is better."
            for row in study.data["overall"]))
        for kind, caption in CURVES.items():
            only = (f"\nWHERE model IN (SELECT model FROM {study.table('overall')} "
                    "WHERE brier_score IS NOT NULL)" if kind == "calibration" else "")
            section.pictures.append(Picture(study.draw(
                f"plot_svg(summary, '{kind}', model)", study.table("models") + only), caption))
        return section

    def gains(self, study: Study) -> Section:
        study.run.step("Tabulating gains")
        rows = study.run(
            "SELECT m.model, g.bin, g.min_score, g.n, g.positives, g.positive_rate, g.lift,\n"
            "       g.cumulative_alert_rate, g.cumulative_recall, g.cumulative_lift\n"
            f"FROM {study.table('models')} AS m, gains_table(m.summary) AS g")

        def field(title: str, key: str, style: str) -> Field:
            return Field(title, lambda row: figures.UNDEFINED if row[key] is None
                         else format(row[key], style))

        fields = [field("Top", "cumulative_alert_rate", ".0%"),
                  field("Down to", "min_score", ".6g"),
                  field("Caught", "cumulative_recall", ".0%"),
                  field("Lift", "cumulative_lift", ".2f")]
        return Section(
            "Gains", "Flagging the top share of rows, down to that score, catches this share of "
            "the positives. Lift is how many times more that is than by guessing.",
            {"gains": rows}, grids=study.grid_for_each_model(fields, rows), in_terminal=False)


def shortest_in(above: float, up_to: float) -> str:
    """The highest of the decimals with the fewest digits that are in this range."""
    if math.isinf(up_to):
        return repr(up_to)
    floors = (float(Context(digits, ROUND_FLOOR).plus(Decimal(repr(up_to))))
              for digits in range(1, 18))
    return as_typed(next(floor for floor in floors if floor > above))
