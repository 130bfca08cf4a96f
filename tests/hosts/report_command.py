"""Runs the `sqlmetrics` command from the checkout, on the built extension."""

import json

from sqlite_ext.python import sqlmetrics
from sqlite_ext.python.sqlmetrics.cli import main
from tools.project import SQLITE_LIBRARY


class Command:
    def __init__(self, capsys, monkeypatch):
        self.capsys = capsys
        monkeypatch.setattr(sqlmetrics, "loadable_path", lambda: str(SQLITE_LIBRARY))

    def run(self, *arguments):
        try:
            status = main(["report", *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return (status, *self.capsys.readouterr())

    def text(self, *arguments):
        status, out, err = self.run(*arguments)
        assert (status, err) == (0, "")
        return out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def error(self, *arguments):
        status, out, err = self.run(*arguments)
        assert status in (1, 2) and not out
        return err
