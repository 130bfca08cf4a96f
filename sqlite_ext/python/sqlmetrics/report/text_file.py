"""The chosen columns of a CSV or TSV file. Cells stay text, which the extension reads."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from operator import itemgetter
from typing import BinaryIO

import charset_normalizer
import clevercsv

from .request import Problem, Request, folded, listed

# Given every code page, the library takes a few accents among numbers for Baltic or Chinese.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
DELIMITERS = [",", ";", "\t", "|"]
BYTES_SAMPLED = 1 << 22
LINES_SAMPLED = 60
LONGEST_CELL = 1 << 26
ROWS_AT_ONCE = 500
NAME_THE_ENCODING = "Name its encoding, as in --encoding cp1251, shift_jis or utf-16-le."


def encoding_of(file: BinaryIO) -> str:
    sample = file.read(BYTES_SAMPLED)
    while not sample[-1:].isascii() and (more := file.read(2)):  # end on a whole character
        sample += more
    file.seek(0)
    match = charset_normalizer.from_bytes(sample, cp_isolation=ENCODINGS, threshold=1).best()
    if match is None:
        raise Problem(f"The file is not UTF-8, UTF-16 or Windows-1252 text. {NAME_THE_ENCODING}")
    return str(match.encoding)


class TextFile:
    def __init__(self, file: BinaryIO, request: Request, encoding: str | None,
                 delimiter: str | None, has_quotes: bool) -> None:
        self.encoding = encoding or encoding_of(file)
        self.notes = (["The file was read as Windows-1252. If names look wrong, use --encoding."]
                      if self.encoding == "cp1252" and not encoding else [])
        self.text = io.TextIOWrapper(file, self.encoding, newline="")
        lines = [line.lstrip("\ufeff") for line in islice(self.text, LINES_SAMPLED)]
        sample = "".join(lines)
        if not sample.strip():
            raise Problem("The file is empty.")
        if "\0" in sample:
            raise Problem("The file holds NUL characters, so it is damaged or is no text. "
                          "For UTF-16 with no byte-order mark, add --encoding utf-16-le.")
        if delimiter is None:
            dialect = clevercsv.Detector().detect(sample[:1 << 14], delimiters=DELIMITERS)
            delimiter = dialect and dialect.delimiter or ","
        self.delimiter = delimiter
        csv.field_size_limit(LONGEST_CELL)
        self.records = self.parse(chain(lines, self.text), has_quotes)
        self.rows_read = self.lines_read = 0
        self.header = self.find_header(request)
        self.columns = [name for name in self.header if name]
        self.is_plain = (self.encoding, delimiter, self.rows_read) == ("utf_8", ",", 1)

    def parse(self, lines: Iterator[str], has_quotes: bool) -> Iterator[list[str]]:
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True,
                            quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE)
        try:
            yield from reader
        except csv.Error as error:
            raise Problem(f"At line {reader.line_num} the file is not valid CSV: {error}. Look for "
                          "a quote that is not closed. If quotes are plain text in this file, add "
                          "--no-quotes.") from None
        self.lines_read = reader.line_num

    def find_header(self, request: Request) -> list[str]:
        """The first row with the names that were asked for, so that a title above it is passed.

        Failing that, the likeliest row, whose names the error will list.
        """
        wanted = {folded(name) for name in request.columns}
        passed = []
        for row in islice(self.records, LINES_SAMPLED):
            self.rows_read += 1
            row = [cell.strip() for cell in row]
            if wanted <= set(map(folded, row)):
                return row
            passed.append(row)
        likeliest = max(passed, key=lambda row: (len(wanted & set(map(folded, row))),
                                                 sum(map(bool, row))))
        if sum(map(bool, likeliest)) < 2:
            raise Problem(f"Split at {self.delimiter!r}, the file has only one column. "
                          "Name what separates its cells, as in --delimiter ';'.")
        return likeliest

    def batches(self, names: Sequence[str]) -> Iterator[list[Sequence[object]]]:
        pick = itemgetter(*map(self.header.index, names))
        while rows := list(islice(self.records, ROWS_AT_ONCE)):
            first, self.rows_read = self.rows_read + 1, self.rows_read + len(rows)
            if set(map(len, rows)) != {len(self.header)} or not all(map(any, rows)):
                rows = [row for number, row in enumerate(rows, first) if self.has_data(row, number)]
            yield list(map(pick, rows))
        # Many programs write TSV with no quoting. Two stray quotes then hide the rows between them.
        if self.delimiter == "\t" and self.lines_read > self.rows_read:
            self.notes.append(f"Quotes join {self.lines_read:,} lines into {self.rows_read:,} "
                              "rows. If they are plain text in this file, add --no-quotes.")

    def has_data(self, row: list[str], number: int) -> bool:
        """Refuses a row whose cells may have slipped into other columns."""
        if not "".join(row).strip():
            return False
        if any(self.header[len(row):]) or "".join(row[len(self.header):]).strip():
            raise Problem(f"The header has {len(self.header)} cells, but row {number} has "
                          f"{len(row)}: {listed(row)}. Remove a row that is no case, put quotes "
                          f"around a cell that holds {self.delimiter!r}, or name another "
                          "separator with --delimiter.")
        return True
