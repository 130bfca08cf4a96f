"""Datasette finds this through the package's entry point. Nothing else imports it."""

from __future__ import annotations

from datasette import hookimpl
from markupsafe import Markup

from . import load
from .pictures import image_tag


@hookimpl
def prepare_connection(conn: object) -> None:
    load(conn)


@hookimpl
def render_cell(value: object) -> Markup | None:
    tag = image_tag(value)
    return Markup(tag) if tag else None
