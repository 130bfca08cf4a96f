"""Graded answers, such as a language model's. There is no truth, only a mean to measure."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from .. import figures
from ..columns import as_name
from ..names import Problem, listed, literal
from ..options import CLUSTER
from ..ranges import as_typed
from .labels import Labels
from .roles import ITEM, MODEL, NEGATIVE, POSITIVE, VALUE
from .task import MOST_MODELS, Metric, Model, Task

if TYPE_CHECKING:
    from ..study import Study

# A value is summarized as a forecast of 0, whose mean error is its mean.
MEAN = Metric("mean", "Mean", "mean", show=figures.amount, function="mean_error", bounds="mean",
              term="{prediction}")
SHORTFALL = Metric("mae")


class Values(Task):
    name = "values"
    about = "graded answers"
    example = "--value correct --model name --item question --by subject"
    roles = (VALUE,)
    settings = (MODEL, ITEM, POSITIVE, NEGATIVE)
    summary_function = "regression_summary"
    key = "Higher is better. Where grades are true or false, the mean is the share that is true."
    metrics = searched = (MEAN,)

    def read(self) -> list[Model]:
        names = [name for name, in self.predictions(VALUE)]
        self.facts["label"], self.item, self.has_repeats = None, "", False
        for name in names:
            if self.rows.is_segment(name):
                raise Problem(f"{name!r} is the grade, so it cannot be a segment too.")
        models = [Model(name, "0", self.rows.add_truth(name, self.grades(name))) for name in names]
        model, item = self.request.one(MODEL), self.request.one(ITEM)
        if model is None and item is None:
            return models
        if model is None or item is None or models[1:]:
            raise Problem(f"A log of several models needs {self.spell(MODEL)}, {self.spell(ITEM)} "
                          f"and one {self.spell(VALUE)}, so that their answers can be paired.")
        return self.models_in_log(model, item, models[0].prediction)

    def grades(self, column: str) -> str:
        labels = Labels(self.columns, column)
        if labels.positive is not None or labels.negatives or labels.are_binary:
            return labels.sql()
        if not any(map(self.columns.is_number, labels.values)):
            raise Problem(f"The grades in {column!r} are not all numbers, or all true or false: "
                          f"they are {listed(labels.values)}. Name the good one with "
                          f"{self.spell(POSITIVE)}.")
        return self.columns.finite_numbers(column, "value")

    def models_in_log(self, model: str, item: str, value: str) -> list[Model]:
        names = self.columns.names(model, MOST_MODELS + 1)
        if not names:
            raise Problem(f"No row names a model in {model!r}.")
        repeats = self.rows.run.fetch(
            f"SELECT {as_name(model)} AS model, {as_name(item)} AS item FROM {self.columns.source}"
            f" GROUP BY 1, 2 HAVING count(*) > 1 AND {as_name(model)} || {as_name(item)} NOTNULL"
            " LIMIT 1")
        self.has_repeats = bool(repeats)
        if repeats and not self.request.one(CLUSTER):
            raise Problem(
                f"{repeats[0]['model']!r} has several rows for the item {repeats[0]['item']!r}. "
                + self.suggest("several answers to each item", (CLUSTER, item)))
        cell, self.item = self.rows.add(model, as_name(model)), self.rows.add(item, as_name(item))
        self.rows.share_clusters(self.request.one(CLUSTER), item)  # so that a bootstrap is paired
        models = [Model(name, "0", value, only=f"{cell} = {literal(name)}") for name in names]
        if models[1:]:
            self.rows.needed += [f"{self.item} IS NOT NULL", *(
                f"count(CASE WHEN {each.only} THEN {value} END) OVER (PARTITION BY {self.item}) > 0"
                for each in models)]
        if unnamed := self.columns.run.values(
                f"SELECT count(*) FROM {self.columns.source} WHERE {as_name(model)} IS NULL")[0]:
            self.notes.append(f"{unnamed:,} rows name no model, and are left out.")
        self.unsearched.append(model)
        return models

    def settle(self, study: Study) -> None:
        cells = {model.prediction for model in self.models}
        seen = [row for cell in cells for row in study.run.fetch(
            f"SELECT max({cell}) AS top, max({cell} NOT IN (0, 1)) AS is_graded "
            f"FROM {self.rows.name}")]
        self.top = f"as_number('{as_typed(max(row['top'] or 0 for row in seen))}')"
        if not any(row["is_graded"] for row in seen):
            self.metrics = self.searched = (replace(MEAN, is_share=True, show=figures.decimals),)

    def for_search(self, model: Model, metric: Metric) -> tuple[Model, Metric, str]:
        # The search takes a mean error to be worse either way, but a shortfall only where larger.
        return replace(model, truth=self.top), SHORTFALL, f"{self.top} - {{}}"

    def terms(self, model: Model, baseline: Model) -> tuple[str, str] | None:
        if not self.item:
            return super().terms(model, baseline)
        return None if self.has_repeats else (
            model.prediction, f"max(CASE WHEN {baseline.only} THEN {baseline.prediction} END) "
                              f"OVER (PARTITION BY {self.item})")
