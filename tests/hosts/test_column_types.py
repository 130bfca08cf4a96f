"""Each cast in the manual's table of PostgreSQL's column types does what it says."""

import re

import pytest

from tools.project import ROOT

PAGE = (ROOT / "docs/inputs.md").read_text().partition("## PostgreSQL's column types")[2]
NUMBER, CLASS = 1, 2

# A row of the table by its first name, a value of that type, and that as a number and as a class.
TYPES = [
    ("double precision", "0.25::real", 0.25, "0.25"), ("boolean", "true", 1, "1"),
    ("text", "'1'::char(3)", 1, "1"), ("citext", "'Y'::citext", None, "y"),
    ("an enum", "'fraud'::outcome", 1, "fraud"), ("date", "DATE '2000-01-03'", 2, "2000-01-03"),
    ("timestamp", "TIMESTAMP '1970-01-01 00:01'", 60, "1970-01-01"),
    ("interval", "INTERVAL '1 hour'", 3600, "01:00:00"), ("money", "1234::money", 1234, "1234"),
    ("bit(1)", "B'1'", 1, "1"), ("a member of", """'{"key": "1"}'::jsonb""", 1, "1"),
    ("bytea", r"'\x00ff'::bytea", None, "00ff")]


def casts(row, column):
    [cells] = (line.split("|")[1:] for line in PAGE.splitlines()
               if line.replace("`", "").startswith(f"| {row}")
               and line.count("|") == 4)
    return re.findall(r"`([^`]*\bx\b[^`]*)`", cells[column]) or ["x"]


@pytest.mark.parametrize("row, value, number, name", TYPES, ids=[row for row, *_ in TYPES])
def test_a_number_or_a_class(postgres, row, value, number, name):
    if row == "citext":
        if not postgres.rows("SELECT 1 FROM pg_available_extensions WHERE name = 'citext'"):
            pytest.skip("this PostgreSQL has no citext")
        postgres.script("CREATE EXTENSION citext")
        assert postgres.value(f"SELECT multiclass_accuracy({value}, 'y')") == 0
    postgres.script(f"CREATE TYPE outcome AS ENUM ('fraud'); CREATE TABLE t AS SELECT {value} AS x")
    for cast in casts(row, NUMBER) if number else []:
        assert postgres.value(f"SELECT mean_error(0, {cast}) FROM t") == number
    for cast in casts(row, CLASS):
        assert postgres.value(f"SELECT multiclass_accuracy({cast}, '{name}') FROM t") == 1


@pytest.mark.parametrize("vector", [
    "ARRAY[0.25, 0.75]::real[]", "ARRAY[0.25, 0.75]::numeric[]", "ARRAY[0, 1]",
    "ARRAY['0.25', '0.75']::text", "'[0.25,0.75]'::text"])
def test_a_vector(postgres, vector):
    assert int(postgres.value(f"SELECT top_class({vector})")) == 1
