"""The `sqlmetrics` command."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from . import query
from .evaluation import open_all, open_reference, report_on
from .names import Misuse, Problem
from .options import Option, Takes
from .render import printable_lines
from .render.files import OUTPUTS
from .request import COMMON_OPTIONS, TASK_OPTIONS, as_flag, make_request
from .sources import SECRET, Progress, workspace
from .sources.options import add_reading_options, reading_of
from .tasks import TASKS

BAD_INPUT, BAD_OPTIONS, RULE_FAILED, INTERRUPTED = 1, 2, 3, 130
ACTIONS: dict[Takes, dict[str, Any]] = {
    Takes.ONE: {},
    Takes.ONE_FOR_EACH_MODEL: {"action": "append"},
    Takes.SEVERAL: {"action": "extend", "nargs": "+"},
    Takes.SEVERAL_FOR_EACH_MODEL: {"action": "append", "nargs": "+"}}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """A misplaced URL would be quoted, with its password."""
        cause, colon, quoted = message.partition(": ")
        super().error(cause + colon + re.sub(SECRET, "...", quoted))


class Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        with workspace() as connection:
            print("sqlmetrics", *connection.execute("SELECT sqlmetrics_version()").fetchone())
        parser.exit()


def add_report_arguments(parser: argparse.ArgumentParser) -> None:
    def add_group(title: str, options: Sequence[Option]) -> Callable[..., object]:
        add = parser.add_argument_group(title).add_argument
        for option in options:
            add(as_flag(option), metavar=option.metavar, help=option.help.replace("%", "%%"),
                **ACTIONS[option.takes])
        return add

    parser.usage = "%(prog)s SOURCE... --label COLUMN --score COLUMN [options], or as below"
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "an example of each task:" + "".join(
        f"\n  {task.about}\n    sqlmetrics report rows.csv {task.example}" for task in TASKS)
    parser.add_argument("source", metavar="SOURCE", nargs="+",
                        help="a CSV, JSON Lines, Excel, Parquet or SQLite file, a folder of parts, "
                             "a postgresql:// URL, or - for standard input")
    add_group("the task (repeat an option for predictions to compare models)", TASK_OPTIONS)
    add = add_group("for every task", COMMON_OPTIONS)
    add("--join", metavar="SOURCE", help="add this source's columns, such as the labels")
    add("--on", metavar="COLUMN", help="what a row has in common with its match there",
        **ACTIONS[Takes.SEVERAL])
    output = parser.add_argument_group("output")
    for each in OUTPUTS:
        output.add_argument(f"--{each.name}", metavar="FILE", type=Path, help=each.help)
    instead = output.add_mutually_exclusive_group().add_argument
    instead("--json", action="store_true", help="print JSON in place of the tables")
    instead("--sql", action="store_true", help="print the queries in place of the tables")
    add_reading_options(parser)


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(prog="sqlmetrics", description="Model-evaluation metrics, computed in SQL.")
    parser.add_argument("--version", action=Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, about, add_arguments, run in (
            ("report", "Say how good a model is, how sure that is, and where it fails.",
             add_report_arguments, run_report),
            ("query", query.ABOUT, query.add_arguments, run_query)):
        command = commands.add_parser(name, help=about, description=about)
        add_arguments(command)
        command.set_defaults(run=run)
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


def run_query(options: argparse.Namespace) -> int:
    with progress_bar() as (progress, _):
        show = query.run(options, progress)
    show()
    return 0


def run_report(options: argparse.Namespace) -> int:
    request, reading = make_request(vars(options)), reading_of(options)
    files = {output: path for output in OUTPUTS if (path := getattr(options, output.name))}
    if options.junit and not options.require:
        raise Misuse("--junit writes the verdicts of rules, so it needs --require.")
    if len({path.resolve() for path in files.values()}) < len(files):
        raise Misuse("--html and --junit name the same file.")
    for output, path in files.items():
        output.check(path, [*options.source, options.join or "", options.reference or ""])
    with progress_bar() as (progress, announce):
        source = open_all(options.source, options.join, options.on, request, reading)
        reference = open_reference(options.reference, source, request, reading)
        report = report_on(source, request, reading, any(each.has_pictures for each in files),
                           progress, announce, reference)
    for output, path in files.items():
        output.write(path, report)
    if options.json:
        print(report.json(), flush=True)
    elif options.sql:
        print(printable_lines(report.sql) if sys.stdout.isatty() else report.sql, flush=True)
    else:
        from .render.terminal import show
        show(report)
    return 0 if report.passed else RULE_FAILED


def main(arguments: Sequence[str] | None = None) -> int:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(arguments)
        return int(options.run(options))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again when it flushes
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BAD_INPUT
    except Misuse as misuse:
        print(f"sqlmetrics: {misuse}", file=sys.stderr)
        return BAD_OPTIONS
    except (Problem, OSError, ImportError, MemoryError, RuntimeError) as error:
        print("sqlmetrics:", printable_lines(str(error) or "out of memory"), file=sys.stderr)
        return BAD_INPUT
