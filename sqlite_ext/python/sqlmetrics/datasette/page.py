"""Datasette's "Evaluate" page: a form whose choices are all in the address, and their report."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from datasette import Forbidden, Response
from datasette.utils import sqlite3, sqlite_timelimit

from ..names import Problem
from ..options import REFERENCE, WHERE
from ..render.html import page
from ..report import Report, make_report
from ..request import make_request
from ..sides import for_reference, in_the_reference
from ..tasks import TASKS
from .form import Form, title_of
from .shown import Shown, shown_of
from .visitor import Visitor


async def evaluate(datasette: Any, request: Any) -> Any:
    visitor = Visitor(datasette, request, request.args.get("database", ""))
    table, query = request.args.get("table", ""), request.args.get("filter", "")
    columns = await visitor.columns_of(table)
    others = [other for other in await visitor.listed_tables() if other != table]
    may_run_sql = await visitor.may_run_sql()
    arguments = {key: request.args.getlist(key) for key in request.args}
    form = Form(arguments, columns, others, may_run_sql)
    if form.groups(WHERE) and not may_run_sql:
        raise Forbidden("To give a condition in SQL, you need execute-sql")

    report, shown, error = None, None, ""
    try:
        shown = await shown_of(visitor, table, query)
        if form.is_submitted:
            report = await report_on(visitor, form, shown, query)
    except Problem as problem:
        error = str(problem)
    table_url = datasette.urls.table(visitor.database, table) + (query and f"?{query}")
    return Response.html(page(report, "form.html", form=form, tasks=TASKS, table=table,
                              table_url=table_url, shown=shown, error=error),
                         status=400 if error else 200)


async def report_on(visitor: Visitor, form: Form, shown: Shown, query: str) -> Report:
    if form.missing:
        raise Problem(f"Choose a column for {' and for '.join(map(title_of, form.missing))}.")
    request = make_request(form.values, lambda option: f"“{title_of(option)}”")
    earlier = None
    if name := request.one(REFERENCE):
        with in_the_reference():  # filtered alike, or the filter itself would look like drift
            earlier = await shown_of(visitor, name, query)
            if earlier.words != shown.words:
                raise Problem(f"The rows {shown.words} cannot be chosen.")
    request = request.among(shown.columns, earlier.columns if earlier else ())
    limit = visitor.datasette.setting("sql_time_limit_ms")

    def run(connection: Any) -> Report:
        with borrowed(connection), sqlite_timelimit(connection, limit):
            with in_the_reference():
                reference = earlier.load(connection, "earlier", for_reference(request).among(
                    earlier.columns, shown.columns)) if earlier else None
            return make_report(connection, shown.load(connection, "shown", request), request,
                               has_pictures=True, reference=reference)

    try:
        report: Report = await visitor.datasette.databases[visitor.database].execute_fn(run)
    except (sqlite3.Error, OverflowError) as error:  # Datasette's module, which may be pysqlite3
        raise Problem(explained(str(error), limit)) from None
    return report


@contextmanager
def borrowed(connection: Any) -> Iterator[None]:
    """Allows temporary tables, and leaves none of them to the connection's next visitor."""
    [[was_query_only]] = connection.execute("PRAGMA query_only")  # as in a database in memory
    connection.execute("PRAGMA query_only = 0")
    try:
        connection.execute("BEGIN")
        yield
    finally:
        connection.rollback()
        connection.execute(f"PRAGMA query_only = {was_query_only}")


def explained(message: str, limit: int) -> str:
    if message == "interrupted":
        return (f"The report took longer than Datasette's limit of {limit:,} ms. Choose fewer "
                "columns, raise the setting sql_time_limit_ms, or use the sqlmetrics command.")
    if message.startswith("no such function"):
        return f"The sqlmetrics extension is not loaded, and Datasette's log says why ({message})."
    return message
