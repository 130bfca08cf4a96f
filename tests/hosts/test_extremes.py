"""Every function on extremes gives a value, NULL or our error, and the same on both hosts."""

import math
import random
import sqlite3
import sys

import psycopg
import pytest
from databases import SQLite, same
from every_call import CATALOGUE, plain

from tools.project import SAMPLE_SQL

NUMBERS = [None, 0.0, -0.0, 5e-324, -5e-324, sys.float_info.min, 1 - 2 ** -53, 1.0, -1.0, 256.0,
           2.0 ** 31, 2.0 ** 63, 1e50, 1e100, -1e100, sys.float_info.max, math.inf, -math.inf]
CLASSES = [None, -1, -2 ** 63, 2 ** 63 - 1]
TEXTS = [None, "", "junk", "0.5", "[]", "{}", "[1]", "[null, 1]", "[1e100, -1e100]", "[1, 0, -0.0]",
         "[5e-324, 0, 1]", "[1e999, 0, 0]", "[[0]]", '{"0": 1}', '{"é": 1, "é": 0}', "[" * 5000]
SUMMARIES = ["NULL", "(SELECT binary_summary(1, CAST(NULL AS real)))",
             "(SELECT binary_summary(1, INFINITY, 1e50))", "(SELECT binary_summary(0, 0, 1e-300))",
             "(SELECT binary_summary_by(1, 1, 1, 0))", "(SELECT class_summary(1, 2, 0))",
             "(SELECT class_summary(1, 1, 1e50))", "(SELECT regression_summary(1e100, -1e100))",
             "(SELECT regression_summary(0, 0, 0))"]
ERROR = "an error"

for_every_function = pytest.mark.parametrize("function", [f for f in CATALOGUE if f.forms[-1]],
                                             ids=lambda f: f.name)


@pytest.fixture(scope="module")
def hosts(connect_postgres):
    both = [SQLite(), connect_postgres()]
    both[1].connection.prepare_threshold = None
    for db in both:
        db.script(SAMPLE_SQL.read_text())
        db.script("""CREATE TABLE inputs AS SELECT * FROM sample,
                     (SELECT binary_summary(label, score) AS part FROM sample) AS whole""")
    yield both
    for db in both:
        db.connection.close()


def longest_form(function):
    return [form for form in function.forms if form[-1].example][-1]


def extremes(argument):
    """Each is SQL and its parameters."""
    if "summary" in argument.takes:
        return [(sql, []) for sql in SUMMARIES]
    kinds = {"number": ("double precision", NUMBERS), "set": ("text", TEXTS),
             "class": ("bigint", CLASSES), "text": ("text", TEXTS)}
    name, values = next(kinds[kind] for kind in kinds if kind in argument.takes)
    if argument.example in ("region", "query", "'model A'"):
        name, values = "text", [None, "", " ", "é" * 512, "x" * 1025, "-9223372036854775809"]
    return [(f"CAST(? AS {name})", [value]) for value in values]


def outcome(db, function, replaced, rows="id <= 3"):
    """Aggregates get the replaced arguments on those rows only, except for parameters."""
    arguments, parameters = [], []
    for position, argument in enumerate(longest_form(function)):
        sql, values = replaced.get(position, (argument.example, []))
        if position in replaced and function.state and argument.role != "parameter":
            sql = f"CASE WHEN {rows} THEN {sql} ELSE {argument.example} END"
        arguments.append(sql)
        parameters += values
    call = f"{function.name}({', '.join(arguments)})"
    query = (f"SELECT * FROM {call}" if function.columns else f"SELECT {call} FROM inputs"
             + ("" if function.state else " WHERE id = 1"))
    try:
        return [[plain(value) for value in row] for row in db.rows(query, *parameters)]
    except (sqlite3.Error, psycopg.Error) as error:
        message = db.message_of(error)
        assert db.name == "postgres" or message.startswith(("binary_summary", function.name))
        return ERROR


@for_every_function
def test_extreme_values(hosts, function):
    rng = random.Random(function.name)
    choices = [extremes(argument) for argument in longest_form(function)]
    # Aggregates of one state read their rows alike, so each gets a few of the cases.
    cases = [{position: value} for position, values in enumerate(choices) for value in values]
    siblings = sum(other.state == function.state for other in CATALOGUE) if function.state else 1
    cases = rng.sample(cases, len(cases) // min(siblings, 3))
    # Then several at once, from among those that are valid alone.
    valid = [[value for value in values if outcome(hosts[0], function, {position: value}) != ERROR]
             for position, values in enumerate(choices)]
    cases += [{position: rng.choice(values) for position, values in enumerate(valid)
               if values and rng.random() < 0.7} for _ in range(8)]
    for case in cases:
        rows = rng.choice(["id = 1", "id <= 3", "id > 0"])
        first, second = (outcome(db, function, case, rows) for db in hosts)
        assert same(second, first, 1e-7 if "calibrat" in function.name else 1e-12), (case, rows)


@for_every_function
def test_wrong_types_are_errors(hosts, function):
    """PostgreSQL's parser refuses the other wrong types."""
    fraction = [] if function.name == "as_number" else ["0.5"]
    for position, argument in enumerate(longest_form(function)):
        wrong = ["x'00ff'", "x''"] + ["'junk'"] * ("class" not in argument.takes)
        if "number" not in argument.takes:
            wrong += fraction
        for sql in wrong:
            assert outcome(hosts[0], function, {position: (sql, [])}) == ERROR, (position, sql)
    for position, argument in enumerate(longest_form(function)):
        array = "ARRAY[[1]]" if "set" in argument.takes else "ARRAY[1]"
        for sql in ("now()", array, "'x'::bytea", *fraction) * ("class" in argument.takes):
            call = function.name + "(" + ", ".join(
                sql if i == position else a.example for i, a in enumerate(longest_form(function)))
            assert argument.name in hosts[1].error(f"SELECT {call}) FROM inputs")
