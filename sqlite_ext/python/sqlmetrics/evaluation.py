"""`sqlmetrics.evaluate`: from a source and options to a report."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from typing import Any, Union

from .names import Misuse, Problem, folded
from .options import BY, REFERENCE, WHERE
from .report import Report, make_report
from .request import Request, is_list, make_request
from .sides import for_reference, in_the_reference
from .run import Refusal
from .sources import Progress, Reading, Source, Table, joined, open_source, quiet, workspace
from .sources.source import Unchosen

Columns = Union[str, Sequence[str], None]


def evaluate(
    data: Any, *,
    label: str | None = None, score: Columns = None, predicted: Columns = None,
    probabilities: Columns | Sequence[Sequence[str]] = None, confidence: Columns = None,
    actual: str | None = None, forecast: Columns = None,
    value: Columns = None, model: str | None = None, item: str | None = None,
    positive: object = None, negative: object = None, threshold: float | str | None = None,
    by: Columns = None, by_code: Columns = None,
    weight: str | None = None, cluster: str | None = None, where: str | None = None,
    time: str | None = None, every: str | None = None, reference: Any = None,
    require: Columns = None,
    join: Any = None, on: Columns = None,
    table: str | None = None, encoding: str | None = None, delimiter: str | None = None,
    no_quotes: bool = False, multiline: bool = False, no_header: bool = False,
    decimal: str | None = None,
) -> Report:
    """Reports how good a model is, how sure that is, and where it fails.

        report = sqlmetrics.evaluate(frame, label="churned", score=["old", "new"], by="region")
        report.findings
        report.overall[0]["roc_auc"]

    `data` is a pandas, Polars or Arrow table, or whatever `sqlmetrics report` reads: a path, a list
    of paths or a postgresql:// URL. Each keyword is that command's option of the same name, which
    `sqlmetrics report --help` explains. These choose the task, and a list compares several models:

        label, score                    scores for one class of two
        label, predicted                predicted classes
        label, probabilities            a list of columns for each model, or one column of vectors
        label, predicted, confidence    one class of two, with its confidence
        actual, forecast                predicted numbers
        value [, model, item]           graded answers

    `reference` takes whatever `data` does. A rule of `require` that fails raises nothing, but makes
    `report.passed` false.

    Raises `sqlmetrics.Problem`, a ValueError, for any bad option or input.
    """
    options = dict(locals())
    request = make_request({**options, REFERENCE.name: None if reference is None else "given"})
    reading = Reading(**{each.name: options[each.name] for each in fields(Reading)
                         if each.name in options})
    source = open_all(data, join, on, request, reading)
    return report_on(source, request, reading,
                     reference=open_reference(reference, source, request, reading))


@contextmanager
def as_problem() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        how = (". To use such SQL on a file, write a new one with sqlmetrics query --csv."
               if refusal.has_hint else "")
        raise Problem(f"{refusal}{how}") from None
    except (OSError, sqlite3.Error, sqlite3.Warning, UnicodeError) as error:
        raise Problem(str(error)) from error


def open_all(data: Any, join: Any, on: Columns, request: Request, reading: Reading) -> Source:
    """The source, with the columns of the one that is joined to it."""
    keys = list(map(str, on or ())) if on is None or is_list(on) else [str(on)]
    if (join is None) != (not keys):
        raise Misuse("--join and --on go together: a source, and the columns that both have.")
    with as_problem():
        source = open_source(data, reading, request.columns + keys)
        if join is None:
            return source
        other = open_source(join, reading.for_another(), request.columns + keys)
        return joined(source, other, keys)


def open_reference(data: Any, source: Source, request: Request, reading: Reading) -> Source | None:
    """It shares the source's --table if it has several, and its --join if it lacks a column."""
    if data is None:
        return None
    with in_the_reference(), as_problem():
        try:
            reference = open_source(data, reading.for_another(), request.columns)
        except Unchosen as unchosen:
            if reading.table is None:
                raise Problem(str(unchosen).replace("with --table", "as SOURCE#NAME")) from None
            reference = open_source(data, replace(reading, is_shared=True), request.columns)
        lacking = set(map(folded, request.columns)) - set(map(folded, reference.columns))
        if isinstance(source, joined) and lacking & set(map(folded, source.added)):
            return joined(reference, source.right, source.right_keys)
        return reference


def report_on(source: Source, request: Request, reading: Reading, has_pictures: bool = True,
              progress: Progress = quiet,
              announce: Callable[[str], None] = lambda step: None,
              reference: Source | None = None) -> Report:
    def load(source: Source, name: str, request: Request) -> Table:
        return source.load(connection, name, request.columns, progress,
                           request.columns_as_spelled, request.one(WHERE), request.all(BY))

    request = replace(request.among(source.columns, reference.columns if reference else ()),
                      decimal=reading.decimal)
    with as_problem(), workspace() as connection:
        with in_the_reference():
            earlier = load(reference, "reference", for_reference(request).among(
                reference.columns, source.columns)) if reference else None
        return make_report(connection, load(source, "predictions", request), request, has_pictures,
                           announce, earlier)
