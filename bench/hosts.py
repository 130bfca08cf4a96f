"""Both hosts, each holding the same rows in the table t(label, score, g100, g100k)."""

import ctypes
import ctypes.util
import subprocess
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import psycopg
from numpy.typing import NDArray

from tools.cluster import pg_config, throwaway_cluster
from tools.project import connect_sqlite

Columns = dict[str, NDArray[Any]]

# Serial, with everything in memory: the floor is then as low as it gets.
SERVER_SETTINGS = {"shared_buffers": "3GB", "work_mem": "1GB", "autovacuum": "off",
                   "max_parallel_workers_per_gather": "0"}
COPY_HEADER, COPY_TRAILER = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"


def make_rows(count: int) -> Columns:
    """5% positives, with distinct probabilities from a model whose AUC is about 0.86."""
    rng = np.random.default_rng(0)
    label = rng.binomial(1, 0.05, count)
    return {"label": label, "score": 1 / (1 + np.exp(-rng.normal(1.5 * label - 3.5, 1))),
            "g100": rng.integers(0, 100, count), "g100k": rng.integers(0, count // 50, count)}


class Host:
    name: str
    connection: Any
    make_table: str

    def rows(self, sql: str) -> list[Any]:
        return list(self.connection.execute(sql).fetchall())

    def value(self, sql: str) -> Any:
        return self.rows(sql)[0][0]

    def run(self, sql: str) -> None:
        self.connection.execute(sql)

    def cpu_seconds(self) -> float:
        """Used so far by the process that runs the queries."""
        return time.process_time()

    def cpu_seconds_for(self, sql: str) -> float:
        start = self.cpu_seconds()
        cursor = self.connection.execute(sql)
        if cursor.description:  # SQLite computes rows only as they are fetched
            cursor.fetchall()
        return self.cpu_seconds() - start

    def fetch(self, names: list[str], table: str = "t") -> NDArray[Any]:
        """Those columns, as one record array."""
        return np.fromiter(self.connection.execute(f"SELECT {', '.join(names)} FROM {table}"),
                           [(name, "f8") for name in names])

    def settle(self, table: str) -> None:
        """Does now the work that would otherwise fall on a new table's first readers."""

    @contextmanager
    def table(self, name: str, query: str) -> Iterator[None]:
        self.run(f"{self.make_table} {name} AS {query}")
        self.settle(name)
        yield
        self.run(f"DROP TABLE {name}")


class SQLite(Host):
    name = "SQLite"
    make_table = "CREATE TABLE"

    def __init__(self, columns: Columns) -> None:
        self.connection = connect_sqlite()
        self.run("CREATE TABLE t (label integer, score real, g100 integer, g100k integer)")
        self.run("BEGIN")
        self.connection.executemany("INSERT INTO t VALUES (?, ?, ?, ?)",
                                    zip(*(column.tolist() for column in columns.values())))
        self.run("COMMIT")

    def peak_bytes(self, sql: str) -> int:
        """The most that a query adds to SQLite's heap; 0 if Python has its own copy of SQLite."""
        library = ctypes.CDLL(ctypes.util.find_library("sqlite3"))
        library.sqlite3_memory_highwater.restype = ctypes.c_int64
        library.sqlite3_memory_highwater(1)
        before: int = library.sqlite3_memory_highwater(0)
        self.rows(sql)
        after: int = library.sqlite3_memory_highwater(0)
        return after - before


class Postgres(Host):
    name = "PostgreSQL"
    make_table = "CREATE UNLOGGED TABLE"

    def __init__(self, dsn: str, columns: Columns) -> None:
        self.dsn = dsn
        self.connection = psycopg.connect(dsn, autocommit=True, prepare_threshold=None)
        self.run("CREATE EXTENSION sqlmetrics; CREATE EXTENSION pg_prewarm")
        self.run("CREATE UNLOGGED TABLE t (label int, score float8, g100 int, g100k int)")
        with self.connection.cursor().copy("COPY t FROM STDIN (FORMAT binary)") as copy:
            copy.write(COPY_HEADER)
            for start in range(0, len(columns["label"]), 4096):
                copy.write(binary_rows({k: v[start:start + 4096] for k, v in columns.items()}))
            copy.write(COPY_TRAILER)
        self.settle("t")

    def cpu_seconds(self) -> float:
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.connection.info.backend_pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)

    def fetch(self, names: list[str], table: str = "t") -> NDArray[Any]:
        """Through binary COPY, which is several times quicker than a driver's rows."""
        copy = f"COPY {table} ({', '.join(names)}) TO STDOUT (FORMAT binary)"
        data = subprocess.check_output([pg_config("bindir") / "psql", "-X", self.dsn, "-c", copy])
        return np.frombuffer(data[len(COPY_HEADER):-len(COPY_TRAILER)], binary_layout(names))

    def settle(self, table: str) -> None:
        self.run(f"VACUUM (FREEZE, ANALYZE) {table}")
        # A scan alone would leave a large table outside the shared buffers, and a small one inside.
        self.run(f"SELECT pg_prewarm('{table}')")


def binary_layout(names: Iterable[str]) -> list[tuple[str, str]]:
    """A row as COPY's binary format has it: a count of fields, then each one's size and value."""
    layout = [("count", ">i2")]
    for name in names:
        layout += [(f"{name}_size", ">i4"), (name, ">f8" if name.startswith("score") else ">i4")]
    return layout


def binary_rows(columns: Columns) -> bytes:
    rows = np.empty(len(columns["label"]), binary_layout(columns))
    rows["count"] = len(columns)
    for name, column in columns.items():
        rows[f"{name}_size"], rows[name] = rows.dtype[name].itemsize, column
    return rows.tobytes()


@contextmanager
def open_hosts(columns: Columns, names: list[str]) -> Iterator[list[Host]]:
    hosts: list[Host] = [SQLite(columns)] if "sqlite" in names else []
    if "postgres" not in names:
        yield hosts
        return
    with throwaway_cluster(SERVER_SETTINGS) as cluster:
        yield [*hosts, Postgres(cluster.dsn(), columns)]
