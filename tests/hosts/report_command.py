"""Runs the `sqlmetrics` command from the checkout, on the built extension."""

import json
import re
from html.parser import HTMLParser

import numpy as np
import pandas as pd
from databases import assert_same

from sqlite_ext.python import sqlmetrics
from sqlite_ext.python.sqlmetrics.cli import main
from tools.project import SQLITE_LIBRARY

SCORES = ["--label", "y", "--score", "p"]


class Command:
    """The first argument is a source, or a frame or dictionary of columns to save as CSV."""

    def __init__(self, capsys, monkeypatch, folder):
        self.capsys, self.folder = capsys, folder
        monkeypatch.setattr(sqlmetrics, "loadable_path", lambda: str(SQLITE_LIBRARY))

    def run(self, source, *arguments):
        if isinstance(source, (dict, pd.DataFrame)):
            pd.DataFrame(source).to_csv(source := self.folder / "rows.csv", index=False)
        try:
            status = main(["report", *map(str, [source, *arguments])])
        except SystemExit as stop:
            status = stop.code
        return (status, *self.capsys.readouterr())

    def text(self, *arguments):
        status, out, err = self.run(*arguments)
        assert (status, err) == (0, "")
        return out

    def words(self, *arguments):
        """The text, with one space between its words."""
        return " ".join(self.text(*arguments).split())

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def page(self, *arguments):
        self.text(*arguments, "--html", self.folder / "page.html")
        return Page((self.folder / "page.html").read_text(encoding="utf-8"))

    def error(self, *arguments):
        status, out, err = self.run(*arguments)
        assert status in (1, 2) and not out
        return err


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.text = " ".join(self.text.split())
        self.pictures = [attributes for tag, attributes in self.tags if tag == "img"]

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += f" {data}"


def assert_has(line, **expected):
    __tracebackhide__ = True
    assert_same({name: line[name] for name in expected}, expected, within=1e-9)


def assert_pasted(db, script, report):
    """Each row of the JSON is a row of some query's result."""
    results = [db.dicts(sql) if re.match(r"(--.*\n)*(SELECT|WITH)", sql) else db.script(sql)
               for sql in script.split(";\n\n")]
    for name, expected in report.items():
        if isinstance(expected, list) and expected and isinstance(expected[0], dict):
            got = [{key: float(x) if hasattr(x, "as_tuple") else x for key, x in row.items()}
                   for rows in results for row in rows or [] if row.keys() == expected[0].keys()]
            assert_same({name: got}, {name: expected}, within=1e-9)


def address_of(postgres):
    info = postgres.connection.info
    return [f"postgresql:///{info.dbname}?host={info.host}&port={info.port}&user={info.user}",
            "--table", f"{postgres.value('SELECT current_schema()')}.scored"]


def scored(rows, weak=False, seed=1):
    """An AUC of about 0.89, and of 0.5 on the weak rows."""
    rng = np.random.default_rng(seed)
    y = rng.binomial(1, 0.3, rows)
    logit = rng.normal(np.where(weak, 0, 1.75) * y - 1)
    return pd.DataFrame({"y": y, "p": 1 / (1 + np.exp(-logit))})
