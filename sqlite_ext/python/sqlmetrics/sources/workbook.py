"""A sheet of an .xlsx workbook, with the values that were saved for its formulas."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

import openpyxl

from ..names import Problem
from .copied import ROWS_AT_ONCE, Batch, CopiedSource
from .files import File
from .grid import ROWS_SAMPLED, Grid, Row, names_found, names_in
from .source import Progress, Reading, choose


class Workbook(CopiedSource):
    def __init__(self, file: File, reading: Reading, expected: Collection[str]) -> None:
        self.file, self.decimal, self.paths = file, reading.decimal, [file.path]
        with self.book() as book:
            samples = {sheet.title: list(islice(rows_of(sheet), ROWS_SAMPLED))
                       for sheet in book.worksheets
                       if reading.table or sheet.sheet_state == "visible"}
        filled = [name for name, rows in samples.items() if any(map(names_in, rows))]
        fitting = [name for name in filled if not reading.table
                   and any(names_found(row, expected) > 1 for row in samples[name])]
        self.sheet = choose(reading.table, fitting or filled or list(samples), "sheet")
        self.title = f"{self.sheet} in {file.name}"
        self.grid = Grid(self.title, samples[self.sheet], expected, not reading.no_header)
        self.columns = self.grid.columns

    @contextmanager
    def book(self) -> Iterator[Any]:
        with self.file.open() as (stream, _), warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # of styles that it cannot keep
            try:
                book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
                with closing(book):
                    yield book
            except (Problem, MemoryError):
                raise
            except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
                raise Problem(f"{self.file.name} is damaged, or is an archive and no .xlsx "
                              f"workbook ({error}). Save it as CSV, or unpack it.") from None

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        return self.grid.batches(self.groups(progress), columns, advice="")

    def groups(self, progress: Progress) -> Iterator[Sequence[Row]]:
        width, rows_read = len(self.grid.header), self.grid.rows_above
        with self.book() as book:
            total = book[self.sheet].max_row or 0
            # A cell cannot slip into another column here, so one beside the table does no harm.
            rows = ([*row[:width], *[""] * (width - len(row))]
                    for row in islice(rows_of(book[self.sheet]), rows_read, None))
            while some := list(islice(rows, ROWS_AT_ONCE)):
                yield some
                rows_read += len(some)
                progress(rows_read, total)

    def notes(self) -> list[str]:
        return self.grid.notes


def rows_of(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state too small a size, which would hide rows
    for row in sheet.iter_rows(values_only=True):
        yield ["" if cell is None else cell for cell in row]
