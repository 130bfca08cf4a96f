"""Looks at what the chosen columns hold, to write the SQL that reads them or to say why not."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .request import MOST_LISTED, Problem, Request, folded, identifier, listed, literal

MOST_SEGMENTS = 10_000
MOST_NUMBERS_UNCUT = 10  # as in weak_segments
RANGES = 5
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

    def distinct(self, value: str, limit: int, where: str = "true") -> str:
        return f"SELECT DISTINCT {value} AS value FROM {self.table} WHERE {where} LIMIT {limit + 1}"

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
        refusal = (self.misplaced_mark(column)
                   or self.refusal(f"SELECT count({self.number(column)}) FROM {self.table}"))
        if refusal and "ambiguous" in refusal:
            raise Problem(f"In the column {column!r}: {refusal}. For a CSV file, say which mark "
                          "is the decimal one: --decimal , or --decimal .")
        return refusal

    def misplaced_mark(self, column: str) -> str | None:
        """With --decimal the other mark is dropped, which must not make 5 of 0.5."""
        if self.request.decimal is None:
            return None
        mark, name = ".,".replace(self.request.decimal, ""), identifier(column)
        shapes = [f"*[^0-9]0{mark}*", f"*[^0-9]{mark}*", f"*{mark}???[0-9]*",
                  *(f"*{mark}{'?' * digits}[^0-9]*" for digits in range(3))]
        test = " OR ".join(f"' ' || {name} || ' ' GLOB '{shape}'" for shape in shapes)
        found = self.values(self.distinct(name, 0, f"instr({name}, '{mark}') AND ({test})"))
        return (f"with --decimal {self.request.decimal} a {mark!r} can only group thousands, "
                f"which it does not in {listed(found)}") if found else None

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
        values = self.values(self.distinct(name, MOST_SEGMENTS))
        is_score = column in self.request.scores
        is_whole = len(values) <= MOST_NUMBERS_UNCUT or column in self.request.whole
        if not is_score and (is_whole or self.not_a_number(column)):
            if len(values) > MOST_SEGMENTS:
                raise Problem(f"{column!r} would make more than {MOST_SEGMENTS:,} segments. "
                              "Choose a column with fewer values, or with only numbers.")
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
        return self.values(self.distinct(identifier(self.request.label), MOST_LISTED, condition))

    def check_positive(self) -> None:
        """Every other value counts as negative, so a slip would give wrong numbers in silence."""
        column, positive = self.request.label, self.request.positive
        if positive is None:
            return
        if not self.values(f"SELECT 1 FROM {self.table} WHERE {self.label()} = 1 LIMIT 1"):
            raise Problem(f"No label in {column!r} is {positive!r}. "
                          f"Its values are {listed(self.labels_where('true'))}.")
        negatives = self.labels_where(f"{self.label()} = 0")
        for value in negatives:
            if isinstance(value, str) and value.strip().casefold() == positive.strip().casefold():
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
