"""Datasette's "Evaluate" page: a form whose choices are all in the address, and their report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from datasette import Forbidden, Response
from datasette.utils import sqlite3, sqlite_timelimit

from ..names import Problem, identifier
from ..options import WHERE
from ..render.html import page
from ..report import Report, make_report
from ..request import make_request
from ..sources import Column, Table
from ..tasks import TASKS
from .filtering import Filter, filter_of
from .form import Form, title_of
from .visitor import Visitor


async def evaluate(datasette: Any, request: Any) -> Any:
    visitor = Visitor(datasette, request, request.args.get("database", ""))
    table, query = request.args.get("table", ""), request.args.get("filter", "")
    columns = await columns_of(visitor, table)
    may_run_sql = await visitor.may_run_sql()
    form = Form({key: request.args.getlist(key) for key in request.args}, columns, may_run_sql)
    if form.groups(WHERE) and not may_run_sql:
        raise Forbidden("To give a condition in SQL, you need execute-sql")

    report, shown, error = None, None, ""
    try:
        shown = await filter_of(visitor, table, columns, query)
        if form.is_submitted:
            report = await report_on(visitor, table, form, shown)
    except Problem as problem:
        error = str(problem)
    table_url = datasette.urls.table(visitor.database, table) + (query and f"?{query}")
    return Response.html(page(report, "form.html", form=form, tasks=TASKS, table=table,
                              table_url=table_url, shown=shown, error=error),
                         status=400 if error else 200)


async def columns_of(visitor: Visitor, table: str) -> list[str]:
    await visitor.ensure_table(table)
    described = await visitor.datasette.databases[visitor.database].execute(
        "SELECT name FROM pragma_table_xinfo(?)", [table])
    return [row[0] for row in described.rows]


async def report_on(visitor: Visitor, table: str, form: Form, shown: Filter) -> Report:
    if missing := [title_of(role) for role in form.task.roles if not form.groups(role)]:
        raise Problem(f"Choose a column for {' and for '.join(missing)}.")
    request = make_request(form.values, lambda option: f"“{title_of(option)}”").among(form.columns)
    limit = visitor.datasette.setting("sql_time_limit_ms")

    def run(connection: Any) -> Report:
        with borrowed(connection), sqlite_timelimit(connection, limit):
            needed = form.columns if request.one(WHERE) else request.columns
            rows = filtered(connection, table, needed, shown)
            return make_report(connection, rows, request, has_pictures=True)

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


def filtered(connection: Any, table: str, columns: Sequence[str], shown: Filter) -> Table:
    name = f"main.{identifier(table)}"
    if shown.conditions:
        # Joined as Datasette joins them, with no brackets, so that the rows are those of its page.
        connection.execute(
            f"CREATE TEMP TABLE shown AS SELECT {', '.join(map(identifier, columns))} "
            f"FROM {name} WHERE {' AND '.join(shown.conditions)}", shown.parameters)
        name = "temp.shown"
        if not connection.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchall():
            raise Problem("No row meets the filter.")
    return Table(name, table, {column: Column(column) for column in columns})


def explained(message: str, limit: int) -> str:
    if message == "interrupted":
        return (f"The report took longer than Datasette's limit of {limit:,} ms. Choose fewer "
                "columns, raise the setting sql_time_limit_ms, or use the sqlmetrics command.")
    if message.startswith("no such function"):
        return f"The sqlmetrics extension is not loaded, and Datasette's log says why ({message})."
    return message
