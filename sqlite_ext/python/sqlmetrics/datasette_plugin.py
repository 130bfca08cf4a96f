"""Datasette finds this through the package's entry point. Nothing else imports it."""

from __future__ import annotations

import sys
from functools import cache
from typing import Any
from urllib.parse import urlencode

from datasette import hookimpl
from datasette.utils import sqlite3
from markupsafe import Markup

from . import load
from .datasette.page import evaluate
from .pictures import image_tag

EVALUATE = "/-/evaluate"


@cache
def warn_once(reason: str) -> None:
    print(f"sqlmetrics: its SQL functions are not available: {reason}", file=sys.stderr)


@hookimpl
def prepare_connection(conn: object) -> None:
    try:
        load(conn)
    except (RuntimeError, sqlite3.Error) as error:  # the rest of the site still works
        warn_once(str(error))


@hookimpl
def render_cell(value: object) -> Markup | None:
    tag = image_tag(value)
    return Markup(tag) if tag else None


@hookimpl
def table_actions(datasette: Any, database: str, table: str, request: Any) -> list[dict[str, str]]:
    query = {"database": database, "table": table}
    if request and request.query_string:
        query["filter"] = request.query_string
    return [{"href": f"{datasette.urls.path(EVALUATE)}?{urlencode(query)}", "label": "Evaluate"}]


@hookimpl(optionalhook=True)  # before 1.0, a view has a table's actions
def view_actions(datasette: Any, database: str, view: str, request: Any) -> Any:
    return table_actions(datasette, database, view, request)


@hookimpl
def register_routes() -> list[tuple[str, object]]:
    return [(f"^{EVALUATE}$", evaluate)]
