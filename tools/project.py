"""Where things are, and the catalogue as the build describes it."""

import json
import os
import shutil
import sqlite3
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("BUILD", "build")
VERSION = (ROOT / "VERSION").read_text().strip()
SQLITE_LIBRARY = BUILD / ("sqlmetrics.dylib" if sys.platform == "darwin" else "sqlmetrics.so")
SAMPLE_SQL = ROOT / "sql/demo/sample.sql"


def connect_sqlite(path: str = ":memory:", **options: Any) -> sqlite3.Connection:
    """A connection in autocommit mode with the built extension loaded."""
    connection: sqlite3.Connection = sqlite3.connect(path, isolation_level=None, **options)
    connection.enable_load_extension(True)
    connection.load_extension(str(SQLITE_LIBRARY))
    return connection


def lay_out_python_package(folder: Path) -> None:
    """Puts the package into the folder as pip would, with the built extension."""
    shutil.copytree(ROOT / "sqlite_ext/python/sqlmetrics", folder / "sqlmetrics")
    shutil.copy(SQLITE_LIBRARY, folder / "sqlmetrics")


@dataclass(frozen=True)
class Argument:
    name: str
    role: str  # row, parameter or price
    about: str
    expected: str
    example: str
    hint: str
    change_hint: str
    default: str
    min: float
    max: float
    whole: bool
    max_is_limit: bool
    optional: bool
    nullable: bool
    identity: str  # equal for the same ARGUMENT row, and for its twin
    takes: list[str]


Form = list[Argument]


@dataclass(frozen=True)
class Function:
    name: str
    section: str
    state: str  # empty unless it is an aggregate
    definition: str
    null_when: str
    note: str  # a trap that no error can catch, if any
    result: str
    counts: bool
    fixed_size: int
    summary_kind: int
    forms: list[Form]  # shortest first
    columns: list[list[str]]
    rows: int  # these two are a table function's estimates
    cost: int

    def call(self, form: Form) -> str:
        """A call on the table `sample`."""
        return f"{self.name}({', '.join(argument.example for argument in form)})"

    def example(self) -> str:
        """A query on the table `sample`, for either host."""
        if not self.forms[-1]:
            return f"SELECT {self.call([])}"
        form = [form for form in self.forms
                if form[-1].example and form[-1].name != "weight"][-1]
        call = self.call(form)
        if self.columns:
            return f"SELECT * FROM {call} LIMIT 3"
        rows = " FROM sample"
        if form[0].example == "part":
            rows = (" FROM (SELECT binary_summary(label, score) AS part"
                    " FROM sample GROUP BY region) AS parts")
        elif not self.state:
            rows += " WHERE id = 1"
        return f"SELECT {call}{rows}"


def read_catalogue() -> list[Function]:
    rows = json.loads((BUILD / "catalogue.json").read_text())
    for row in rows:
        row["forms"] = [[Argument(**argument) for argument in form] for form in row["forms"]]
    return [Function(**row) for row in rows]
