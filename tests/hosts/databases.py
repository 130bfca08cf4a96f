"""One interface to both hosts, so that a test is written once."""

import csv
import json
import math
import sqlite3
from decimal import Decimal

import numpy as np
import psycopg
import pytest

from tools.project import ROOT, connect_sqlite


def sql_type(values):
    kinds = {type(value) for value in values if value is not None}
    for kind, name in [(bytes, "bytea"), (str, "text"), (float, "double precision")]:
        if kind in kinds:
            return name
    return "bigint"


class PValue(float):
    """An expected value that `same` holds to its digits however small it is."""


class Database:
    """`name` is sqlite or postgres. Parameters are written ?, and INFINITY is a number."""

    answered = []  # every query of the current test that gave a result: see `checks` in conftest

    def rows(self, sql, *parameters):
        cursor = self.execute(sql.replace("INFINITY", self.infinity), parameters)
        self.answered.append(sql)
        return [tuple(float(x) if isinstance(x, Decimal) else x for x in row)
                for row in (cursor.fetchall() if cursor.description else [])]

    def row(self, sql, *parameters):
        [row] = self.rows(sql, *parameters)
        return row

    def value(self, sql, *parameters):
        [value] = self.row(sql, *parameters)
        return value

    def column(self, sql, *parameters):
        return [value for [value] in self.rows(sql, *parameters)]

    def dicts(self, sql, *parameters):
        cursor = self.execute(sql.replace("INFINITY", self.infinity), parameters)
        self.answered.append(sql)
        return [dict(zip((column[0] for column in cursor.description), row)) for row in cursor]

    def json(self, sql, *parameters):
        value = self.value(sql, *parameters)
        return json.loads(value) if isinstance(value, str) else value

    def load(self, table, **columns):
        """Creates a table from lists or arrays. None is NULL."""
        columns = {name: [x.item() if isinstance(x, np.generic) else x for x in values]
                   for name, values in columns.items()}
        fields = ", ".join(f'"{name}" {sql_type(values)}' for name, values in columns.items())
        self.script(f"DROP TABLE IF EXISTS {table}; CREATE TABLE {table} ({fields})")
        self.insert(table, [[int(x) if isinstance(x, bool) else x for x in row]
                            for row in zip(*columns.values())])

    def load_demo(self):
        """The table `predictions`."""
        self.script((ROOT / "sql/demo/schema.sql").read_text())
        with open(ROOT / "sql/demo/predictions.csv", newline="") as file:
            self.insert("predictions", list(csv.reader(file))[1:])

    def error(self, sql, *parameters):
        """The message of the extension's error, which must leave the connection usable."""
        with pytest.raises((sqlite3.Error, psycopg.Error)) as caught:
            self.rows(sql, *parameters)
        assert self.value("SELECT accuracy(1, 1)") == 1
        return self.message_of(caught.value)


class SQLite(Database):
    name = "sqlite"
    infinity = "9e999"

    def __init__(self, **options):
        self.connection = connect_sqlite(**options)

    def execute(self, sql, parameters=()):
        return self.connection.execute(sql, parameters)

    def script(self, sql):
        self.connection.executescript(sql)

    def insert(self, table, rows):
        if rows:
            marks = ", ".join("?" * len(rows[0]))
            self.connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)

    def message_of(self, error):
        assert not any(words in str(error) for words in ("no such", "syntax error", "wrong number"))
        return str(error)


class Postgres(Database):
    name = "postgres"
    infinity = "'Infinity'::float8"

    def __init__(self, dsn):
        self.connection = psycopg.connect(dsn, autocommit=True)

    def execute(self, sql, parameters=()):
        if parameters:
            return self.connection.execute(sql.replace("%", "%%").replace("?", "%s"), parameters)
        return self.connection.execute(sql)

    def script(self, sql):
        self.connection.execute(sql)

    def insert(self, table, rows):
        with self.connection.cursor().copy(f"COPY {table} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)

    def message_of(self, error):
        assert error.sqlstate.startswith("22") or error.sqlstate in ("54000", "53200"), error
        return "; ".join(filter(None, [error.diag.message_primary, error.diag.message_hint]))


def same(got, expected, within=1e-12):
    """Equal to a relative or absolute tolerance, through lists and dicts. NaN stands for NULL."""
    if isinstance(expected, dict):
        return (isinstance(got, dict) and got.keys() == expected.keys()
                and all(same(got[key], expected[key], within) for key in expected))
    if isinstance(expected, (list, tuple, np.ndarray)):
        return (isinstance(got, (list, tuple)) and len(got) == len(expected)
                and all(same(a, b, within) for a, b in zip(got, expected)))
    if isinstance(expected, (int, float, np.number)):
        if math.isnan(expected):
            return got is None
        return isinstance(got, (int, float)) and math.isclose(
            got, expected, rel_tol=within, abs_tol=0 if isinstance(expected, PValue) else within)
    return got == expected


def as_expected(call, value):
    """What a call is expected to give, as a PValue if it is one."""
    if isinstance(value, list):
        return [as_expected(call, item) for item in value]
    return PValue(value) if "pvalue" in call and isinstance(value, float) else value


def assert_same(got, expected, within=1e-12):
    __tracebackhide__ = True
    assert same(got, expected, within), f"got {got!r:.2000}, expected {expected!r:.2000}"
