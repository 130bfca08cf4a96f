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
from .pictures import image_tag
from .datasette.form import evaluate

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


def can_check_permissions(datasette: Any) -> bool:
    """Datasette 1.0 replaces this method. No page is better than one that is open to all."""
    return hasattr(datasette, "ensure_permissions")


@hookimpl
def table_actions(datasette: Any, database: str, table: str) -> list[dict[str, str]]:
    query = urlencode({"database": database, "table": table})
    action = {"href": f"{datasette.urls.path(EVALUATE)}?{query}", "label": "Evaluate"}
    return [action] if can_check_permissions(datasette) else []


@hookimpl
def register_routes(datasette: Any) -> list[tuple[str, object]]:
    return [(f"^{EVALUATE}$", evaluate)] if can_check_permissions(datasette) else []
