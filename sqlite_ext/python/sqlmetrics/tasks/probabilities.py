"""A probability for each class: the classes task on the top one, and what the rest add."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from os.path import commonprefix

from ..columns import as_name, without
from ..names import Problem, folded, identifier, listed, literal
from ..run import SQLITE, Dialect, Refusal, Sql, written
from .classes import Classes
from .labels import Labels
from .roles import ACTUAL, FORECAST, LABEL, PROBABILITIES, SCORE
from .task import Metric, Model

MEMBERS_IN_BRACKETS = 50  # SQLite limits an expression's depth
ROWS_PROBED = 1000


class Probabilities(Classes):
    about = "a probability for each class"
    example = "--label species --probabilities p_bird p_cat p_dog"
    roles = (LABEL, PROBABILITIES)
    key = (f"{Classes.key} Those are for the most probable class. Log loss is lower where the true "
           "class gets more probability. AUC is the mean over the classes, each against the rest. "
           "ECE is the mean gap between the top probability and how often that class is right.")
    metrics = (
        *Classes.metrics,
        Metric("log_loss", "Log loss", "log loss", -1,
               of_rows="multiclass_log_loss({truth}, {details}{weight})"),
        Metric("roc_auc", "AUC", "AUC",
               of_rows="multiclass_roc_auc({truth}, {details}, 'macro'{weight})"),
        Metric("ece", "ECE", "ECE", -1, of_rows="multiclass_ece({truth}, {details}, 15{weight})"))

    def read(self) -> list[Model]:
        labels, groups = self.labels(), self.predictions(PROBABILITIES)
        label, self.rows.is_costly = labels.column, True
        headers = [dict(zip(self.classes(labels, group), group)) if group[1:] else {}
                   for group in groups]
        vectors = [self.joined(each) if each else self.one_column(labels, group[0])
                   for group, each in zip(groups, headers)]
        # Beside a column for each class, NA is missing unless it has one too.
        missing = [value for value in labels.missing if headers[0] and value not in headers[0]]
        truth = self.rows.add_truth(label, without(as_name(label), missing))
        names = [model_name(each) if each else group[0] for group, each in zip(groups, headers)]
        if len(set(names)) < len(names):
            names = [", ".join(group) for group in groups]
        self.headers = dict(zip(names, headers))  # by the model, and then by the class
        return [self.model(name, truth, vector) for name, vector in zip(names, vectors)]

    def model(self, name: str, truth: str, vector: Sql) -> Model:
        top = self.rows.add(f"top of {name}",
                            lambda dialect: f"top_class({written(vector, dialect)})")
        return Model(name, truth, top, details=self.rows.add(name, vector))

    def predicted(self, model: Model) -> str:
        top = f"CAST({model.prediction} AS text)"
        whens = "".join(f"WHEN {literal(name)} THEN {literal(header.lower())} "
                        for name, header in self.headers[model.name].items())
        return f"CASE {top} {whens}ELSE {top} END" if whens else top

    def one_column(self, labels: Labels, column: str) -> str:
        if not self.columns.not_numbers(column):
            hint = (self.suggest("predicted numbers", (ACTUAL, labels.column), (FORECAST, column))
                    if labels.are_amounts else "Name a column for each class. "
                    + self.suggest("one class of two", (LABEL, labels.column), (SCORE, column)))
            raise Problem(f"{column!r} holds single numbers, and no vectors. {hint}")
        return identifier(column)

    def joined(self, headers: Mapping[str, str]) -> Sql:
        """A JSON object. json_object would keep only 15 digits, and take only 63 classes."""
        numbers = [self.columns.numbers(column, "probability") for column in headers.values()]
        keys = [json.dumps(name, ensure_ascii=False) for name in headers]

        def vector(dialect: Dialect) -> str:
            members = [literal(("{" if place == 0 else '",') + f'{key}:"')
                       + f" || {dialect.exact_text.format(number)}"
                       for place, (key, number) in enumerate(zip(keys, numbers))]
            parts = (" || ".join(members[start:start + MEMBERS_IN_BRACKETS])
                     for start in range(0, len(members), MEMBERS_IN_BRACKETS))
            return " || ".join(f"({part})" for part in parts) + """ || '"}'"""

        self.refuse_other_numbers(headers, vector(SQLITE))
        return vector

    def refuse_other_numbers(self, headers: Mapping[str, str], vector: str) -> None:
        """Such as logits. The extension's hint speaks of a vector, which the user never wrote."""
        if fault := self.rows.run.refusal(
                f"SELECT multiclass_log_loss({literal(min(headers))}, {vector}) "
                f"FROM (SELECT * FROM {self.columns.source} LIMIT {ROWS_PROBED})"):
            members = ", ".join(f"{literal(name)}, {identifier(column)}"
                                for name, column in headers.items())
            cause = re.sub(r" in '\{.*'(?=;)", "", fault)
            raise Refusal(f"In {listed(list(headers.values()))}, {cause}. Here x is "
                          f"json_object({members}), and the result is a column of vectors")

    def classes(self, labels: Labels, columns: Sequence[str]) -> list[str]:
        """The headers, less as much of their shared start and end as leaves the label's classes."""
        start, end = len(commonprefix(columns)), len(shared_end(columns))
        spelled = {folded(value): value for value in labels.values}
        spelled.update({value.partition(".")[0]: value for value in labels.values
                        if value.rstrip("0").endswith(".")})  # 1.0 is the class 1
        readings = [[rest if rest in labels.values else spelled.get(folded(rest), rest)
                     for rest in (column[before:len(column) - after] for column in columns)]
                    for before in range(start, -1, -1) for after in range(end + 1)]
        best: list[str] = max(
            (names for names in readings if all(names) and len(set(names)) == len(names)),
            key=lambda names: len(set(names) & set(labels.values)), default=[])
        if labels.are_amounts and not set(best) & set(labels.values):
            raise Problem(f"{labels.column!r} holds amounts, and no classes. For predicted "
                          f"numbers, use {self.spell(ACTUAL)} and {self.spell(FORECAST)}.")
        lacking = [value for value in labels.values
                   if value not in best and not labels.meaning(value, best)]
        if lacking and all(map(self.columns.not_numbers, columns)):
            raise Problem(f"{listed(columns)} hold no single numbers. If each holds a model's "
                          f"vectors, give each a {self.spell(PROBABILITIES)} of its own.")
        if lacking or not best:
            raise Problem(f"None of the columns {listed(columns)} is named after the label "
                          f"{listed(lacking)}. Give each class one column, with a header such as "
                          f"{'p_' + (lacking or ['cat'])[0]!r}.")
        return best


def model_name(headers: Mapping[str, str]) -> str:
    """Such as p_* for p_car and p_cat."""
    patterns = {"*".join(header.rsplit(name, 1)) for name, header in headers.items()}
    columns = list(headers.values())
    pattern = (patterns.pop() if len(patterns) == 1
               else f"{commonprefix(columns)}*{shared_end(columns)}")
    return "probabilities" if pattern == "*" else pattern


def shared_end(texts: Sequence[str]) -> str:
    return commonprefix([text[::-1] for text in texts])[::-1]
