"""Finds out, batch by batch, whether a column holds numbers, and converts its cells.

A column starts as integers, and its cells can only widen it, to reals and then to text. What counts
as a number or as missing is for the extension's as_number to say. On top of that, a column is text
where numbers would lose something: a leading zero, or the digits of a long id.
"""

from __future__ import annotations

import datetime
import decimal
import json
import numbers
import re
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..names import listed
from .source import Column, Kind
from .spellings import Points, about_ambiguous, are_dotted_codes, as_lines
from .workspace import is_about_the_query

VALUES_IN_A_STATEMENT = 999  # the least that any SQLite allows
MOST_KNOWN = 10_000
STORABLE = {str, int, float, type(None)}
INTEGERS = range(-2 ** 63, 2 ** 63)
LEADING_ZERO = re.compile(r"\n( *[-+]?0\d.*)")  # among `as_lines`
WHOLE = re.compile(r" *[-+]?[0-9]+ *")


def storable(cell: Any) -> str | int | float | None:
    """Any library's value as SQLite can hold it: dates as ISO text, lists and objects as JSON."""
    if cell is None or type(cell) in (str, float):
        return cell  # type: ignore[no-any-return]
    if isinstance(cell, decimal.Decimal):
        cell = int(cell) if cell.as_tuple().exponent == 0 else float(cell)
    if isinstance(cell, numbers.Integral):
        return int(cell) if int(cell) in INTEGERS else str(cell)
    if isinstance(cell, numbers.Real):
        return float(str(cell))  # by its shortest digits, so that a float32 of 0.7 stays 0.7
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(cell, bytes):
        try:
            return cell.decode()
        except UnicodeError:
            return "\\x" + cell.hex()
    if isinstance(cell, dict):
        cell = {str(key): value for key, value in cell.items()}
    if isinstance(cell, (list, tuple, dict)):
        return json.dumps(cell, ensure_ascii=False, default=_inside_json)
    if hasattr(cell, "tolist"):  # NumPy's arrays and booleans
        return storable(list(cell) if cell.shape else cell.tolist())
    return str(cell)


def _inside_json(value: Any) -> object:
    return list(value) if getattr(value, "shape", ()) else storable(value)


def trimmed(cells: Sequence[Any]) -> Sequence[Any]:
    """As with a class, spaces around a text do not count, and an empty one is missing."""
    changes = {cell: plain for cell in set(cells) if type(cell) is str
               and (plain := cell.replace("\xa0", " ").strip(" \t") or None) != cell}
    return list(map(changes.get, cells, cells)) if changes else cells


class ColumnReader:
    def __init__(self, connection: sqlite3.Connection, name: str, mark: str | None,
                 keeps_text: bool, may_be_names: bool) -> None:
        self.connection, self.name, self.mark = connection, name, mark
        self.keeps_text, self.may_be_names = keeps_text, may_be_names
        self.points = Points()
        self.kind = Kind.INTEGER
        self.why_text: str | None = None
        self.is_ambiguous = False
        self.types: set[type] = set()  # of the cells as the source gave them
        # Most columns have few different cells, so each is examined once. None where they are many.
        self.known: dict[Any, Any] | None = {}

    def read(self, cells: Sequence[Any]) -> Sequence[Any]:
        """The cells as they are stored, if the column's kind stays what it is afterwards."""
        if self.known:
            with suppress(KeyError, TypeError):
                return list(map(self.known.__getitem__, cells))
        stored = self.typed(cells)
        if self.kind is Kind.TEXT:
            stored = trimmed(stored)
        if self.known is not None:
            with suppress(TypeError):  # a list is no key
                self.known.update(zip(cells, stored))
                if len(self.known) <= MOST_KNOWN:
                    return stored
            self.known = None
        return stored

    def typed(self, cells: Sequence[Any]) -> Sequence[Any]:
        types = set(map(type, cells))
        self.types |= types - {type(None)}
        if not types <= STORABLE or (int in types and any(
                cell not in INTEGERS for cell in cells if type(cell) is int)):
            cells = list(map(storable, cells))
            types = set(map(type, cells))
        if float in types and self.kind is Kind.INTEGER:
            self.kind = Kind.REAL
        if str not in types or (self.kind is Kind.TEXT and not self.is_ambiguous):
            return cells
        if self.keeps_text:
            return self.as_text(cells, None)
        texts = cells if len(types) == 1 else [cell for cell in cells if type(cell) is str]
        lines = as_lines(texts)
        if not self.mark:
            self.points.watch(lines)
        if found := LEADING_ZERO.search(lines):
            return self.as_text(cells, f"{listed([found[1]])} has a leading zero")
        if texts is cells and (plain := self.plain_numbers(cells, lines)):
            return plain
        return self.spelled_numbers(cells, list(dict.fromkeys(texts)))

    def plain_numbers(self, cells: Sequence[str], lines: str) -> Sequence[float] | None:
        """A short cut for cells such as 7, -0.5 and 1e-05, which Python reads as as_number does."""
        others = lines.encode(errors="replace").translate(None, b"0123456789+-\n")
        if self.kind is Kind.TEXT or others.translate(None, b"eE" if self.mark == "," else b".eE"):
            return None
        try:
            if not others:
                return list(map(int, cells)) if max(map(len, cells)) < 19 else None
            reals = list(map(float, cells))
        except ValueError:
            return None
        self.kind = Kind.REAL
        return reals

    def spelled_numbers(self, cells: Sequence[Any], texts: list[str]) -> Sequence[Any]:
        values = self.as_numbers(texts, self.mark)
        if values is None:
            return self.explain(cells, texts)
        meaning = dict(zip(texts, values))
        for text in filter(WHOLE.fullmatch, texts):
            if len(text) > 40 or int(text) not in INTEGERS:
                return self.as_text(cells, f"{listed([text])} has too many digits for a number")
            meaning[text] = int(text)
        if self.kind is Kind.TEXT:
            return cells
        if float in map(type, meaning.values()):
            self.kind = Kind.REAL
        return list(map(meaning.get, cells, cells))

    def as_numbers(self, texts: Sequence[str], mark: str | None) -> list[float | None] | None:
        """What the extension reads each text as, or None if it refuses one."""
        call = f"as_number(column1, '{mark}')" if mark else "as_number(column1)"
        values: list[float | None] = []
        try:
            for start in range(0, len(texts), VALUES_IN_A_STATEMENT):
                some = texts[start:start + VALUES_IN_A_STATEMENT]
                values += [value for value, in self.connection.execute(
                    f"SELECT {call} FROM (VALUES {','.join(['(?)'] * len(some))})", some)]
        except sqlite3.OperationalError as error:
            if not is_about_the_query(error):
                raise
            return None
        return values

    def explain(self, cells: Sequence[Any], texts: Sequence[str]) -> Sequence[Any]:
        """Finds the cell that the extension refused. One that no mark would mend comes first."""
        if self.is_ambiguous and (self.as_numbers(texts, ",") or self.as_numbers(texts, ".")):
            return cells
        refused = (text for text in texts if not self.as_numbers([text], self.mark))
        for text in refused:
            shown = listed([text])
            if self.mark and self.as_numbers([text], None):
                return self.as_text(cells, f"with --decimal {self.mark} the other mark can only "
                                    f"group thousands, which it does not in {shown}")
            if self.mark or not self.as_numbers([text], ","):
                return self.as_text(cells, f"{shown} is not a number")
            if not self.is_ambiguous:
                self.as_ambiguous(about_ambiguous(f"the comma in {shown}"))
        return cells

    def as_text(self, cells: Sequence[Any], why: str | None) -> Sequence[Any]:
        if self.known and self.kind is not Kind.TEXT:
            self.known.clear()
        self.kind, self.why_text, self.is_ambiguous = Kind.TEXT, why, False
        return cells

    def as_ambiguous(self, why: str) -> None:
        self.as_text([], why)
        self.is_ambiguous = True

    def finish(self) -> None:
        """Settles what only the whole column shows."""
        if self.kind is Kind.TEXT:
            return
        if doubt := self.points.doubt():
            self.as_ambiguous(doubt)
        elif self.may_be_names and are_dotted_codes(
                [cell for cell in self.known or () if type(cell) is str]):
            self.as_text([], "its last zeros show that it holds codes")

    def column(self) -> Column:
        kind = Kind.AS_STORED if self.keeps_text and self.kind is Kind.TEXT else self.kind
        texts = [text for text in dict.fromkeys((self.known or {}).values()) if text is not None]
        are_known = self.known is not None and set(map(type, texts)) == {str}
        return Column(self.name, kind, self.why_text, self.is_ambiguous,
                      texts=texts if are_known else None, is_boolean=self.types == {bool})
