"""Rows of cells under a header, as text files and workbooks have them.

The header is the first row with the most of the names that the user typed. With none of those, it
is the first row that does not look like a title. Every later row must fit it, or be empty, or
repeat it, as where files were joined end to end. A spreadsheet's last row of totals is no data.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any

from ..names import Problem, folded, listed
from .copied import Batch

Row = Sequence[Any]  # an empty cell is ''
ROWS_SAMPLED = 60
ROWS_THAT_NO_ROW_OUTWEIGHS = 100
NUMERAL = re.compile(r"\s*[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+)?\s*%?\s*")
TOTAL = re.compile(r"(?i)\s*((grand )?totals?|sum|summe|gesamt):?\s*")


def is_numeral(cell: object) -> bool:
    """Whether a cell looks more like a number than a name. No value is read this way."""
    return bool(NUMERAL.fullmatch(str(cell)))


def names_in(row: Row) -> list[str]:
    """The row's cells as names, up to the last that is not empty."""
    names = [str(cell).strip().lstrip("\ufeff") for cell in row]
    while names and not names[-1]:
        names.pop()
    return names


def names_found(row: Row, expected: Collection[str]) -> int:
    return len(set(map(folded, expected)) & set(map(folded, names_in(row))))


def find_header(rows: Sequence[list[str]], expected: Collection[str]) -> int:
    filled = [number for number, row in enumerate(rows) if row]
    best = max(filled, key=lambda number: names_found(rows[number], expected))
    found = names_found(rows[best], expected)
    if found > 1:
        return best
    widths = Counter(len(rows[number]) for number in filled)
    width = max(widths, key=lambda each: (widths[each], each))
    for number, below in zip(filled, filled[1:]):
        row = rows[number]
        if (found and number == best and len(row) > 1) or not is_title(row, rows[below:], width):
            return number
    return filled[-1]


def is_title(row: list[str], below: Sequence[list[str]], width: int) -> bool:
    """R's header is one cell short too, but no second row of names follows it."""
    def has_numerals(each: Row) -> bool:
        return any(map(is_numeral, each))

    names_follow = not has_numerals(below[0]) and any(map(has_numerals, below))
    if len(row) >= width:
        is_comment = row[0].startswith("#") and row[0] != "#"
        return is_comment and (names_follow or below[0][0].startswith("#"))
    return (len(row) < width - 1 or len(below[0]) < width or names_follow
            or (len(row) == 1 and not has_numerals(below[0])))


def is_total(row: Row, above: Sequence[Row]) -> bool:
    """Whether it starts with the word Total, and is otherwise unlike the rows above it."""
    columns = list(zip(row, zip(*above)))
    word, replaced = next((cell, others) for cell, others in columns if cell != "")
    return bool(TOTAL.fullmatch(str(word))) and word not in replaced and (
        is_numeral(replaced[-1]) or list(row).count("") > list(above[-1]).count("")
        or any(adds_up(cell, others) for cell, others in columns))


def adds_up(cell: object, above: Row) -> bool:
    """Whether it is the sum of its column, of which these may be only the last cells."""
    try:
        total, *parts = (float(str(each or 0).replace(",", ".")) for each in (cell, *above))
    except ValueError:
        return False
    return sum(parts) > max(parts) and (
        math.isclose(total, sum(parts), rel_tol=1e-3)
        or total > sum(parts) and len(parts) >= ROWS_THAT_NO_ROW_OUTWEIGHS)


class Grid:
    def __init__(self, title: str, sample: Sequence[Row], expected: Collection[str],
                 has_header: bool) -> None:
        rows = list(map(names_in, sample))
        if not any(rows):
            raise Problem(f"{title} is empty.")
        self.title, self.has_header = title, has_header
        self.notes: list[str] = []
        if has_header:
            position = find_header(rows, expected)
            unnamed = [""] * (len(sample[position]) - len(rows[position]))
            self.header, self.rows_above = rows[position] + unnamed, position + 1
            self.check_header(expected)
            if above := [" ".join(row).strip() for row in rows[:position] if row]:
                self.notes.append(f"In {title}, this was taken for a title above the header: "
                                  f"{listed(above)}.")
        else:
            width = max(len(row) for row, names in zip(sample, rows) if names)
            self.header, self.rows_above = [str(number + 1) for number in range(width)], 0
        self.names = set(filter(None, self.header))
        self.as_written = {*self.names, *filter(None, sample[position])} if has_header else set()

    @property
    def columns(self) -> list[str]:
        return [name for name in self.header if name]

    def check_header(self, expected: Collection[str]) -> None:
        numerals = list(filter(is_numeral, self.columns))
        is_unknown = expected and not names_found(self.header, expected)
        advice = ("If the file has no header, add --no-header, which names the columns 1, 2 and so "
                  "on.")
        if len(numerals) == len(self.columns) or (numerals and is_unknown):
            raise Problem(f"The first row of {self.title} looks more like values than names: "
                          f"{listed(self.columns)}. {advice} If it has one, use words in it.")
        if fractions := [name for name in numerals if not name.isdigit()]:
            self.notes.append(f"The header of {self.title} holds {listed(fractions)}. {advice}")

    def batches(self, groups: Iterable[Sequence[Row]], columns: Sequence[str],
                advice: str) -> Iterator[Batch]:
        """The cells of these columns, from the rows below the header."""
        getters = [itemgetter(self.header.index(name)) for name in columns]
        for rows in self.without_total(self.with_data(groups, advice)):
            yield [list(map(getter, rows)) for getter in getters]

    def with_data(self, groups: Iterable[Sequence[Row]], advice: str) -> Iterator[Sequence[Row]]:
        first = self.rows_above + 1
        for rows in groups:
            yield rows if self.are_regular(rows) else [
                row for number, row in enumerate(rows, first) if self.has_data(row, number, advice)]
            first += len(rows)

    def without_total(self, groups: Iterable[Sequence[Row]]) -> Iterator[Sequence[Row]]:
        """Holds each group back until it is known not to be the last."""
        before: Sequence[Row] = []
        last: Sequence[Row] = []
        for rows in filter(None, groups):
            if last:
                yield last
            before, last = last, rows
        if (above := [*before, *last[:-1]]) and is_total(last[-1], above):
            self.note(f"In {self.title}, a row of totals was passed over: {listed(last[-1])}.")
            last = last[:-1]
        if last:
            yield last

    def are_regular(self, rows: Sequence[Row]) -> bool:
        """A quick test of many rows, which spares most batches a look at each."""
        if set(map(len, rows)) != {len(self.header)}:
            return False
        lasts = set(map(itemgetter(len(names_in(self.header)) - 1), rows))
        if not self.as_written.isdisjoint(lasts):
            return False
        return "" not in lasts or all(row.count("") < len(row) for row in rows)

    def has_data(self, row: Row, number: int, advice: str) -> bool:
        """Refuses a row whose cells may have slipped into other columns."""
        names, width = names_in(row), len(self.header)
        if not names:
            return False
        if self.has_header and len(names) >= len(self.names):
            filled = [name.strip('"') for name in names if name]
            if filled == self.columns:
                self.note(f"In {self.title}, repeats of the header were passed over.")
                return False
            if self.names == set(filled):
                raise Problem(f"Row {number} of {self.title} is a second header, with the columns "
                              "in another order. Give the files one by one, not joined.")
        if any(self.header[len(row):]) or len(names) > width:
            raise Problem(f"{self.title} has {width} columns, but row {number} has {len(row)}: "
                          f"{listed(row)}. {advice}")
        return True

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)
