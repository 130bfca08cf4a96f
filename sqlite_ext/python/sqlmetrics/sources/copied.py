"""A source whose cells are copied into SQLite, with each column stored as numbers or as text.

The first rows decide how the columns are declared. Where a later cell overturns that, the rest is
only examined, and then the source is read a second time. So most sources are read once.
"""

from __future__ import annotations

import sqlite3
from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from ..names import Problem, identifier, listed, look_up
from .cells import VALUES_IN_A_STATEMENT, ColumnReader
from .source import Progress, Source, Table, quiet

Batch = Sequence[Sequence[Any]]  # the cells of some rows, column by column
ROWS_AT_ONCE = 500  # with more, Python's garbage collector spends a fifth of the time on them
ROWS_IN_A_SLICE = 5000  # for sources that are stored by column
BATCHES_SAMPLED = 10
MOST_COLUMNS = 2000  # SQLite's limit


class CopiedSource(Source):
    decimal: str | None = None

    @abstractmethod
    def batches(self, columns: Sequence[str], progress: Progress) -> Iterator[Batch]:
        """Reads these columns, from the first row each time that it is called."""

    def notes(self) -> list[str]:
        """What the user should know about how it was read, once it has been."""
        return []

    def to_paste(self, name: str) -> str:
        return f"SQLite, with sqlmetrics loaded and the source's rows in the table {name}"

    def load(self, connection: sqlite3.Connection, name: str, columns: Sequence[str],
             progress: Progress = quiet, as_text: Collection[str] = (),
             where: str | None = None, as_names: Collection[str] = ()) -> Table:
        columns = list(dict.fromkeys([*columns, *self.named_in(where)])) or self.columns[:1]
        self.check_storable(columns)
        readers = [ColumnReader(connection, column, self.decimal, column in as_text,
                                column in as_names) for column in columns]
        table = identifier(name)
        connection.execute("BEGIN")
        try:
            while not copy(connection, table, readers, self.batches(columns, progress)):
                connection.execute(f"DROP TABLE {table}")
        except UnicodeError as error:
            raise Problem(f"{self.title} holds text that is not Unicode: {error}.") from None
        connection.execute("COMMIT")
        return Table(table, self.title, {reader.name: reader.column() for reader in readers},
                     self.to_paste(name), self.notes())

    def check_storable(self, columns: Sequence[str]) -> None:
        if not columns:
            raise Problem(f"There are no columns in {self.title}.")
        if len(columns) > MOST_COLUMNS:
            raise Problem(f"There are {len(columns):,} columns in {self.title}, and a table holds "
                          f"{MOST_COLUMNS:,}. Name those that you need.")
        spellings: dict[bytes, str] = {}
        for column in columns:
            look_up(column, self.columns, "column")  # refuses a name that two columns have
            if "\0" in column:
                raise Problem(f"The name {column!r} holds a NUL character, which SQL cannot.")
            other = spellings.setdefault(column.encode(errors="replace").lower(), column)
            if other != column:
                raise Problem(f"{listed([other, column])} differ only in letter case, so SQL "
                              "cannot tell them apart. Rename one.")


def copy(connection: sqlite3.Connection, table: str, readers: Sequence[ColumnReader],
         batches: Iterator[Batch]) -> bool:
    """Creates and fills the table. False if a column turned out to be of another kind."""
    def read(batch: Batch) -> Batch:
        return [reader.read(cells) for reader, cells in zip(readers, batch)]

    sample = list(islice(batches, BATCHES_SAMPLED))
    for batch in sample:
        read(batch)
    declared = [reader.kind for reader in readers]
    definitions = (f"{identifier(reader.name)} {reader.kind.value}" for reader in readers)
    connection.execute(f"CREATE TABLE {table} ({', '.join(definitions)})")
    for batch in map(read, chain(sample, batches)):
        if declared == [reader.kind for reader in readers]:
            insert(connection, table, batch)
    for reader in readers:
        reader.finish()
    return declared == [reader.kind for reader in readers]


def insert(connection: sqlite3.Connection, table: str, batch: Batch) -> None:
    """With many rows in each statement, which is twice as fast as one in each."""
    width = len(batch)
    values: list[Any] = [None] * (width * len(batch[0]))
    for position, cells in enumerate(batch):
        values[position::width] = cells
    row = f"({','.join('?' * width)})"
    step = max(1, VALUES_IN_A_STATEMENT // width) * width
    for start in range(0, len(values), step):
        some = values[start:start + step]
        connection.execute(f"INSERT INTO {table} VALUES {','.join([row] * (len(some) // width))}",
                           some)
