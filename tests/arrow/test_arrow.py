"""Parquet, Arrow, Polars and a new pandas, which Debian lacks. `make test-arrow` fetches them."""

import datetime
import decimal
import uuid

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sqlite_ext.python import sqlmetrics
from sqlite_ext.python.sqlmetrics.names import Problem
from sqlite_ext.python.sqlmetrics.sources import Reading, open_source, workspace
from tools.project import SQLITE_LIBRARY

ID = "12345678-1234-5678-1234-567812345678"
NOON = datetime.datetime(2025, 1, 6, 12, 30)
# Each column's first cell, its type, and how it is stored. The second cell is missing.
COLUMNS = {
    "flag": (True, pa.bool_(), 1),
    "single": (0.7, pa.float32(), 0.7),
    "double": (0.1 + 0.2, pa.float64(), 0.1 + 0.2),
    "exact": (decimal.Decimal("4.500"), pa.decimal128(6, 3), 4.5),
    "count": (7, pa.uint8(), 7),
    "name": ("north", pa.dictionary(pa.int32(), pa.string()), "north"),
    "digits": ("65", pa.string(), 65),
    "day": (NOON.date(), pa.date32(), "2025-01-06"),
    "moment": (NOON, pa.timestamp("ns"), "2025-01-06 12:30:00"),
    "zoned": (NOON, pa.timestamp("ms", "UTC"), "2025-01-06 12:30:00+00:00"),
    "vector": ([0.25, 0.75], pa.list_(pa.float32()), "[0.25, 0.75]"),
    "old text": (b"north", pa.binary(), "north"),
    "digest": (b"\xff\0", pa.binary(), "\\xff00"),
    "out": ({"p": 0.5}, pa.struct([("p", pa.float64())]), '{"p": 0.5}'),
}
TABLE = pa.table({name: pa.array([cell, None], kind) for name, (cell, kind, _) in COLUMNS.items()})


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlmetrics, "loadable_path", lambda: str(SQLITE_LIBRARY))
    monkeypatch.chdir(tmp_path)


def read(data, names, **options):
    with workspace() as connection:
        table = open_source(data, Reading(**options)).load(connection, "t", names)
        return connection.execute(f"SELECT * FROM {table.name}").fetchall()


def as_parquet(table):
    pq.write_table(table, "rows.parquet", row_group_size=1)
    return "rows.parquet"


FORMS = {"Parquet": as_parquet, "Arrow": lambda table: table, "Polars": pl.from_arrow,
         "a stream": pa.Table.to_reader, "lazy Polars": lambda table: pl.from_arrow(table).lazy(),
         "pandas": pa.Table.to_pandas,
         "pandas on Arrow": lambda table: table.to_pandas(types_mapper=pd.ArrowDtype)}


@pytest.mark.parametrize("form", FORMS)
def test_every_type(form):
    first, second = read(FORMS[form](TABLE), list(COLUMNS))
    assert dict(zip(COLUMNS, first)) == {name: value for name, (*_, value) in COLUMNS.items()}
    assert set(second) == {None}


@pytest.mark.parametrize("form", FORMS)
def test_nan_is_missing_and_a_decimal_mark_spoils_no_number(form):
    table = pa.table({"p": pa.array([0.125, float("nan")], pa.float32()), "sum": ["1,125", "2"]})
    assert read(FORMS[form](table), ["p", "sum"], decimal=",") == [(0.125, 1.125), (None, 2)]


@pytest.mark.parametrize("form", ["Parquet", "Arrow", "Polars"])
def test_a_field_of_a_struct(form):
    assert read(FORMS[form](TABLE), ["out.p", "count"]) == [(0.5, 7), (None, None)]


def test_types_that_only_arrow_has():
    table = pa.table({
        "id": pa.array([uuid.UUID(ID).bytes], pa.uuid()),
        "hash": pa.array([2 ** 64 - 1], pa.uint64()),
        "chances": pa.array([[("cat", 0.25)]], pa.map_(pa.string(), pa.float64())),
        "tick": pa.array([1_000_000_001], pa.timestamp("ns"))})
    assert read(as_parquet(table), table.column_names) == [
        (ID, "18446744073709551615", '{"cat": 0.25}', "1970-01-01 00:00:01")]


def test_a_lazy_frame_that_fails():
    with pytest.raises(Problem, match="Polars frame cannot be read"):
        open_source(pl.LazyFrame({"a": [1]}).select("b"))


def test_a_partitioned_folder():
    pq.write_to_dataset(pa.table({"p": [0.25, 0.5], "day": ["2025-01-06", "2025-01-07"]}), "out",
                        partition_cols=["day"])
    assert read("out", ["day", "p"]) == [("2025-01-06", 0.25), ("2025-01-07", 0.5)]


def test_what_cannot_be_read_is_named(tmp_path):
    far = as_parquet(pa.table({"when": pa.array([2 ** 31 - 1], pa.date32())}))
    with pytest.raises(Problem, match="The column 'when' of rows.parquet"):
        read(far, ["when"])
    (tmp_path / far).write_bytes((tmp_path / far).read_bytes()[:-9])
    with pytest.raises(Problem, match="The Parquet file rows.parquet cannot be read"):
        read(far, ["when"])
