"""pandas and Polars frames, read through their own methods, so that neither needs pyarrow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ..names import Problem
from .copied import ROWS_IN_A_SLICE, Batch, CopiedSource
from .source import Progress, Reading


class PandasFrame(CopiedSource):
    title = "the pandas frame"

    def __init__(self, frame: Any, reading: Reading) -> None:
        self.decimal, self.rows = reading.decimal, len(frame)
        named = [name for name in frame.index.names
                 if name is not None and name not in frame.columns]
        self.frame = frame.reset_index(named) if named else frame
        self.columns = [".".join(filter(None, map(str, name))) if isinstance(name, tuple)
                        else str(name) for name in self.frame.columns]

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        chosen = [self.frame.iloc[:, self.columns.index(name)] for name in columns]
        for start in range(0, self.rows, ROWS_IN_A_SLICE):
            yield [self.cells(series.iloc[start:start + ROWS_IN_A_SLICE]) for series in chosen]
            progress(start, self.rows)

    @staticmethod
    def cells(series: Any) -> Sequence[Any]:
        if series.dtype.kind == "f" and (size := getattr(series.dtype, "itemsize", 8)) < 8:
            # By its shortest digits, so that a float32 of 0.7 is flagged at a threshold of 0.7.
            narrow = series.to_numpy(f"f{size}", na_value=float("nan"))
            return list(map(float, narrow.astype(str)))
        return [None if is_missing else cell
                for cell, is_missing in zip(series.tolist(), series.isna().tolist())]


class PolarsFrame(CopiedSource):
    title = "the Polars frame"

    def __init__(self, frame: Any, reading: Reading) -> None:
        self.decimal = reading.decimal
        try:
            columns = frame.lazy().collect().get_columns()
        except Exception as error:  # a lazy frame runs the user's own query
            raise Problem(f"The Polars frame cannot be read: {error}") from error
        self.series = dict(self.with_fields(columns, ""))
        self.columns = list(self.series)

    def with_fields(self, columns: Sequence[Any], prefix: str) -> Iterator[tuple[str, Any]]:
        for series in columns:
            yield prefix + series.name, series
            if hasattr(series.dtype, "fields"):
                yield from self.with_fields(series.struct.unnest().get_columns(),
                                            f"{prefix}{series.name}.")

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        chosen = [self.series[name] for name in columns]
        rows = len(chosen[0])
        for start in range(0, rows, ROWS_IN_A_SLICE):
            yield [self.cells(series.slice(start, ROWS_IN_A_SLICE)) for series in chosen]
            progress(start, rows)

    @staticmethod
    def cells(series: Any) -> Sequence[Any]:
        if str(series.dtype) == "Float32":  # by its shortest digits, as for pandas
            series = series.cast(str).cast(float)
        return list(series.to_list())
