"""Evaluate keeps to the visitor's permissions and Datasette's limits, on a shared connection."""

import json
import shutil
import sqlite3
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
from pages import address, card, fetch

from tools.project import BUILD

SECRET = "31337"
FIELDS = ("label score positive negative threshold by by_code weight cluster time every "
          "require").split()
THROUGH = json.dumps({"table": "secret", "column": "salary", "value": SECRET})


def make_database(name):
    """In `open` the AUC is 3 / 4 for team a, 0 for b, and 5 / 9 for both."""
    sqlite3.connect(name).executescript(f"""
        CREATE TABLE open (id INTEGER PRIMARY KEY, y, p, team, metres INTEGER);
        INSERT INTO open VALUES (1, 1, 0.9, 'a', 10), (2, 0, 0.6, 'a', 20), (3, 1, 0.5, 'a', 30),
            (4, 0, 0.1, 'a', 40), (5, 1, 0.2, 'b', 5000), (6, 0, 0.7, 'b', 6000);
        CREATE VIRTUAL TABLE open_fts USING fts5(team, content="open");
        INSERT INTO open_fts(rowid, team) SELECT id, team FROM open;
        CREATE TABLE secret (open_id REFERENCES open(id), y, p, salary);
        INSERT INTO secret SELECT id, y, p, '{SECRET}' FROM open WHERE team = 'a';
        CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
        SELECT i % 2 AS y, i % 5 AS p FROM n""")


@pytest.fixture(params=["0.65", "the calls of 1.0", "pysqlite3"])
def guarded(request, serve):
    """Allows SQL in the database `free` alone. Each database has one connection."""
    for name in ("mine", "free", "closed"):
        make_database(f"{name}.db")
    Path("metadata.json").write_text(json.dumps({"databases": {
        "mine": {"allow_sql": False,
                 "tables": {"secret": {"allow": False}, "open": {"units": {"metres": "m"}}}},
        "closed": {"allow": False, "tables": {"endless": {"allow": True}}}}}))
    options = {}
    if request.param == "pysqlite3":
        options["program"] = datasette_with_pysqlite3()
    elif request.param == "the calls of 1.0":
        shutil.copy(Path(__file__).with_name("newer_permissions.py"), ".")
    site = serve("mine.db", "free.db", "closed.db", "--metadata", "metadata.json",
                 "--setting", "num_sql_threads", "1", **options)
    assert ("pysqlite3" in fetch(f"{site}/-/versions.json")[1]) == (request.param == "pysqlite3")
    assert ("<!-- newer -->" in fetch(address(site, "open"))[1]) == ("1.0" in request.param)
    return site


def datasette_with_pysqlite3():
    folder = BUILD.resolve() / "tools/datasette-pysqlite3"
    if not (folder / "bin/datasette").exists():
        if not shutil.which("micromamba"):
            pytest.skip("needs micromamba")
        subprocess.run(["micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge",
                        "datasette=0.65", "pysqlite3", "sqlite>=3.40"], check=True)
    return folder / "bin/datasette"


def auc(url):
    status, page = fetch(url)
    assert status == 200, page
    return card(page, "AUC")[0]


def test_a_visitor_without_sql_reads_only_the_table(guarded):
    def filtered(**arguments):
        return address(guarded, "open", filter=urlencode(arguments))

    for url, expected in [
            (address(guarded, "secret"), 403), (address(guarded, "open", "closed"), 403),
            (address(guarded, "SECRET"), 404), (address(guarded, "open", "none"), 404),
            (address(guarded, "tables", "_internal"), 403),
            (address(guarded, "open", reference="secret"), 403),
            (address(guarded, "open", reference="free.db"), 404),
            (address(guarded, "open", where="team = 'a'"), 403),
            (address(guarded, "endless", "closed", where="y = 1"), 403),
            (filtered(_where="team = 'a'"), 403), (filtered(_through=THROUGH), 403),
            (filtered(_search="a", _fts_table="secret"), 403),
            (filtered(_search="a", _fts_pk="y"), 403),
            (filtered(**{'id" IN (SELECT open_id FROM secret) AND "team': "a"}), 400)]:
        status, page = fetch(url)
        assert status == expected and "salary" not in page and SECRET not in page, url
    _, form = fetch(address(guarded, "open"))
    assert 'name="where"' not in form and "endless" in form and "secret" not in form
    assert '"open"' not in fetch(f"{guarded}/-/evaluate?database=closed&table=endless")[1]

    # Any of these would show the secret, or fail in SQLite's words, if it were run as SQL.
    for text in ("(SELECT salary FROM secret)", "' || (SELECT salary FROM secret) || '",
                 '" || (SELECT salary FROM secret) || "', "free.db"):
        for field in FIELDS:
            status, page = fetch(address(guarded, "open", **{field: text}))
            assert status == 400 and SECRET not in page and "syntax" not in page, (field, text)
    assert auc(address(guarded, "open", join="free.db", html="page.html")) == "0.556"
    assert not Path("page.html").exists()


def test_filters_give_the_rows_of_the_tables_page(guarded):
    for query in ("team=a", "id__in=1,2,3,4&_size=1", "rowid__lt=5", "_search=a", "metres__lt=1km"):
        assert auc(address(guarded, "open", filter=query)) == "0.750", query
    for fields in ({"filter": "_where=team = 'a'"}, {"filter": urlencode({"_through": THROUGH})},
                   {"where": "team = 'a'"}, {"where": "id < 6", "filter": "id__not=5"}):
        assert auc(address(guarded, "open", "free", **fields)) == "0.750", fields
    # Datasette ignores a search in a table that has no index for it.
    status, page = fetch(address(guarded, "open", "free", filter="_search=a", reference="secret"))
    assert status == 400 and "cannot be chosen" in page


def test_a_report_that_fails_leaves_the_connection_as_it_was(guarded):
    for fields in ({}, {"filter": "y=1"}, {"where": "y = 1"}):
        status, page = fetch(address(guarded, "endless", "free", **fields))
        assert status == 400 and "limit of 1,000 ms" in page and "<form" in page
    assert fetch(address(guarded, "open", "free", filter="team=a", score="team"))[0] == 400
    assert auc(address(guarded, "open", "free")) == "0.556"
    _, left = fetch(f"{guarded}/free.json?_shape=array&sql=SELECT+name+FROM+sqlite_temp_master")
    assert json.loads(left) == []


def test_rows_that_another_plugin_hides_stay_out(serve):
    make_database("mine.db")
    Path("teams.py").write_text("""if True:
        from datasette import hookimpl
        from datasette.filters import FilterArguments

        @hookimpl
        def filters_from_request():
            return FilterArguments(["team = :team"], {"team": "a"})""")
    assert auc(address(serve("mine.db"), "open")) == "0.750"


def test_a_database_in_memory_is_evaluated_and_stays_read_only(serve):
    make_database("mine.db")
    Path("memory.py").write_text("""if True:
        import sqlite3
        from datasette import hookimpl

        @hookimpl
        def startup(datasette):
            async def fill():
                await datasette.add_memory_database("kept").execute_write_fn(
                    lambda connection: sqlite3.connect("mine.db").backup(connection))
            return fill

        @hookimpl
        def prepare_connection(conn):
            conn.create_function("is_read_only", 0,
                                 lambda: conn.execute("PRAGMA query_only").fetchone()[0])""")
    site = serve("--setting", "num_sql_threads", "1")
    assert auc(address(site, "open", "kept", filter="team=a")) == "0.750"
    assert fetch(f"{site}/kept.json?_shape=arrayfirst&sql=SELECT+is_read_only()")[1] == "[1]"
