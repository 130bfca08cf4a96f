"""Runs the report's SQL, and records it in the dialect of the database where it will be pasted.

Everything runs in SQLite. Nearly all statements are the same in PostgreSQL; one that is not is
given as a function of the dialect.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Union

from .names import Problem, literal
from .sources import is_about_the_query

Row = dict[str, Any]
NO_NUMBER = "CAST(NULL AS double precision)"


@dataclass(frozen=True)
class Dialect:
    object_function: str
    exact_text: str  # of a number; SQLite's CAST keeps only 15 digits

    def json_object(self, members: Mapping[str, str]) -> str:
        pairs = (f"{literal(key)}, {value}" for key, value in members.items())
        return f"{self.object_function}({', '.join(pairs)})"


SQLITE = Dialect("json_object", "quote({})")
POSTGRES = Dialect("json_build_object", "CAST({} AS text)")
Sql = Union[str, Callable[[Dialect], str]]


def written(sql: Sql, dialect: Dialect) -> str:
    return sql if isinstance(sql, str) else sql(dialect)


def select(columns: Mapping[str, str]) -> str:
    """From each result's name to its SQL."""
    return "SELECT " + ",\n       ".join(
        sql if sql in (name, f"r.{name}", f"g.{name}") else f"{sql} AS {name}"
        for name, sql in columns.items())


def nested(query: str) -> str:
    """In brackets. Lines are not indented, since a name or a value may hold a line break."""
    return f"(\n{query}\n)"


class Refusal(Problem):
    """The extension refused a value, or met one of its limits."""

    @property
    def has_hint(self) -> bool:
        """A hint follows a semicolon, and says what to write in SQL."""
        return "; " in str(self)


class Runner:
    def __init__(self, connection: Any, dialect: Dialect, announce: Callable[[str], None]) -> None:
        self.connection, self.dialect, self.announce = connection, dialect, announce
        self.statements: list[str] = []
        self.heading = ""

    def step(self, heading: str) -> None:
        self.announce(heading)
        self.heading = f"-- {heading}\n"

    def fetch(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        """Not recorded: for looking at the data, in order to write the queries."""
        try:
            cursor = self.connection.execute(sql, parameters)
            names = [column[0] for column in cursor.description or []]
            return [dict(zip(names, row)) for row in cursor]
        except self.connection.Error as error:
            # The extension's messages start with the function's name, and SQLite's own never do.
            refused = re.match(r"\w+: (.*)", str(error), re.DOTALL)
            if refused and is_about_the_query(error):
                raise Refusal(refused[1]) from None
            raise

    def values(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """The first column of `fetch`."""
        return [next(iter(row.values())) for row in self.fetch(sql, parameters)]

    def refusal(self, sql: str, parameters: Sequence[object] = ()) -> str | None:
        """Why the extension refuses a value in this query, if it does."""
        try:
            self.fetch(sql, parameters)
        except Refusal as refusal:
            return str(refusal)
        return None

    def __call__(self, sql: Sql, run_as: str | None = None) -> list[Row]:
        """Runs and records it. `run_as` is a quicker way to the same rows."""
        rows = self.fetch(run_as or written(sql, SQLITE))
        self.statements.append(f"{self.heading}{written(sql, self.dialect)};")
        self.heading = ""
        return rows

    def store(self, table: str, queries: Sequence[Sql]) -> None:
        """Keeps the queries' rows in a new temporary table. One at a time bounds the memory."""
        def into(start: str, query: Sql) -> None:
            self(lambda dialect: f"{start}\n{written(query, dialect)}")

        for place, query in enumerate(queries):
            into(f"INSERT INTO {table}" if place else f"CREATE TEMP TABLE {table} AS", query)

    def keep(self, table: str, queries: Sequence[Sql]) -> list[Row]:
        """As `store`, and returns the rows."""
        self.store(table, queries)
        return self(f"SELECT * FROM {table}")
