"""A table or view of a SQLite file, which is read in place and never written."""

from __future__ import annotations

import sqlite3
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path

from .. import load
from ..names import Problem, identifier, literal
from .files import File
from .source import Column, Progress, Reading, Source, Table, choose, quiet

SIGNATURE = b"SQLite format 3\0"


def is_database(place: str) -> bool:
    return Path(place).is_file() and File(place).start(len(SIGNATURE)) == SIGNATURE


def address_of(path: Path) -> str:
    """The URI that opens the file read-only, once it is known to end with a whole page.

    SQLite notices that pages are missing, but reads the rest of a part of one as zeros.
    """
    page_size = int.from_bytes(File(str(path)).start(18)[16:], "big")
    if page_size and path.stat().st_size % (1 << 16 if page_size == 1 else page_size):
        raise Problem(f"{path.name} is cut short or compressed. Copy it again, or unpack it.")
    return f"{path.resolve().as_uri()}?mode=ro"


def attach(connection: sqlite3.Connection, path: Path, name: str) -> str:
    """Returns the name of its schema, as SQL."""
    schema = identifier(f"{name}_file" if name.lower() in ("main", "temp") else name)
    connection.execute(f"ATTACH ? AS {schema}", [address_of(path)])
    return schema


def tables_in(path: Path) -> list[str]:
    return ask(path, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
                     " AND name NOT GLOB 'sqlite_*' ORDER BY name")


def ask(path: Path, sql: str, *values: str) -> list[str]:
    try:
        with closing(sqlite3.connect(address_of(path), uri=True)) as connection:
            load(connection)  # a view may call its functions
            return [name for name, in connection.execute(sql, values)]
    except sqlite3.Error as error:
        raise Problem(f"The SQLite file {path.name} cannot be read: {error}.") from None


class SqliteTable(Source):
    def __init__(self, file: File, reading: Reading) -> None:
        self.file, self.paths = file, [file.path]
        self.table = choose(reading.table, tables_in(file.path), "table")
        self.title = f"{self.table} in {file.name}"
        self.columns = ask(file.path, "SELECT name FROM pragma_table_xinfo(?)", self.table)

    def load(self, connection: sqlite3.Connection, name: str, columns: Sequence[str],
             progress: Progress = quiet, as_text: Collection[str] = (),
             where: str | None = None, as_names: Collection[str] = ()) -> Table:
        schema = attach(connection, self.file.path, name)
        return Table(f"{schema}.{identifier(self.table)}", self.title,
                     {column: Column(column) for column in [*columns, *self.named_in(where)]},
                     statements=[f"ATTACH {literal(str(self.file.path))} AS {schema};"])
