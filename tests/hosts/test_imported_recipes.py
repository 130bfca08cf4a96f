"""Each recipe gives the same on tables from `.import` as on typed ones."""

import csv
import subprocess

import pandas as pd
import pytest
from databases import SQLite, assert_same
from hint_rows import cell

from tools.project import ROOT

RECIPES = ROOT / "sql/recipes"
GATE = [f"release_gate/{step.stem}" for step in sorted(RECIPES.glob("release_gate/[1-4]*.sql"))]


def recipe(name):
    return (RECIPES / f"{name}.sql").read_text()


def load_typed(db):
    rows = pd.read_csv(ROOT / "sql/demo/predictions.csv", nrows=2000)
    db.load("predictions", **rows.to_dict("list"))
    db.script(recipe("example_data"))
    for table in ("predictions", "user_predictions"):
        db.script(f"""UPDATE {table} SET label = NULL WHERE rowid % 17 = 0;
                      UPDATE {table} SET score = NULL WHERE rowid % 19 = 0;
                      UPDATE {table} SET challenger = NULL WHERE rowid % 23 = 0""")
    db.script("UPDATE forecasts SET forecast = NULL WHERE rowid % 7 = 0")


def export_and_import(typed, folder):
    """As a spreadsheet would save them: TRUE and FALSE, decimal commas and empty cells."""
    commands = []
    for table in typed.column("SELECT name FROM sqlite_master WHERE type = 'table'"):
        rows = typed.dicts(f"SELECT * FROM {table}")
        with open(folder / f"{table}.csv", "w", newline="") as file:
            csv.writer(file).writerows([rows[0], *(
                [cell(bool(x) if name == "label" and x is not None else x)
                 for name, x in row.items()] for row in rows)])
        commands.append(f".import --csv {table}.csv {table}")
    subprocess.run(["sqlite3", "-init", "/dev/null", "-bail", "imported.db", *commands],
                   cwd=folder, check=True)
    return SQLite(path=str(folder / "imported.db"))


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    typed = SQLite()
    load_typed(typed)
    imported = export_and_import(typed, tmp_path_factory.mktemp("imported"))
    yield typed, imported
    for db in (typed, imported):
        db.connection.close()


@pytest.mark.parametrize("name", sorted(
    path.stem for path in RECIPES.glob("*.sql") if path.stem != "example_data"))
def test_a_recipe(both, name):
    typed, imported = (db.rows(recipe(name)) for db in both)
    assert typed
    assert_same(imported, typed, 1e-9)


def test_the_release_gate(both):
    for db in both:
        db.script("".join(map(recipe, GATE)))
    typed, imported = (db.rows("SELECT * FROM gate_report") for db in both)
    assert typed
    assert_same(imported, typed)
