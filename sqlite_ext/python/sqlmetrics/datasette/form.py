"""Datasette's "Evaluate" page: a form whose choices are all in the address, and their report."""

from __future__ import annotations

import sqlite3
from typing import Any

from datasette import NotFound, Response
from datasette.utils import sqlite_timelimit

from ..names import Problem, identifier
from ..render.html import page
from ..report import Report, make_report
from ..request import make_request
from ..sources import Column, Table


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
    asked = {"label": request.args.get("label", ""),
             "score": [score for score in request.args.getlist("score") if score],
             "by": request.args.getlist("by"),
             "positive": request.args.get("positive", "").strip() or None,
             "threshold": request.args.get("threshold", "").strip() or None}
    limit = datasette.setting("sql_time_limit_ms")

    def run(connection: sqlite3.Connection) -> Report:
        if not (asked["label"] and asked["score"]):
            raise Problem("Choose a label and a score.")
        try:
            with sqlite_timelimit(connection, limit):
                rows = Table(f"main.{identifier(table)}", table,
                             {column: Column(column) for column in columns})
                chosen = make_request(asked, lambda option: f'"{option.name.title()} label"')
                return make_report(connection, rows, chosen.among(columns), has_pictures=True)
        finally:
            connection.rollback()  # the time limit can stop the report's own

    report, error = None, ""
    if "label" in request.args or asked["score"]:
        try:
            report = await database.execute_fn(run)
        except Problem as problem:
            error = str(problem)
        except sqlite3.Error as failure:
            error = explained(str(failure), limit)
    return Response.html(
        page(report, "form.html", database=name, table=table, columns=columns, asked=asked,
             error=error, table_url=datasette.urls.table(name, table)),
        status=400 if error else 200)


def explained(message: str, limit: int) -> str:
    if message == "interrupted":
        return (f"The report took longer than Datasette's limit of {limit:,} ms. Choose fewer "
                "columns, raise the setting sql_time_limit_ms, or use the sqlmetrics command.")
    if message.startswith("no such function"):
        return f"The sqlmetrics extension is not loaded, and Datasette's log says why ({message})."
    return message
