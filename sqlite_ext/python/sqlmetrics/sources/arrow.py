"""Parquet files and Arrow tables. The field b of the struct a is the column a.b."""

from __future__ import annotations

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..names import Problem
from .copied import ROWS_IN_A_SLICE, Batch, CopiedSource
from .files import File
from .source import Progress, Reading, extra


class ArrowSource(CopiedSource):
    def __init__(self, title: str, reading: Reading) -> None:
        self.title, self.decimal = title, reading.decimal
        self.arrow = extra("pyarrow", "parquet")

    def describe(self, schema: Any) -> None:
        routes = list(self.routes_in(schema, ()))
        self.columns = [".".join(route) for route in routes]
        self.routes = dict(zip(self.columns, routes))

    def routes_in(self, fields: Any, above: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for field in fields:
            yield (*above, field.name)
            if self.arrow.types.is_struct(field.type):
                yield from self.routes_in(field.type, (*above, field.name))

    @contextmanager
    def explaining(self, what: str) -> Iterator[None]:
        try:
            yield
        except (self.arrow.ArrowException, OSError, ValueError, KeyError, OverflowError) as error:
            raise Problem(f"{what} cannot be read: {error}") from None

    def converted(self, batches: Any, columns: Sequence[str], total: int,
                  progress: Progress) -> Iterator[Batch]:
        done = 0
        for batch in batches:
            yield [self.cells(batch, name) for name in columns]
            done += batch.num_rows
            progress(done, total)

    def cells(self, batch: Any, name: str) -> Sequence[Any]:
        top, *fields = self.routes[name]
        with self.explaining(f"The column {name!r} of {self.title}"):
            array = batch.column(top)
            for field in fields:
                array = array.flatten()[array.type.get_field_index(field)]
            return self.values(array)

    def values(self, array: Any) -> Sequence[Any]:
        arrow, types = self.arrow, self.arrow.types
        if types.is_dictionary(array.type):
            return self.values(array.dictionary_decode())
        if types.is_float32(array.type):  # by its shortest digits, so that 0.7 is flagged at 0.7
            array = array.cast(arrow.string()).cast(arrow.float64())
        elif getattr(array.type, "unit", None) == "ns":  # finer than Python's times
            is_moment = types.is_timestamp(array.type)
            array = array.cast(arrow.timestamp("us", array.type.tz) if is_moment
                               else arrow.string(), safe=False)
        cells: list[Any] = array.to_pylist()
        if array.type == arrow.binary(16):
            return [cell and uuid.UUID(bytes=cell) for cell in cells]
        if types.is_map(array.type):
            return [None if cell is None else dict(cell) for cell in cells]
        return cells


class Parquet(ArrowSource):
    def __init__(self, file: File, reading: Reading) -> None:
        super().__init__(file.name, reading)
        self.file, self.paths = file, [file.path]
        self.parquet = extra("pyarrow.parquet", "parquet")
        with self.opened() as content:
            self.describe(content.schema_arrow)

    @contextmanager
    def opened(self) -> Iterator[Any]:
        with self.file.open() as (stream, _), self.explaining(f"The Parquet file {self.title}"):
            yield self.parquet.ParquetFile(stream)

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        tops = list(dict.fromkeys(self.routes[name][0] for name in columns))
        with self.opened() as content:
            yield from self.converted(content.iter_batches(ROWS_IN_A_SLICE, columns=tops), columns,
                                      content.metadata.num_rows, progress)


class ArrowTable(ArrowSource):
    def __init__(self, data: Any, reading: Reading) -> None:
        super().__init__("the Arrow table", reading)
        with self.explaining("The Arrow table"):
            self.table = self.arrow.table(data)
        self.describe(self.table.schema)

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        return self.converted(self.table.to_batches(ROWS_IN_A_SLICE), columns, self.table.num_rows,
                              progress)
