"""Datasette's "Evaluate" page: a form whose choices are all in the address, and their report."""

from __future__ import annotations

import sqlite3
from typing import Any

from datasette import NotFound, Response
from datasette.utils import sqlite_timelimit

from .page import render
from .queries import Report, make_report
from .request import Problem, Request, identifier


async def evaluate(datasette: Any, request: Any) -> Any:
    name, table = request.args.get("database", ""), request.args.get("table", "")
    # The page shows nothing that the table's own does not, and runs no SQL of the visitor's.
    await datasette.ensure_permissions(
        request.actor, [("view-table", (name, table)), ("view-database", name), "view-instance"])
    database = datasette.databases.get(name)
    if not database or table not in await database.table_names() + await database.view_names():
        raise NotFound("Table not found")
    described = await database.execute("SELECT name FROM pragma_table_xinfo(?)", [table])
    columns = [row[0] for row in described.rows]
    asked = Request(label=request.args.get("label", ""),
                    scores=[score for score in request.args.getlist("score") if score],
                    by=request.args.getlist("by"),
                    positive=request.args.get("positive", "").strip() or None,
                    threshold=request.args.get("threshold", "").strip() or None)
    limit = datasette.setting("sql_time_limit_ms")

    def run(connection: sqlite3.Connection) -> Report:
        if not (asked.label and asked.scores):
            raise Problem("Choose a label and a score.")
        try:
            with sqlite_timelimit(connection, limit):
                return make_report(connection, f"main.{identifier(table)}", table,
                                   asked.among(columns), pictures=True)
        finally:
            connection.rollback()  # the time limit can stop the report's own

    report, error = None, ""
    if "label" in request.args or asked.scores:
        try:
            report = await database.execute_fn(run)
        except Problem as problem:
            error = str(problem).replace("with --positive", 'under "Positive label"')
        except sqlite3.Error as failure:
            error = explained(str(failure), limit)
    return Response.html(
        render(report, "form.html", database=name, table=table, columns=columns, asked=asked,
               error=error, table_url=datasette.urls.table(name, table)),
        status=400 if error else 200)


def explained(message: str, limit: int) -> str:
    if message == "interrupted":
        return (f"The report took longer than Datasette's limit of {limit:,} ms. Choose fewer "
                "columns, raise the setting sql_time_limit_ms, or use the sqlmetrics command.")
    if message.startswith("no such function"):
        return f"The sqlmetrics extension is not loaded, and Datasette's log says why ({message})."
    return message
