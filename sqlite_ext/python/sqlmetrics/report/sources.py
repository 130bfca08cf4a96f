"""Makes a source a table in SQLite: its own file read-only, or a temporary copy of some columns."""

from __future__ import annotations

import importlib
import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

from .request import Problem, Request, identifier, listed, look_up

Progress = Callable[[float, float], None]  # how much is done, of how much; 0 where that is unknown
SECRET = r"(?is)://.*|:.*@.*|password\s*=.*"  # the rest of a URL or the like, even a mistyped one
COPY = "predictions"
PASTE_WITH_A_COPY = f"SQLite, with sqlmetrics loaded and the file's rows in the table {COPY}"
ROWS_FETCHED = 20_000
VALUES_IN_A_STATEMENT = 999  # the least that any SQLite allows
POSTGRES_TABLES = """
SELECT oid::regclass::text FROM pg_class
WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
  AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)' ORDER BY 1"""


@dataclass(frozen=True)
class Source:
    place: str  # a path, or a URL that may hold a password
    table: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    has_quotes: bool = True


@dataclass
class Table:
    connection: sqlite3.Connection
    name: str  # as SQL
    title: str
    request: Request
    to_paste: str  # where the queries run as they are
    postgres_name: str | None = None
    notes: list[str] = field(default_factory=list)


def open_table(source: Source, request: Request, progress: Progress) -> Table:
    if re.match(r"postgres(ql)?://", source.place):
        read = read_postgres
    elif re.search(SECRET, source.place) and not os.path.exists(source.place):
        raise Problem("The source must be a file, or a URL that starts with postgresql://.")
    elif not Path(source.place).is_file():
        raise Problem(f"{source.place!r} is a folder or a pipe. Name one file."
                      if Path(source.place).exists() else f"There is no file {source.place!r}.")
    else:
        with open(source.place, "rb") as file:
            signature = file.read(16)
        if signature.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
            raise Problem("The file is a workbook or an archive. Save it as CSV, or unpack it.")
        read = (read_sqlite if signature == b"SQLite format 3\0"
                else read_parquet if signature.startswith(b"PAR1") else read_text)
    if read is not read_text and (source.encoding or source.delimiter or request.decimal
                                  or not source.has_quotes):
        raise Problem("--encoding, --delimiter, --no-quotes and --decimal are only for text files.")
    if read in (read_text, read_parquet) and source.table:
        raise Problem("--table is only for SQLite and PostgreSQL.")
    return read(source, request, progress)


def copy_of(columns: Sequence[str], batches: Iterable[Sequence[Sequence[object]]],
            after_each: Callable[[], None]) -> sqlite3.Connection:
    connection = sqlite3.connect("")  # spills into a file that goes when it is closed
    connection.execute(f"CREATE TABLE {COPY} ({', '.join(map(identifier, columns))})")
    marks = f"({','.join('?' * len(columns))})"
    step = max(1, VALUES_IN_A_STATEMENT // len(columns))
    with connection:
        for batch in batches:
            for start in range(0, len(batch), step):  # a statement for each row is twice as slow
                rows = batch[start:start + step]
                connection.execute(f"INSERT INTO {COPY} VALUES {','.join([marks] * len(rows))}",
                                   list(chain.from_iterable(rows)))
            after_each()
    return connection


def choose_table(asked: str | None, names: Sequence[str]) -> str:
    if not names:
        raise Problem("The database has no tables.")
    if asked is None and len(names) > 1:
        raise Problem(f"Choose a table with --table. The tables are {listed(names)}.")
    return names[0] if asked is None else look_up(asked, names, "table")


def extra(module: str, name: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise Problem(f"This source needs {module.partition('.')[0]}, which the extra "
                      f"sqlmetrics[{name}] installs ({error}).") from None


def read_text(source: Source, request: Request, progress: Progress) -> Table:
    from .text_file import NAME_THE_ENCODING, TextFile

    path = Path(source.place)
    size = path.stat().st_size
    with path.open("rb") as file:
        try:
            text = TextFile(file, request, source.encoding, source.delimiter, source.has_quotes)
            request = replace(request.among(text.columns), is_text=True)
            connection = copy_of(request.columns, text.batches(request.columns),
                                 lambda: progress(file.tell(), size))
        except UnicodeError as error:
            raise Problem(f"The file cannot be decoded: {error}. {NAME_THE_ENCODING}") from None
    return Table(connection, COPY, path.name, request,
                 f"the sqlite3 shell, after .load sqlmetrics and .import --csv FILE {COPY}"
                 if text.is_plain else PASTE_WITH_A_COPY, notes=text.notes)


def read_parquet(source: Source, request: Request, progress: Progress) -> Table:
    arrow, parquet = extra("pyarrow", "parquet"), extra("pyarrow.parquet", "parquet")

    def cells(column: Any) -> Any:
        """As text, a float32 of 0.7 stays 0.7, and so is flagged at a threshold of 0.7."""
        fits = arrow.types.is_float64(column.type) or arrow.types.is_signed_integer(column.type)
        return (column if fits else column.cast(arrow.string())).to_pylist()

    try:
        file = parquet.ParquetFile(source.place)
        request = request.among(file.schema_arrow.names)
        batches = (list(zip(*(cells(batch.column(name)) for name in request.columns)))
                   for batch in file.iter_batches(ROWS_FETCHED, columns=request.columns))
        done = count(ROWS_FETCHED, ROWS_FETCHED)
        connection = copy_of(request.columns, batches,
                             lambda: progress(next(done), file.metadata.num_rows))
    except arrow.ArrowException as error:
        raise Problem(f"The Parquet file cannot be read: {error}") from None
    return Table(connection, COPY, Path(source.place).name, request, PASTE_WITH_A_COPY)


def read_sqlite(source: Source, request: Request, progress: Progress) -> Table:
    path = Path(source.place)
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    name = choose_table(source.table, [name for name, in connection.execute(
        "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
        " AND name NOT GLOB 'sqlite_*' ORDER BY name")])
    columns = [column for _, column, *_ in connection.execute(
        f"PRAGMA table_xinfo({identifier(name)})")]
    return Table(connection, f"main.{identifier(name)}", f"{name} in {path.name}",
                 request.among(columns), "the sqlite3 shell, after .load sqlmetrics")


def read_postgres(source: Source, request: Request, progress: Progress) -> Table:
    psycopg = extra("psycopg", "postgres")
    # libpq quotes what it cannot parse, and takes the rest of a password with @ or / for a host.
    malformed = Problem("The URL is not valid. Write postgresql://user:password@host:port/database,"
                        " with %40 for @, %2F for / and %25 for % inside a name or password.")
    if re.search(r"://.*[@/].*@", source.place):
        raise malformed
    try:
        settings = psycopg.conninfo.conninfo_to_dict(source.place)
    except (psycopg.Error, UnicodeError):
        raise malformed from None
    if not re.fullmatch(r"[\d,]*", settings.get("port", "")):  # user:password with no @host
        raise malformed
    try:
        with psycopg.connect(**{"connect_timeout": 10, **settings,
                                "client_encoding": "utf8"}) as server:
            server.read_only = True
            server.execute("SET LOCAL extra_float_digits = 3")  # every digit of a score
            # These names are SQL already. Quotes and the usual schema need not be typed.
            tables = {name.replace('"', ""): name for name, in server.execute(POSTGRES_TABLES)}
            asked = source.table and source.table.replace('"', "")
            if asked and asked not in tables:
                asked = asked.removeprefix("public.")
            name = tables[choose_table(asked, list(tables))]
            described = server.execute(f"SELECT * FROM {name} LIMIT 0").description
            request = request.among([column.name for column in described])
            cells = ", ".join(f"{identifier(column)}::text" for column in request.columns)
            with server.cursor("report") as rows:
                rows.execute(f"SELECT {cells} FROM {name}")
                batches = iter(partial(rows.fetchmany, ROWS_FETCHED), [])
                connection = copy_of(request.columns, batches, lambda: progress(0, 0))
            return Table(connection, COPY, f"{name} in {server.info.dbname}", request,
                         "psql, after CREATE EXTENSION sqlmetrics", postgres_name=name)
    except psycopg.Error as error:
        raise Problem(f"PostgreSQL: {str(error).strip()}") from None
