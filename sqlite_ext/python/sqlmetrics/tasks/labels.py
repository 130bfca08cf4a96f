"""Reads a column as 1 and 0 by --positive and --negative, where a slip would be a silent one."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from ..columns import Columns, as_name
from ..names import MOST_LISTED, Problem, identifier, listed, literal
from ..run import Refusal
from .roles import NEGATIVE, POSITIVE

MOST_LABELS = 1000
REST = "rest"


def as_read_aloud(label: str) -> str:
    """Stricter than `folded`, since 1 and -1 are different labels."""
    return unicodedata.normalize("NFKC", label).casefold().strip().rstrip(".")


class Labels:
    def __init__(self, columns: Columns, column: str) -> None:
        self.columns, self.column, self.spell = columns, column, columns.request.spell
        self.positive = columns.request.one(POSITIVE)
        self.negatives = columns.request.all(NEGATIVE)
        values = columns.names(column, MOST_LABELS + 1)
        named = [self.positive, *self.negatives] if self.positive else []
        self.missing = [value for value in columns.missing_among(values) if value not in named]
        self.values = [value for value in values if value not in self.missing]
        if len(values) > MOST_LABELS:  # those that were named may be among the ones not seen
            self.values += [label for label in named if label not in (*values, REST)]

    @property
    def are_binary(self) -> bool:
        return not any(isinstance(self.columns.read(value, "as_label(?)"), Refusal)
                       for value in self.values)

    @property
    def are_amounts(self) -> bool:
        """Numbers, with fractions or too many for classes."""
        numbers = [self.columns.read(value) for value in self.values[:MOST_LISTED + 1]]
        return (all(isinstance(number, float) for number in numbers) and len(numbers) > 2
                and (len(numbers) > MOST_LISTED or any(number % 1 for number in numbers)))

    def meaning(self, label: str, among: Sequence[str] | None = None) -> list[str]:
        """The values that spell this label, such as 1, 1.0 and true."""
        return [value for value in (self.values if among is None else among) if value == label
                or self.columns.read(value, f"as_label(?, {literal(label)})") == 1]

    def sql(self) -> str:
        """For labels that are binary by themselves, or else have a positive one named."""
        if self.positive is None:
            if self.negatives:
                raise Problem(f"{self.spell(NEGATIVE)} needs {self.spell(POSITIVE)}.")
            return f"as_label({identifier(self.column)})"
        positives = self.meaning(self.positive)
        if self.values and not positives:
            self.refuse_unknown([self.positive])
        others = [value for value in self.values if value not in positives]
        self.refuse_lookalikes([self.positive], others, "they would be opposite labels")
        negatives = self.choose_negatives(others)
        skipped = [value for value in others if value not in negatives]
        self.columns.notes.append(
            f"The positive label is {self.positive!r}. Negative: {listed(negatives) or 'none'}."
            + (f" Skipped: {listed(skipped + self.missing)}." if skipped or self.missing else ""))
        if len(negatives) > MOST_LISTED and self.negatives == [REST] and REST not in others:
            return f"as_label({as_name(self.column)}, {literal(self.positive)})"
        return self.as_bit(self.column, positives, negatives)

    def as_bit(self, column: str, positives: Sequence[str], negatives: Sequence[str]) -> str:
        """A number is compared as one, since a pasted query may find it in another spelling."""
        def test(value: str) -> str:
            return (f"as_label({as_name(column)}, {literal(value)}) = 1"
                    if self.columns.is_number(value) else f"{as_name(column)} = {literal(value)}")

        whens = [f"WHEN {test(value)} THEN {bit}"
                 for bit, values in ((1, positives), (0, negatives)) for value in values]
        return f"CASE {' '.join(whens)} END" if whens else "CAST(NULL AS integer)"

    def choose_negatives(self, others: list[str]) -> list[str]:
        if self.negatives == [REST] and REST not in others:
            return others
        if not self.negatives:
            if others and len(self.meaning(others[0], others)) < len(others):
                raise Problem(
                    f"Besides {self.positive!r}, {self.column!r} holds {listed(others)}. Name the "
                    f"negative ones with {self.spell(NEGATIVE)}, and the others are skipped. If "
                    f"all are negative, give {self.spell(NEGATIVE)} {REST}.")
            return others
        if self.meaning(str(self.positive), self.negatives):
            raise Problem(f"{self.positive!r} cannot be both positive and negative.")
        negatives = list(dict.fromkeys(
            value for label in self.negatives for value in self.meaning(label, others)))
        if others and not negatives:
            self.refuse_unknown(self.negatives)
        self.refuse_lookalikes(self.negatives, [each for each in others if each not in negatives],
                               "one would be skipped")
        return negatives

    def refuse_unknown(self, labels: Sequence[str]) -> None:
        """For labels that the chosen rows lack: a day may well have no fraud."""
        if not self.columns.is_anywhere(self.column, labels):
            raise Problem(f"No label in {self.column!r} is {listed(labels)}. "
                          f"Its values are {listed(self.values)}.")

    def refuse_lookalikes(self, labels: Sequence[str], others: Sequence[str], harm: str) -> None:
        for label in labels:
            for value in others:
                if as_read_aloud(value) == as_read_aloud(label):
                    raise Problem(f"{self.column!r} holds both {label!r} and {value!r}. "
                                  f"Spell them alike, or {harm}.")
