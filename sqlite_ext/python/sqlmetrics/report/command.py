"""The `sqlmetrics` command."""

from __future__ import annotations

import argparse
import json
import math
import os
import re
import sqlite3
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NoReturn

from .. import load
from .queries import Report, for_postgres, make_report
from .request import Problem, Request
from .sources import SECRET, Progress, Source, Table, open_table

INTERRUPTED = 130
STEPS_BETWEEN_SIGNALS = 1000


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """A misplaced URL would be quoted, with its password."""
        cause, colon, quoted = message.partition(": ")
        super().error(cause + colon + re.sub(SECRET, "...", quoted))


def delimiter(text: str) -> str:
    if text in ("tab", r"\t"):
        return "\t"
    if len(text) != 1 or text in '"\r\n':
        raise argparse.ArgumentTypeError("give one character, or the word tab")
    return text


def encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return name


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(prog="sqlmetrics", description="Model-evaluation metrics, computed in SQL.")
    about = "Evaluate a binary model's scores, overall and by segment."
    report = parser.add_subparsers(dest="command", required=True).add_parser(
        "report", help=about, description=about,
        usage="%(prog)s SOURCE --label COLUMN --score COLUMN [options]",
        epilog="Example: sqlmetrics report predictions.csv --label churned --score p "
               "--by region plan --html report.html")
    add = report.add_argument
    add("source", metavar="SOURCE",
        help="a CSV, TSV, Parquet or SQLite file, or a postgresql:// URL")
    add("--label", metavar="COLUMN", required=True, help="the truth: 0 or 1, true or false")
    add("--score", metavar="COLUMN", required=True, action="append",
        help="higher means more likely positive; give a second to compare it with the first")
    add("--positive", metavar="VALUE", help="the positive label, where labels are not 0 and 1")
    add("--by", metavar="COLUMN", nargs="+", action="extend", default=[],
        help="columns whose values, or ranges of numbers, are the segments")
    add("--by-code", metavar="COLUMN", nargs="+", action="extend", default=[],
        help="as --by, but each number is a segment of its own, as for a shop's id")
    add("--threshold", metavar="T", help="flag scores of T or more; by default, the best F1's")
    add("--table", metavar="NAME", help="a table or view, where the database has several")
    add("--html", metavar="FILE", type=Path, help="also write a page with curves and gains")
    instead = report.add_mutually_exclusive_group().add_argument
    instead("--json", action="store_true", help="print JSON in place of the tables")
    instead("--sql", action="store_true", help="print the queries in place of the tables")
    text = report.add_argument_group("where a CSV file is ambiguous").add_argument
    text("--encoding", metavar="NAME", type=encoding, help="such as cp1251 or shift_jis")
    text("--delimiter", metavar="CHARACTER", type=delimiter, help="such as ';' or tab")
    text("--no-quotes", action="store_true", help="quotes are plain text, and enclose no cell")
    text("--decimal", metavar="MARK", choices=[",", "."],
         help="the decimal mark, a comma or a point; the other one then groups thousands")
    return parser.parse_args(arguments)


@contextmanager
def progress_bar() -> Iterator[tuple[Progress, Callable[[str], None]]]:
    """Gives a function for how far the reading is, and one for the name of each later step."""
    if not sys.stderr.isatty():
        yield lambda done, total: None, lambda step: None
        return
    from rich import console, progress

    with progress.Progress(progress.TextColumn("{task.description}"), progress.BarColumn(),
                           progress.TaskProgressColumn(), progress.TimeElapsedColumn(),
                           console=console.Console(stderr=True), transient=True) as bar:
        reading = bar.add_task("Reading", total=None)
        working = bar.add_task("", total=None, visible=False)

        def announce(step: str) -> None:
            bar.update(reading, visible=False)
            bar.update(working, description=step, visible=True)

        yield lambda done, total: bar.update(reading, completed=done, total=total or None), announce


def as_json(report: Report) -> str:
    def finite(value: object) -> object:
        """JSON has no infinity, so that is the text "Infinity"."""
        return json.dumps(value) if isinstance(value, float) and math.isinf(value) else value

    tables = {name: [{key: finite(value) for key, value in row.items()}
                     for row in getattr(report, name)]
              for name in ("overall", "segments", "weak_segments", "comparisons", "gains")}
    chosen_by = "max_f1" if report.request.threshold is None else "user"
    return json.dumps({"source": report.title, "label": report.request.label,
                       "threshold_chosen_by": chosen_by, "notes": report.notes, **tables}, indent=2)


def as_sql(report: Report, table: Table) -> str:
    statements = (for_postgres(report.statements, table.postgres_name) if table.postgres_name
                  else report.statements)
    return "\n\n".join([f"-- For {table.to_paste}.", *statements])


def run(options: argparse.Namespace) -> None:
    page = options.html
    if page and page.exists() and os.path.exists(options.source) and page.samefile(options.source):
        raise Problem("--html names the source, which it would overwrite.")
    if page and not page.parent.is_dir():
        raise Problem(f"There is no folder {str(page.parent)!r} for the page.")
    source = Source(options.source, options.table, options.encoding, options.delimiter,
                    has_quotes=not options.no_quotes)
    request = Request(options.label, options.score, options.by + options.by_code, options.positive,
                      options.threshold, options.decimal, whole=options.by_code)
    with progress_bar() as (progress, announce):
        table = open_table(source, request, progress)
        with closing(table.connection) as connection:
            load(connection)
            # Python sees Ctrl-C only while its own code runs. Raised there, it stops the query.
            connection.set_progress_handler(lambda: None, STEPS_BETWEEN_SIGNALS)
            report = make_report(connection, table.name, table.title, table.request, bool(page),
                                 announce)
    report.notes[:0] = table.notes
    if page:
        from .page import render
        page.write_text(render(report), encoding="utf-8", errors="replace")
    if options.json or options.sql:
        print(as_json(report) if options.json else as_sql(report, table), flush=True)
    else:
        from .terminal import show
        show(report)


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        run(options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again when it flushes
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (Problem, sqlite3.Error, OSError, ImportError, MemoryError, RuntimeError,
            ValueError) as error:
        if str(error) == "interrupted":
            return INTERRUPTED
        print(f"sqlmetrics: {str(error) or 'out of memory'}", file=sys.stderr)
        return 1
    return 0
