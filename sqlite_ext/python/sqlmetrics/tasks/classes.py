"""A predicted class, of any number."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import nlargest
from operator import itemgetter
from typing import TYPE_CHECKING

from .. import figures
from ..columns import as_name
from ..names import Problem, listed, literal
from ..run import Row
from ..section import Field, Grid, Picture, Section, name_field, number_field
from .labels import Labels
from .roles import ACTUAL, FORECAST, LABEL, PREDICTED, PROBABILITIES, SCORE
from .task import Metric, Model, Task

if TYPE_CHECKING:
    from ..study import Study

MOST_CLASSES_SHOWN = 30
MOST_CONFUSIONS = 10
ACCURACY = Metric("accuracy", "Accuracy", "accuracy", function="multiclass_accuracy",
                  bounds="accuracy", is_share=True)


class Classes(Task):
    name = "classes"
    about = "predicted classes"
    example = "--label species --predicted guess --by camera"
    roles = (LABEL, PREDICTED)
    summary_function = "class_summary"
    key = ("Accuracy is the share of rows that are right. Macro F1 gives each class the same "
           "weight, however rare it is. MCC is 0 for guessing and 1 where every row is right.")
    metrics: Sequence[Metric] = (
        ACCURACY,
        Metric("macro_f1", "Macro F1", "macro F1",
               sql="summary_metric(g.summary, 'multiclass_f1', 'macro')"),
        Metric("mcc", "MCC", "MCC", function="multiclass_mcc"))
    searched = (ACCURACY,)

    def read(self) -> list[Model]:
        guesses = [guess for guess, in self.predictions(PREDICTED)]
        labels = self.labels()
        for guess in guesses:
            self.refuse_other_tasks(labels, Labels(self.columns, guess))
        truth = self.rows.add_truth(labels.column, as_name(labels.column))
        return [Model(guess, truth, self.rows.add(guess, as_name(guess))) for guess in guesses]

    def labels(self) -> Labels:
        label = self.facts["label"] = str(self.request.one(LABEL))
        if any(map(self.rows.is_segment, self.request.all(self.roles[1]))):
            self.unsearched.append(label)  # with both, every mistake is a weak segment
        return Labels(self.columns, label)

    def refuse_other_tasks(self, labels: Labels, guesses: Labels) -> None:
        """Classes may look like amounts, as 250.01 does, but then some predictions hit them."""
        label, guess = labels.column, guesses.column
        if not (labels.are_amounts or guesses.are_amounts):
            return
        [seen] = self.rows.run.fetch(
            f"SELECT avg({as_name(label)} = {as_name(guess)}) AS hits, count(*) AS n, "
            f"count(DISTINCT {as_name(label)}) AS classes FROM {self.columns.source}")
        has_fractions = any(isinstance(number, float) and number % 1 for number in
                            map(self.columns.read, labels.values + guesses.values))
        if (seen["hits"] or 0) >= 0.1 or not (has_fractions or 10 * seen["classes"] > seen["n"]):
            return
        if labels.are_amounts and len(guesses.values) == 2:
            hint = self.suggest("scores", (LABEL, guess), (SCORE, label))
        elif len(labels.values) <= 2:
            hint = self.suggest("scores", (LABEL, label), (SCORE, guess))
        elif all(map(self.columns.is_number, labels.values)):
            hint = self.suggest("predicted numbers", (ACTUAL, label), (FORECAST, guess))
        else:
            hint = f"If they are probabilities, give each class's to {self.spell(PROBABILITIES)}."
        amounts = labels if labels.are_amounts else guesses
        raise Problem(f"{amounts.column!r} holds amounts, such as {listed(amounts.values[:3])}, "
                      f"and no classes. {hint}")

    def terms(self, model: Model, baseline: Model) -> tuple[str, str]:
        # Not `=`, since the extension knows that 7 and '7.0', or 1 and 'true', are one class.
        right = ("multiclass_accuracy({truth}, {prediction}) "
                 "OVER (PARTITION BY {truth}, {prediction})")
        return self.fill(right, model), self.fill(right, baseline)

    def examine(self, study: Study) -> None:
        study.run.step("Measuring each class")
        rows = study.data["classes"] = study.run(
            "SELECT m.model, c.class, c.support, c.predicted, c.tp,\n"
            "       c.precision_score, c.recall_score, c.f1_score\n"
            f"FROM {study.table('models')} AS m, class_report(m.summary) AS c")
        [self.commonest] = study.run(
            "SELECT c.class, c.support / summary_metric(m.summary, 'n') AS share\n"
            f"FROM {study.table('models')} AS m, class_report(m.summary) AS c\n"
            "ORDER BY c.support DESC, c.class LIMIT 1")
        truths = list(dict.fromkeys(row["class"] for row in rows if row["support"]))
        if missing := self.columns.missing_among(truths):
            self.notes.append(f"The label {listed(missing)} stands among names, so it is taken as "
                              "a class and not as missing.")
        for overall in study.data["overall"]:
            self.examine_names(overall, [row for row in rows if row["model"] == overall["model"]])

    def examine_names(self, overall: Row, classes: list[Row]) -> None:
        """A model may seem poor only because it says 0 for -1, or a word for a number."""
        invented = [row["class"] for row in classes if not row["support"]]
        unused = [row["class"] for row in classes if not row["predicted"]]
        if not invented:
            return
        fact = f"{overall['model']!r} predicts {few(invented)}, which no row has as its label"
        if len(invented) + len(unused) == len(classes) and invented[1:] and unused[1:]:
            raise Problem(f"{fact}, and none of the labels {few(unused)}. Spell the classes alike.")
        if unused and overall["accuracy"] < self.commonest["share"]:
            self.doubts.append(f"{fact}, and never {few(unused)}, so it may name the classes in "
                               "another way than the labels do.")
        else:
            self.notes.append(f"{fact}, so those are mistakes.")

    def against_guessing(self, study: Study, overall: Row) -> str:
        guess = self.commonest
        lower, upper = overall["accuracy_lower"], overall["accuracy_upper"]
        how = ("against" if lower is None else "better than" if lower > guess["share"]
               else "worse than" if upper < guess["share"] else "which cannot be told from")
        return (f", {how} the {figures.decimals(guess['share'])} of always saying "
                f"{listed([guess['class']])}")

    def sections(self, study: Study) -> list[Section]:
        models, rows = study.table("models"), study.data["classes"]
        confusions = [row for model in self.models for row in study.run(
            "SELECT m.model, c.truth, c.predicted, c.n\n"
            f"FROM {models} AS m, confusion_table(m.summary) AS c\n"
            f"WHERE m.model = {literal(model.name)} AND c.truth <> c.predicted\n"
            f"ORDER BY c.n DESC, c.truth, c.predicted LIMIT {MOST_CONFUSIONS}")]
        fields = [Field("Mistake", lambda row: f"{row['truth']} taken for {row['predicted']}"),
                  number_field(study.unit, "n", figures.count)]
        pictures = [Picture(study.draw("plot_svg(summary, 'confusion')",
                                       f"{models} WHERE model = {literal(model.name)}"),
                            f"{model.name}: the diagonal is right, and the rest are mistakes.")
                    for model in self.models]
        return [
            Section("Classes", "Precision is the share of a class's predictions that are right, "
                    "and recall the share of its rows that are found.",
                    grids=[self.by_class(study, model, rows) for model in self.models]),
            Section("Commonest confusions", "" if confusions else "Every row is right.",
                    {"confusions": confusions}, pictures=pictures,
                    grids=study.grid_for_each_model(fields, confusions))]

    def by_class(self, study: Study, model: Model, rows: list[Row]) -> Grid:
        rows = [row for row in rows if row["model"] == model.name]
        largest = nlargest(MOST_CLASSES_SHOWN, rows, itemgetter("support", "predicted"))
        heading = f"The largest {len(largest)} of {len(rows):,}" if rows[len(largest):] else ""
        fields = [name_field("Class", "class"), number_field(study.unit, "support", figures.count),
                  number_field("Predicted", "predicted", figures.count),
                  number_field("Precision", "precision_score"),
                  number_field("Recall", "recall_score"), number_field("F1", "f1_score")]
        return Grid(fields, [(heading, [row for row in rows if row in largest])],
                    study.caption(model))


def few(classes: list[str]) -> str:
    return listed(classes[:5]) + (" and more" if classes[5:] else "")
