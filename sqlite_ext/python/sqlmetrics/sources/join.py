"""One source with the columns of another added, as when the labels lie in a second file."""

from __future__ import annotations

import sqlite3
from collections.abc import Collection, Sequence
from dataclasses import replace

from ..names import Problem, identifier, listed, look_up
from .source import Progress, Source, Table, quiet

MATCHED = identifier("has a match")


def key_of(cell: str) -> str:
    """SQL for a key as text, so that 7, '7', ' 7' and pandas's '7.0' match, but '07' does not."""
    text = f"trim({cell})"
    return (f"CASE WHEN {text} GLOB '*[0-9].0' THEN substr({text}, 1, length({text}) - 2)"
            f" ELSE nullif({text}, '') END")


class Joined(Source):
    def __init__(self, left: Source, right: Source, on: Sequence[str]) -> None:
        if not on:
            raise Problem("--join needs --on, with the columns that both sources have.")
        self.left, self.right = left, right
        self.left_keys, self.right_keys = keys_in(left, on), keys_in(right, on)
        self.added = [name for name in right.columns if name not in self.right_keys]
        self.title, self.paths = f"{left.title} with {right.title}", [*left.paths, *right.paths]
        self.columns = left.columns + [name for name in self.added if name not in left.columns]

    def load(self, connection: sqlite3.Connection, name: str, columns: Sequence[str],
             progress: Progress = quiet, as_text: Collection[str] = (),
             where: str | None = None, as_names: Collection[str] = ()) -> Table:
        columns = list(dict.fromkeys([*columns, *self.named_in(where)]))
        own = [column for column in columns if column in self.left.columns]
        added = [column for column in columns if column in self.added]
        if both := [column for column in own if column in added]:
            raise Problem(f"Both {self.left.title} and {self.right.title} have {listed(both)}. "
                          "Rename it in one, or add it to --on if it is the same in both.")
        left = self.left.load(connection, f"{name}_left", [*self.left_keys, *own], progress,
                              [*as_text, *self.left_keys], as_names=as_names)
        right = self.right.load(connection, f"{name}_right", [*self.right_keys, *added], progress,
                                [*as_text, *self.right_keys], as_names=as_names)
        self.refuse_repeats(connection, right)
        statements = self.statements(name, left, own, right, added)
        for statement in statements:
            connection.execute(statement)
        return Table(
            identifier(name), self.title,
            {**{column: left.columns[column] for column in own},
             **{column: replace(right.columns[column], texts=None) for column in added}},
            f"SQLite, with sqlmetrics loaded and the rows of {left.title} in the table {left.name} "
            f"and those of {right.title} in {right.name}",
            left.notes + right.notes + self.count_unmatched(connection, identifier(name)),
            statements=statements, matched=MATCHED)

    def statements(self, name: str, left: Table, own: Sequence[str], right: Table,
                   added: Sequence[str]) -> list[str]:
        keyed = identifier(f"{name}_keyed")
        keys = [identifier(f"key from {column}") for column in self.right_keys]
        keyed_cells = [f"{key_of(identifier(column))} AS {key}"
                       for column, key in zip(self.right_keys, keys)]
        cells = [*(f"a.{identifier(column)}" for column in own),
                 *(f"b.{identifier(column)}" for column in added),
                 f"b.{keys[0]} IS NOT NULL AS {MATCHED}"]
        tests = [f"b.{key} = {key_of('a.' + identifier(column))}"
                 for column, key in zip(self.left_keys, keys)]
        return [f"CREATE TABLE {keyed} AS SELECT "
                f"{', '.join([*keyed_cells, *map(identifier, added)])} FROM {right.name};",
                f"CREATE INDEX {identifier(name + '_keys')} ON {keyed} ({', '.join(keys)});",
                f"CREATE TABLE {identifier(name)} AS SELECT {', '.join(cells)}\n"
                f"FROM {left.name} AS a LEFT JOIN {keyed} AS b ON {' AND '.join(tests)};"]

    def refuse_repeats(self, connection: sqlite3.Connection, right: Table) -> None:
        keys = [key_of(identifier(column)) for column in self.right_keys]
        repeated = connection.execute(
            f"SELECT {', '.join(keys)} FROM {right.name}"
            f" WHERE {' AND '.join(f'{key} IS NOT NULL' for key in keys)}"
            f" GROUP BY {', '.join(keys)} HAVING count(*) > 1 LIMIT 1").fetchone()
        if repeated:
            raise Problem(f"In {right.title}, the key {listed(repeated)} of "
                          f"{listed(self.right_keys)} is repeated, so a row would count twice. "
                          "Keep one row for each key, or add a column to --on.")

    def count_unmatched(self, connection: sqlite3.Connection, table: str) -> list[str]:
        rows, matched = connection.execute(
            f"SELECT count(*), coalesce(sum({MATCHED}), 0) FROM {table}").fetchone()
        if rows and not matched:
            raise Problem(f"No row of {self.left.title} has a match in {self.right.title}. "
                          f"See whether both spell {listed(self.left_keys)} alike.")
        return [f"{rows - matched:,} of {rows:,} rows have no match in {self.right.title}, and are "
                "skipped."] if matched < rows else []


def keys_in(source: Source, on: Sequence[str]) -> list[str]:
    try:
        return list(dict.fromkeys(look_up(name, source.columns, "column") for name in on))
    except Problem as problem:
        raise Problem(f"In {source.title}: {problem}") from None
