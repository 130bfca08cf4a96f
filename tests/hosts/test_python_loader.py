"""The Python package's own logic. tests/dist tries the installed package."""

import asyncio
import base64
import re
import sqlite3

import aiosqlite
import pytest
from sqlalchemy import event, text
from sqlalchemy.ext.asyncio import create_async_engine

from sqlite_ext.python import sqlmetrics
from sqlite_ext.python.sqlmetrics.pictures import SVG_START, image_tag
from tools.project import SQLITE_LIBRARY


def test_load_adds_the_functions_and_leaves_sql_unable_to_load_more(monkeypatch):
    monkeypatch.setattr(sqlmetrics, "loadable_path", lambda: str(SQLITE_LIBRARY))
    connection = sqlite3.connect(":memory:")
    sqlmetrics.load(connection)
    assert connection.execute("SELECT brier_score(1, 0.5)").fetchone() == (0.25,)
    with pytest.raises(sqlite3.OperationalError, match="not authorized"):
        connection.execute("SELECT load_extension(?)", [str(SQLITE_LIBRARY)])


def test_aiosqlite_is_told_how_to_load(monkeypatch):
    async def use():
        async with aiosqlite.connect(":memory:") as db:
            with pytest.raises(TypeError, match=r"await sqlmetrics.load_async\(connection\)"):
                sqlmetrics.load(db)
            await sqlmetrics.load_async(db)
            with pytest.raises(sqlite3.OperationalError, match="not authorized"):
                await db.execute("SELECT load_extension(?)", [str(SQLITE_LIBRARY)])
            return await db.execute_fetchall("SELECT brier_score(1, 0.5)")

    monkeypatch.setattr(sqlmetrics, "loadable_path", lambda: str(SQLITE_LIBRARY))
    assert asyncio.run(use()) == [(0.25,)]


def test_an_asynchronous_sqlalchemy_engine_is_told_how_to_load(monkeypatch):
    def on_connect(connection, _):
        with pytest.raises(TypeError, match=r"connection.run_async\(sqlmetrics.load_async\)"):
            sqlmetrics.load(connection)
        connection.run_async(sqlmetrics.load_async)

    async def use():
        engine = create_async_engine("sqlite+aiosqlite://")
        event.listen(engine.sync_engine, "connect", on_connect)
        try:
            async with engine.connect() as db:
                return await db.scalar(text("SELECT brier_score(1, 0.5)"))
        finally:
            await engine.dispose()

    monkeypatch.setattr(sqlmetrics, "loadable_path", lambda: str(SQLITE_LIBRARY))
    assert asyncio.run(use()) == 0.25


def test_a_python_that_cannot_load_extensions_is_told_what_to_do():
    class Connection:
        create_function = None

    with pytest.raises(RuntimeError, match="without support.*--enable-loadable-sqlite-extensions"):
        sqlmetrics.load(Connection())


def test_something_else_than_a_connection_is_named():
    with pytest.raises(TypeError, match="sqlite3 or APSW connection, not str"):
        sqlmetrics.load("predictions.db")


def test_what_plot_svg_returns_is_a_picture(sqlite):
    assert image_tag(sqlite.value("SELECT plot_svg(s, 'roc') FROM (SELECT binary_summary(y, y) AS s"
                                  " FROM (SELECT 0 AS y UNION SELECT 1))"))


@pytest.mark.parametrize("inside", ["><text>Zürich &amp; 東京</text>", "><script>alert(1)</script>",
                                    ' onload="alert(1)">"><b>bold</b>'])
def test_a_picture_enters_the_page_only_as_base64(inside):
    svg = f"{SVG_START}{inside}</svg>\n"
    tag = re.fullmatch(r'<img alt="[\w ]+" style="[^"]+" '
                       r'src="data:image/svg\+xml;base64,([A-Za-z0-9+/=]+)">', image_tag(svg))
    assert base64.b64decode(tag[1]).decode() == svg


@pytest.mark.parametrize("value", [None, 0.5, "", "<b>bold</b>", f"{SVG_START}></svg>".encode(),
                                   f"{SVG_START}>", f"{SVG_START}></svg><b>", "<svg></svg>"])
def test_other_cells_are_left_to_be_escaped(value):
    assert image_tag(value) is None
