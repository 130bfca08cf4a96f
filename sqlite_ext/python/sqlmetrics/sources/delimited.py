"""CSV, TSV and the tables that R writes."""

from __future__ import annotations

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from statistics import mode
from typing import Any

from ..names import Problem
from .copied import ROWS_AT_ONCE, Batch, CopiedSource
from .decoding import TextFile
from .grid import ROWS_SAMPLED, Grid, is_numeral, names_found, names_in
from .source import Progress, Reading

DELIMITERS = "\t;|,"  # the later, the likelier to be part of a name
CHARACTERS_SNIFFED = 1000
LONGEST_CELL = 1 << 26
ESCAPED_QUOTE = r'\"'
PLAIN_QUOTES = "If quotes are plain text in this file, add --no-quotes."


class Delimited(CopiedSource):
    def __init__(self, text: TextFile, reading: Reading, expected: Collection[str]) -> None:
        self.text, self.reading, self.decimal = text, reading, reading.decimal
        self.title, self.paths = text.name, [text.file.path]
        with text.lines() as (lines, _):
            first_lines = list(islice(lines, ROWS_SAMPLED))
        start = "".join(first_lines)
        if "\0" in start:
            raise Problem(f"{self.title} holds NUL characters, so it is damaged or is no text. "
                          "For UTF-16 with no byte-order mark, add --encoding utf-16-le or "
                          "utf-16-be.")
        csv.field_size_limit(LONGEST_CELL)
        self.delimiter = reading.delimiter or delimiter_of_header(first_lines, expected)
        self.has_backslashes = not reading.no_quotes and escapes_quotes(
            text.file.start().decode(text.encoding, "replace"), self.delimiter)
        with text.lines() as (lines, _):
            sample = self.take(self.reader(lines), ROWS_SAMPLED)
        self.grid = Grid(self.title, sample, expected, has_header=not reading.no_header)
        body = [row for row in sample[self.grid.rows_above:] if names_in(row)]
        self.has_row_names = self.lacks_name_of_row_names(body, start)
        if self.has_row_names:
            self.grid.header.insert(0, "")
        self.columns = self.grid.columns
        if len(self.columns) == 1 and expected and not names_found(self.columns, expected):
            raise Problem(f"Split at {self.delimiter!r}, {self.title} has only one column. "
                          "Name what separates its cells, as in --delimiter ';'.")
        self.width = len(names_in(self.grid.header))
        self.numeric = [position for position, cells in enumerate(zip(*body))
                        if position < self.width and 2 * sum(map(is_numeral, cells)) > len(cells)]

    def reader(self, lines: Iterator[str]) -> Any:
        if self.has_backslashes:  # csv's escapechar would also take those of a path
            lines = (line.replace(ESCAPED_QUOTE, '""') for line in lines)
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True,
                          quoting=csv.QUOTE_NONE if self.reading.no_quotes else csv.QUOTE_MINIMAL)

    def take(self, reader: Any, count: int) -> list[list[str]]:
        try:
            return list(islice(reader, count))
        except csv.Error as error:
            raise Problem(f"At line {reader.line_num}, {self.title} is not valid CSV: {error}. "
                          f"Look for a quote that is not closed. {PLAIN_QUOTES}") from None

    def lacks_name_of_row_names(self, body: Sequence[list[str]], start: str) -> bool:
        """R's write.table starts each row with a name of its own, and the header with none.

        Decimal commas between commas also make a cell too many, so there R's quotes must show.
        """
        return ({len(row) for row in body} == {len(self.grid.header) + 1}
                and any(row[-1].strip() for row in body)
                and len({row[0] for row in body}) == len(body)
                and (self.delimiter != "," or f'\n"{body[0][0]}"' in start))

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        advice = (f"Remove a row that is no case, put quotes around a cell that holds "
                  f"{self.delimiter!r}, or name another separator with --delimiter.")
        return self.grid.batches(self.groups(progress), columns, advice)

    def groups(self, progress: Progress) -> Iterator[list[list[str]]]:
        with self.text.lines(progress) as (lines, report):
            reader = self.reader(lines)
            self.take(reader, self.grid.rows_above)
            lines_read = reader.line_num
            while rows := self.take(reader, ROWS_AT_ONCE):
                if reader.line_num - lines_read > len(rows) and not self.reading.multiline:
                    self.refuse_swallowed_rows(rows, lines_read + 1)
                yield rows
                lines_read = reader.line_num
                report()

    def refuse_swallowed_rows(self, rows: Sequence[list[str]], first_line: int) -> None:
        """Two stray quotes make one cell of all the lines between them, which is valid CSV."""
        for row in rows:
            lines = re.split(r"\r\n|\r|\n", self.delimiter.join(row))
            # One line of a true cell of several lines may share enough of its row to look like one.
            if len(lines) > 1 and sum(map(self.looks_like_a_row, lines)) >= max(2, len(lines) / 2):
                raise Problem(f"In {self.title}, a quote in line {first_line} makes one row of "
                              f"{len(lines):,} lines that look like rows. {PLAIN_QUOTES} If that "
                              "cell does hold such lines, add --multiline.")
            first_line += len(lines)

    def looks_like_a_row(self, line: str) -> bool:
        cells, width = line.split(self.delimiter), self.width
        if width == 1 or len(cells) < width or any(cells[len(self.grid.header):]):
            return False
        if not self.numeric:  # in prose, a space follows a comma
            return 2 * sum(map(bool, cells)) > width and self.delimiter + " " not in line
        return 2 * sum(is_numeral(cells[at]) for at in self.numeric) >= len(self.numeric)

    def notes(self) -> list[str]:
        row_names = (f"The header of {self.title} is one cell short, so each row's first cell was "
                     "taken for its name, as R writes it.")
        return self.text.notes + self.grid.notes + ([row_names] if self.has_row_names else [])

    def to_paste(self, name: str) -> str:
        is_plain = (self.text.encoding, self.delimiter, self.grid.rows_above) == ("utf-8", ",", 1)
        if not is_plain or self.notes() or self.reading.no_quotes or self.decimal or (
                self.has_backslashes):
            return super().to_paste(name)
        return f"the sqlite3 shell, after .load sqlmetrics and .import --csv FILE {name}"


def escapes_quotes(text: str, delimiter: str) -> bool:
    """R and Spark put a backslash before a quote in a cell. This finds one that CSV forbids."""
    mark = re.escape(delimiter)
    return ESCAPED_QUOTE in text and (delimiter == " " or bool(
        re.search(rf'(?m)(^|{mark})"[^"\n]*\\"[^"{mark}\r\n]', text)))


def delimiter_of_header(lines: Sequence[str], expected: Collection[str]) -> str:
    """The separator of the first line that has as many cells as the rows below it, unlike a title.

    Only that line is sniffed: prose, JSON and decimal commas in the rows mislead every sniffer.
    """
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    for number, line in enumerate(lines):
        may_be_from_r = line.startswith('"') or names_found(line.split(" "), expected) > 1
        candidates = DELIMITERS + " " * may_be_from_r
        try:
            delimiter = sniffer.sniff(line[:CHARACTERS_SNIFFED], candidates).delimiter
            rows = csv.reader(lines[number:], delimiter=delimiter, skipinitialspace=True,
                              escapechar="\\" if delimiter == " " else None)
            width, *below = [len(row) for row in rows if names_in(row)]
        except (csv.Error, ValueError):  # it has no separator, or no line from it on has a cell
            continue
        if width > 1 and (not below or {below[0], mode(below)} <= {width, width + 1}):
            return delimiter
    return ","
