"""A table or view on a PostgreSQL server, which needs no extension and is only read."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from ..names import Problem, folded, identifier
from .copied import Batch, CopiedSource
from .source import Progress, Reading, Table, choose, extra, quiet

ROWS_FETCHED = 20_000
# Every digit of a score, and dates that do not depend on how the server likes them.
SETTINGS = "SET LOCAL extra_float_digits = 3; SET LOCAL DateStyle = ISO"
TABLES = """
SELECT nspname, relname, pg_table_is_visible(c.oid), format('%I.%I', nspname, relname)
FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND nspname !~ '^(pg_|information_schema$)'
ORDER BY 1, 2"""
TYPE_NAMES = "SELECT format_type(type, NULL) FROM unnest(%s::oid[]) AS type"
NUMBER_TYPES = {"smallint", "integer", "bigint", "real", "double precision", "numeric"}


class PostgresTable(CopiedSource):
    decimal = "."

    def __init__(self, url: str, reading: Reading) -> None:
        self.psycopg = extra("psycopg", "postgres")
        self.settings = self.parse(url)
        self.where: str | None = None
        with self.session() as server:
            shown, self.table = choose_table(reading.table, server.execute(TABLES).fetchall())
            self.title = f"{shown} in {server.info.dbname}"
            described = server.execute(f"SELECT * FROM {self.table} LIMIT 0").description
            types = server.execute(TYPE_NAMES, [[column.type_code for column in described]])
            self.types = {column.name: name for column, (name,) in zip(described, types)}
        self.columns = list(self.types)

    def parse(self, url: str) -> dict[str, Any]:
        # libpq quotes what it cannot parse, and takes what follows a password's @ or / for a host.
        malformed = Problem("The URL is not valid. Write postgresql://user:password@host:port/"
                            "database, with %40 for @, %2F for /, %23 for # and %25 for % inside a "
                            "name or password.")
        if re.search(r"://.*[@/].*@", url):
            raise malformed
        try:
            settings = self.psycopg.conninfo.conninfo_to_dict(url)
        except (self.psycopg.Error, UnicodeError):
            raise malformed from None
        if not re.fullmatch(r"[\d,]*", settings.get("port", "")):  # user:password with no @host
            raise malformed
        return {"connect_timeout": 10, **settings, "client_encoding": "utf8"}

    @contextmanager
    def session(self) -> Iterator[Any]:
        try:
            with self.psycopg.connect(**self.settings) as server:
                server.read_only = True
                server.execute(SETTINGS)
                yield server
        except self.psycopg.Error as error:
            raise Problem(f"PostgreSQL: {str(error).strip()}") from None

    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        cells = ", ".join(f"to_json({identifier(name)})::text" if self.types[name].endswith("[]")
                          else f"{identifier(name)}::text" for name in columns)
        where = f" WHERE ({self.where}\n)" if self.where else ""
        with self.session() as server, server.cursor("rows") as cursor:
            cursor.execute(f"SELECT {cells} FROM {self.table}{where}")
            while rows := cursor.fetchmany(ROWS_FETCHED):
                yield list(zip(*rows))
                progress(0, 0)

    def load(self, connection: sqlite3.Connection, name: str, columns: Sequence[str],
             progress: Progress = quiet, as_text: Collection[str] = (),
             where: str | None = None, as_names: Collection[str] = ()) -> Table:
        self.where = where
        others = [column for column in self.columns if self.types[column] not in NUMBER_TYPES]
        table = super().load(connection, name, columns, progress, others)
        typed = {column.name: replace(column, postgres_type=self.types[column.name])
                 for column in table.columns.values()}
        return replace(table, columns=typed, postgres_name=self.table, is_filtered=bool(where),
                       to_paste="psql, after CREATE EXTENSION sqlmetrics")


def choose_table(asked: str | None, tables: Sequence[tuple[str, str, bool, str]]
                 ) -> tuple[str, str]:
    """The table's name as it is shown, and as SQL. With no schema, it is on the search path."""
    qualified = {f"{schema}.{name}": sql for schema, name, _, sql in tables}
    short = {name if is_visible else f"{schema}.{name}": sql
             for schema, name, is_visible, sql in tables}
    asked = asked and asked.replace('"', "")  # quotes need not be typed
    names = qualified if asked and folded(asked) in map(folded, qualified) else short
    shown = choose(asked, list(names), "table")
    return shown, names[shown]
