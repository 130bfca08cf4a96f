"""`sqlmetrics query`: any SQL on files, each of which is a table named by its stem."""

from __future__ import annotations

import argparse
import csv
import json
import math
import os
import re
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from .names import Problem, identifier, listed
from .render import printable
from .sources import (Column, Kind, Progress, Reading, Source, Table, is_about_the_query,
                      open_source, quiet, workspace)
from .sources.opening import without_table
from .sources.options import add_reading_options, reading_of
from .sources.sqlite_file import attach, is_database, tables_in

ABOUT = "Run any SQL on files, with all the functions of sqlmetrics."
EXAMPLE = 'Example: sqlmetrics query "SELECT plan, roc_auc(y, score) FROM run GROUP BY 1" run.csv'
# SQL that reads columns without naming them. A product also matches, which only costs time.
READS_EVERY_COLUMN = re.compile(r"(?i)(?<!count\()\*|natural|pragma")
EXPLAINS = re.compile(r"(?i)(\s|--.*\n)*explain\b")
# A spreadsheet runs such a cell as a formula, unless it is a plain number.
FORMULA = re.compile(r"(?![-+][\d.,]+\Z)(\s*[-+=@]|[\t\r])")
AMOUNT = re.compile(r"\W{0,3}\d[\d.,/ ]*\D{0,6}")  # such as $12, 7 kg or 31/01/2025
CELLS_SAMPLED = 100
TRUTHS = {"true", "false"}
QUOTED_TRUTH = re.compile(r"(?i)'(true|false)'")
# A name in double quotes, or else something in which a quote starts no name.
QUOTED = re.compile(r"""(?s)"((?:""|[^"])*)"|'[^']*'|`[^`]*`|\[[^]]*\]|--[^\n]*|/\*.*?\*/""")

Rows = Iterable[Sequence[object]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLE
    parser.add_argument("sql", metavar="SQL", help="one statement, in SQLite's dialect")
    parser.add_argument("files", metavar="FILE", nargs="*",
                        help="any source of the report; run.csv is the table run, and - is stdin")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--json", action="store_true", help="print a list of objects")
    instead("--csv", action="store_true", help="print CSV that is safe to open in a spreadsheet")
    add_reading_options(parser)


def run(options: argparse.Namespace, progress: Progress = quiet) -> Callable[[], None]:
    """Reads the files and starts the query. Returns the function that prints its rows."""
    if os.path.exists(options.sql):
        raise Problem(f"The SQL comes first, and then the files. {EXAMPLE}")
    write = write_json if options.json else write_csv if options.csv else write_table
    with ExitStack() as stack:
        connection = stack.enter_context(workspace())
        sources, tables = load_files(connection, options.files, reading_of(options), options.sql,
                                     progress)
        read = columns_read(connection, options.sql, sources)
        for table in tables:
            for column in table.columns.values():
                if column.why_text and (table.name, column.name) in read:
                    check_text(connection, table, column)
        stack.enter_context(as_problem())
        cursor = connection.execute(options.sql)
        until_printed = stack.pop_all()

    def show() -> None:
        with until_printed:
            for note in (note for table in tables for note in table.notes):
                print(f"sqlmetrics: {printable(note)}", file=sys.stderr)
            write([name for name, *_ in cursor.description or []], cursor)
            sys.stdout.flush()
    return show


def table_name(place: str, table: str | None) -> str:
    if "://" in place:
        return (table or "rows").rpartition(".")[2].strip('"')
    if place == "-":
        return "stdin"
    path = Path(place)
    return table or (path.resolve().name if path.is_dir()
                     else Path(path.name.removesuffix(".gz")).stem)


def load_files(connection: sqlite3.Connection, places: Sequence[str], reading: Reading, sql: str,
               progress: Progress) -> tuple[dict[str, Source], list[Table]]:
    sources: dict[str, Source] = {}
    tables, names = [], set()
    reading = replace(reading, is_shared=len(places) > 1)
    for place in places:
        path, own = without_table(place, reading)
        name = table_name(path, own.table if path != place or "://" in path else None)
        if name.lower() in names:
            raise Problem(f"Two files would both be the table {name!r}. Rename one, or give their "
                          "folder if they are parts of one table.")
        names.add(name.lower())
        if is_database(path) and not own.table and len(tables_in(Path(path))) > 1:
            attach(connection, Path(path), name)
            continue
        source = sources[name] = open_source(place, reading)
        columns = source.columns if READS_EVERY_COLUMN.search(sql) else source.named_in(sql)
        tables.append(table := source.load(connection, name, columns, progress))
        if table.name != identifier(name):  # it is read in place, under a name of its own
            connection.execute(f"CREATE TEMP VIEW {identifier(name)} AS SELECT * FROM {table.name}")
    if not (QUOTED_TRUTH.search(sql) or has_truths_among_words(connection, tables)):
        for table in tables:
            store_truths_as_numbers(connection, table)
    return sources, tables


def holds_truths(column: Column) -> bool:
    """As pandas, R and spreadsheets write them."""
    texts = {text.lower() for text in column.texts or ()} - {"na"}
    return bool(texts) and texts <= TRUTHS


def has_truths_among_words(connection: sqlite3.Connection, tables: Sequence[Table]) -> bool:
    """The query may compare such a column with one of only truths, which must then stay text."""
    columns = [(table, column) for table in tables for column in table.columns.values()]
    return any(holds_truths(column) for _, column in columns) and any(
        connection.execute(f"SELECT 1 FROM {table.name} WHERE lower({identifier(column.name)}) "
                           "IN ('true', 'false')").fetchone()
        for table, column in columns if not (column.is_number or holds_truths(column)))


def store_truths_as_numbers(connection: sqlite3.Connection, table: Table) -> None:
    """SQL takes the text 'True' for 0, so their mean would be 0 and no row would meet them."""
    truths = [name for name, column in table.columns.items() if holds_truths(column)]
    if not truths:
        return
    cells = (f"CAST(as_label({identifier(name)}) AS integer) AS {identifier(name)}"
             if name in truths else identifier(name) for name in table.columns)
    connection.execute(f"CREATE TEMP TABLE {table.name} AS "
                       f"SELECT {', '.join(cells)} FROM main.{table.name}")
    table.columns.update({name: Column(name, Kind.INTEGER) for name in truths})


def with_strict_names(sql: str) -> str:
    """SQLite takes a misspelt name in double quotes for text, but not one in backticks."""
    return QUOTED.sub(lambda found: found[0] if found[1] is None else
                      "`" + found[1].replace('""', '"').replace("`", "``") + "`", sql)


def columns_read(connection: sqlite3.Connection, sql: str, sources: dict[str, Source]
                 ) -> set[tuple[str, str]]:
    """Compiles the query, and gives each table and column that SQLite finds it to read."""
    found = set()

    def authorize(action: int, table: str | None, column: str | None, *_: object) -> int:
        if action == sqlite3.SQLITE_READ and table and column:
            found.add((identifier(table), column))
        return sqlite3.SQLITE_OK

    connection.set_authorizer(authorize)
    explained = sql if EXPLAINS.match(sql) else f"EXPLAIN {sql}"
    advice = [f"The table {identifier(name)} has {listed(source.columns)}."
              for name, source in sources.items()]
    with as_problem(*advice):
        connection.execute(explained).close()
    with as_problem("Text goes in single quotes.", *advice):
        connection.execute(with_strict_names(explained)).close()
    return found


def check_text(connection: sqlite3.Connection, table: Table, column: Column) -> None:
    """SQL would compare and add numbers that had to stay text as text, and say nothing."""
    if column.is_ambiguous:
        raise Problem(f"In the column {column.name!r}, {column.why_text}")
    name = identifier(column.name)
    cells = [cell for cell, in connection.execute(
        f"SELECT {name} FROM {table.name} WHERE {name} IS NOT NULL LIMIT {CELLS_SAMPLED}")]
    if holds_truths(column):
        table.notes.append(f"The column {column.name!r} stays text, since true or false is text "
                           f"elsewhere. To add it up, write as_label({name}).")
    elif 2 * sum(bool(AMOUNT.fullmatch(cell)) for cell in cells) > len(cells):
        table.notes.append(f"The column {column.name!r} is text, since {column.why_text}. SQL does "
                           "not compare, sort or add it as numbers.")


@contextmanager
def as_problem(*advice: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, sqlite3.Warning) as error:
        if isinstance(error, sqlite3.Error) and not is_about_the_query(error):
            raise
        raise Problem(". ".join([str(error).rstrip("."), " ".join(advice)]).strip()) from None


def as_text(value: object) -> str:
    if isinstance(value, float):
        return json.dumps(value).removesuffix(".0")
    if isinstance(value, bytes):
        return "\\x" + value.hex()
    return "" if value is None else str(value)


def write_table(names: Sequence[str], rows: Rows) -> None:
    from rich.cells import cell_len

    rows = list(rows)
    if len(names) == len(rows) == 1 and (picture := as_text(rows[0][0])).startswith("<svg"):
        print("\n".join(map(printable, picture.splitlines())))  # alone, to be sent to a file
        return
    columns = []
    for name, *values in zip(names, *rows):
        cells = [printable(as_text(value)) for value in (name, *values)]
        width = max(map(cell_len, cells))
        has_text = any(isinstance(value, (str, bytes)) for value in values)
        pad = str.ljust if has_text else str.rjust
        columns.append([pad(cell, width + len(cell) - cell_len(cell)) for cell in cells])
    for line in zip(*columns):
        print("  ".join(line).rstrip())


def write_json(names: Sequence[str], rows: Rows) -> None:
    def plain(value: object) -> object:
        """JSON has no bytes and no infinity, so those are text."""
        fits = not isinstance(value, bytes) and value not in (math.inf, -math.inf)
        return value if fits else as_text(value)

    if repeated := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        raise Problem(f"The result has more than one column {listed(repeated)}. Name each with AS.")
    before = "[\n"
    for row in rows:
        print(before, json.dumps(dict(zip(names, map(plain, row)))), end="")
        before = ",\n"
    print("[]" if before == "[\n" else "\n]")


def write_csv(names: Sequence[str], rows: Rows) -> None:
    def inert(value: object) -> str:
        text = as_text(value)
        if sys.stdout.isatty():
            text = printable(text)
        return "'" + text if isinstance(value, str) and FORMULA.match(text) else text

    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # the writer ends its own lines
    writer = csv.writer(sys.stdout)
    writer.writerow(map(inert, names))
    writer.writerows(map(inert, row) for row in rows)
