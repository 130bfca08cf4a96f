"""Looks at what the chosen columns hold, to write the SQL that reads them or to say why not."""

from __future__ import annotations

import re
import sqlite3
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .request import MOST_LISTED, Problem, Request, folded, identifier, listed, literal

MOST_SEGMENTS = 10_000
MOST_NUMBERS_UNCUT = 10  # as in weak_segments
RANGES = 5
SAY_THE_MARK = "Say which mark is the decimal one: --decimal , or --decimal ."
# What SQLite says of itself. Any other error of a query here is the extension's, about a value.
HOST_ERRORS = ("interrupted", "database ", "disk I/O", "no such ", "out of memory", "unable to ")


@dataclass(frozen=True)
class Segments:
    """How a column divides the rows. Each field but the first is SQL."""

    column: str
    value: str  # on the source's rows
    key: str  # on report_rows
    name: str = "s.segment"  # from that key


class Columns:
    def __init__(self, connection: sqlite3.Connection, table: str, request: Request) -> None:
        self.connection, self.table, self.request = connection, table, request
        self.notes: list[str] = []

    def values(self, sql: str) -> list[Any]:
        return [row[0] for row in self.connection.execute(sql)]

    def distinct(self, name: str, limit: int, where: str = "true") -> list[Any]:
        return self.values(f"SELECT DISTINCT {name} FROM {self.table} WHERE {where} LIMIT {limit}")

    def refusal(self, sql: str) -> str | None:
        """Why the extension refuses a value in this query, if it does."""
        try:
            self.values(sql)
        except sqlite3.OperationalError as error:
            if str(error).startswith(HOST_ERRORS):
                raise
            return str(error).partition(": ")[2]  # without the function's name
        return None

    def label(self) -> str:
        positive = "" if self.request.positive is None else f", {literal(self.request.positive)}"
        return f"as_label({identifier(self.request.label)}{positive})"

    def number(self, column: str) -> str:
        cell = identifier(column)
        if self.request.decimal == ",":
            cell = f"replace(replace({cell}, '.', ''), ',', '.')"
        elif self.request.decimal == ".":
            cell = f"replace({cell}, ',', '')"
        return f"as_number({cell})"

    def not_a_number(self, column: str) -> str | None:
        """Why the column does not hold only numbers, if it does not."""
        refusal = self.refusal(f"SELECT count({self.number(column)}) FROM {self.table}")
        if refusal and "ambiguous" in refusal:
            raise Problem(f"In the column {column!r}: {refusal.partition(';')[0]}. {SAY_THE_MARK}"
                          if self.request.is_text else f"In the column {column!r}: {refusal}")
        return refusal or self.misread_mark(column)

    def misread_mark(self, column: str) -> str | None:
        """Finds what no cell shows by itself, so that the extension cannot refuse it."""
        if not self.request.is_text:
            return None
        name, decimal = identifier(column), self.request.decimal
        mark = ".,".replace(decimal or ",", "")
        not_grouping = self.distinct(name, 1, cannot_group(name, mark))
        if decimal and not_grouping:  # the mark is dropped, which would make 5 of 0.5
            return (f"with --decimal {decimal} a {mark!r} can only group thousands, "
                    f"which it does not in {listed(not_grouping)}")
        if decimal or not_grouping:
            return None
        # Every point has three digits after it. Beside 950 or 10,5, 1.200 may well be 1200.
        pointed = f"instr({name}, '.') AND NOT instr({name}, ',')"
        if (found := self.distinct(name, 1, pointed)) and (
                other := self.distinct(name, 1, f"{name} GLOB '*[0-9]*' AND NOT ({pointed})")):
            raise Problem(f"In the column {column!r}, beside {listed(other)}, the point in "
                          f"{listed(found)} may mark decimals or thousands. {SAY_THE_MARK}")
        return None

    def threshold(self) -> str | None:
        if self.request.threshold is None:
            return None
        number = f"as_number({literal(self.request.threshold)})"
        if self.refusal(f"SELECT {number}") or self.values(f"SELECT {number}") == [None]:
            raise Problem("The threshold must be a number such as 0.3, "
                          f"not {self.request.threshold!r}.")
        return number

    def segments(self, column: str) -> Segments:
        name, number = identifier(column), self.number(column)
        values = self.distinct(name, MOST_SEGMENTS + 1)
        is_score = column in self.request.scores
        is_whole = len(values) <= MOST_NUMBERS_UNCUT or column in self.request.whole
        refusal = None if is_score or is_whole else self.not_a_number(column)
        if refusal or (is_whole and not is_score):
            if len(values) > MOST_SEGMENTS:
                raise Problem(f"{column!r} would make more than {MOST_SEGMENTS:,} segments. "
                              "Choose a column with fewer values, or with only numbers"
                              + (f" ({refusal})." if refusal else "."))
            if refusal and mostly_amounts(values):
                self.notes.append(f"{column!r} is not cut into ranges: {refusal}.")
            self.note_lookalikes(column, values)
            return Segments(column, f"nullif(trim(CAST({name} AS text)), '')", name)
        if len(values) > MOST_SEGMENTS and not is_score:
            number = f"coarse_score({number}, 3)"
            self.notes.append(f"{column!r} has more than {MOST_SEGMENTS:,} different numbers, so "
                              "they were rounded down to 3 digits.")
        return self.ranges(column, number)

    def note_lookalikes(self, column: str, values: Sequence[object]) -> None:
        spellings: dict[str, set[str]] = {}
        for value in values:
            if isinstance(value, str) and any(map(str.isalpha, value)):
                spellings.setdefault(folded(value), set()).add(value.strip(" "))
        if alike := [text for same in spellings.values() if len(same) > 1 for text in sorted(same)]:
            self.notes.append(f"In {column!r}, these are separate segments, though they differ "
                              f"only in letter case, accents or spaces: {listed(alike)}.")

    def ranges(self, column: str, number: str) -> Segments:
        # Negated, so that a column of mostly zeros keeps them apart from the rest.
        starts = self.values(f"""
            SELECT DISTINCT CASE WHEN low = round(low) THEN low ELSE coarse_score(low, 4) END
            FROM (SELECT -max_score AS low FROM gains_table(
                    (SELECT binary_summary(1, -{number}) FROM {self.table}), {RANGES}))
            WHERE abs(low) < 9e999 ORDER BY 1""")
        edges, name = [f"{edge:.15g}" for edge in starts[1:]], identifier(column)
        if not edges:
            return Segments(column, number, f"CASE WHEN {name} IS NOT NULL THEN 'any' END")
        tests = [*(f"< {edge}" for edge in edges), f">= {edges[-1]}"]
        names = [tests[0], *(f"{low} to {test}" for low, test in zip(edges, tests[1:-1])),
                 tests[-1]]
        keys = " ".join(f"WHEN {name} {test} THEN {key}" for key, test in enumerate(tests))
        named = " ".join(f"WHEN '{key}' THEN '{text}'" for key, text in enumerate(names))
        return Segments(column, number, f"CASE {keys} END", f"CASE s.segment {named} END")

    def labels_where(self, condition: str) -> list[Any]:
        return self.distinct(identifier(self.request.label), MOST_LISTED + 1, condition)

    def check_positive(self) -> None:
        """Every other value counts as negative, so a slip would give wrong numbers in silence."""
        column, positive = self.request.label, self.request.positive
        if positive is None:
            return
        if not self.values(f"SELECT 1 FROM {self.table} WHERE {self.label()} = 1 LIMIT 1"):
            values = listed(self.labels_where("true"))
            raise Problem(f"No label in {column!r} is {positive!r}. "
                          + (f"Its values are {values}." if values else "There are no rows."))
        negatives = self.labels_where(f"{self.label()} = 0")
        for value in negatives:
            if isinstance(value, str) and as_read_aloud(value) == as_read_aloud(positive):
                raise Problem(f"{column!r} holds both {positive!r} and {value!r}. "
                              "Spell them alike, or they would be opposite labels.")
        self.notes.append(f"The positive label is {positive!r}. "
                          f"Negative: {listed(negatives) or 'none'}.")

    def explain_failure(self) -> None:
        """Raises a Problem that names the column, if a value in one is why a query failed."""
        column = self.request.label
        if refusal := self.refusal(f"SELECT count({self.label()}) FROM {self.table}"):
            if self.request.positive is not None:
                raise Problem(f"In the label column {column!r}: {refusal}")
            values = self.labels_where("true")
            # Following the advice would count such a row as a negative.
            stray = ("Remove the rows that are no cases, such as a total. Or, if the others are "
                     "negatives too, name" if {"0", "1"} <= set(map(str, values)) else "Name")
            raise Problem(f"The labels in {column!r} are not all 0 or 1: its values are "
                          f"{listed(values)}. {stray} the positive one with --positive.")
        self.check_scores(self.not_a_number)

    def check_scores(self, fault: Callable[[str], str | None]) -> None:
        for column in self.request.scores:
            if found := fault(column):
                raise Problem(f"In the score column {column!r}: {found}")


def mostly_amounts(values: Sequence[object]) -> bool:
    """Such as 7 kg or $5, as against names."""
    return 2 * sum(bool(re.match(r"\W*\d", str(value))) for value in values) > len(values)


def as_read_aloud(label: str) -> str:
    """Stricter than `folded`, since 1 and -1 are different labels."""
    return unicodedata.normalize("NFKC", label).casefold().strip().rstrip(".")


def cannot_group(name: str, mark: str) -> str:
    """SQL that is true of a cell in which the mark does not stand between groups of thousands."""
    other = ".,".replace(mark, "")
    shapes = [f"*[^0-9]0{mark}*", f"*[^0-9]{mark}*", f"*{mark}???[0-9]*", f"*{other}*{mark}*",
              f"*[0-9][0-9][0-9][0-9]{mark}*",
              *(f"*{mark}{'?' * digits}[^0-9]*" for digits in range(3))]
    tests = " OR ".join(f"' ' || {name} || ' ' GLOB '{shape}'" for shape in shapes)
    return f"instr({name}, '{mark}') AND ({tests})"
