"""What every aggregate in the catalogue gets for free, in each of its forms."""

import json

import numpy as np
import pytest
from databases import SQLite, as_expected, assert_same
from oracles import ORACLES
from random_sample import random_sample
from summary_format import read_distribution

from tools.project import read_catalogue

CATALOGUE = read_catalogue()
AGGREGATES = [f for f in CATALOGUE if f.state and "summary" not in f.forms[0][0].takes
              and f.state != "estimates"]  # these draw few rows, and have their own tests
SAMPLE = random_sample(160, seed=1)
SUMMARY_OF_KIND = {f.summary_kind: f for f in AGGREGATES
                   if f.result == "summary" and f.summary_kind}


def for_every_form(keep=lambda function, form: True):
    return pytest.mark.parametrize("function, form", [
        pytest.param(function, form, id=f"{function.name}-{len(form)}")
        for function in AGGREGATES for form in function.forms if keep(function, form)])


@pytest.fixture(scope="module")
def hosts(connect_postgres):
    both = [SQLite(), connect_postgres()]
    for db in both:
        db.load("sample", **SAMPLE)
    both[1].script("""
        CREATE TABLE parts (LIKE sample) PARTITION BY HASH (id);
        CREATE TABLE part_0 PARTITION OF parts FOR VALUES WITH (MODULUS 3, REMAINDER 0);
        CREATE TABLE part_1 PARTITION OF parts FOR VALUES WITH (MODULUS 3, REMAINDER 1);
        CREATE TABLE part_2 PARTITION OF parts FOR VALUES WITH (MODULUS 3, REMAINDER 2);
        INSERT INTO parts SELECT * FROM sample;
        ANALYZE parts;
        SET enable_partitionwise_aggregate = on;
        SET cpu_tuple_cost = 1""")
    yield both
    for db in both:
        db.connection.close()


def tolerance(function):
    return 1e-7 if "calibrat" in function.name else 1e-12


def summary_contents(sqlite, summary):
    """Weighted summaries of the same rows may differ in their last bits, so compare metrics."""
    kind, segmented = summary[5], summary[6]
    if segmented:
        return {segment: summary_contents(sqlite, part)
                for segment, part in sqlite.rows("SELECT * FROM summary_segments(?)", summary)}
    if kind in (4, 5):
        return read_distribution(summary)
    names = [f.name for f in AGGREGATES if f.summary_kind == kind and f.result == "number"
             and all(argument.role == "row" or argument.optional for argument in f.forms[-1])]
    return [sqlite.value("SELECT summary_metric(?, ?)", summary, name) for name in names]


def results(hosts, db, sql):
    def comparable(value):
        if isinstance(value, bytes):
            return summary_contents(hosts[0], value)
        return json.loads(value) if isinstance(value, str) else value
    return as_expected(sql, [comparable(value) for value in db.column(sql)])


def oracle_arguments(sqlite, function, form):
    columns = list(zip(*sqlite.rows(f"SELECT {', '.join(a.example for a in form)} FROM sample")))
    for k, argument in enumerate(form):
        if argument.role == "price":  # a row of the other label does not need it
            own_label = argument.name == "cost_fn"
            columns[k] = [x if y == own_label else 0 for y, x in zip(columns[0], columns[k])]
    used = [all(argument.nullable or column[i] is not None
                and (argument.name != "weight" or column[i] > 0)
                for argument, column in zip(form, columns)) for i in range(len(columns[0]))]
    arguments = {}
    for argument, column in zip(form, columns):
        values = [json.loads(x) if "json" in argument.takes else x
                  for x, kept in zip(column, used) if kept]
        arguments[argument.name] = values[0] if argument.role == "parameter" else np.array(values)
    if "predicted" in arguments and any(a.name == "threshold" for a in function.forms[-1]):
        arguments.update(score=arguments.pop("predicted"), threshold=1)
    return arguments


@for_every_form(lambda function, form: function.result == "number" or function.name in ORACLES)
def test_agrees_with_its_oracle(hosts, function, form):
    assert function.name in ORACLES, "add it to tests/hosts/oracles"
    expected = ORACLES[function.name](**oracle_arguments(hosts[0], function, form))
    for db in hosts:
        [got] = results(hosts, db, f"SELECT {function.call(form)} FROM sample")
        assert got is not None
        assert_same(got, as_expected(function.name, expected), tolerance(function))


@for_every_form()
def test_any_order_plan_or_host_gives_the_same(hosts, function, form):
    call = function.call(form)
    expected = results(hosts, hosts[0], f"SELECT {call} FROM sample")
    shuffled = "(SELECT * FROM sample ORDER BY id * 7919 % 163 LIMIT 999) AS s"
    for db in hosts:
        for sql in (f"SELECT {call} FROM {shuffled}", f"SELECT {call} OVER () FROM sample LIMIT 1"):
            assert_same(results(hosts, db, sql), expected, tolerance(function))

    partitioned = f"SELECT {call} FROM parts"
    assert any("Partial" in line for line in hosts[1].column(f"EXPLAIN {partitioned}"))
    assert_same(results(hosts, hosts[1], partitioned), expected, tolerance(function))


@for_every_form()
def test_each_frame_gives_what_its_rows_give(hosts, function, form):
    call = function.call(form)
    # The frames grow, slide, shrink and end empty.
    for first, last, frame in [(-14, 0, "14 PRECEDING AND CURRENT ROW"),
                               (2, 4, "2 FOLLOWING AND 4 FOLLOWING")]:
        expected = results(hosts, hosts[0], f"""
            SELECT (SELECT {call} FROM sample
                    WHERE id BETWEEN here.id + {first} AND min(here.id + {last}, 40))
            FROM sample AS here WHERE id <= 40 ORDER BY id""")
        for db in hosts:
            got = results(hosts, db, f"""SELECT {call} OVER (ORDER BY id ROWS BETWEEN {frame})
                                         FROM sample WHERE id <= 40 ORDER BY id""")
            assert_same(got, expected, tolerance(function))


@for_every_form(lambda function, form: form[-1].name == "weight" and function.result != "summary")
def test_a_weight_counts_as_copies(hosts, function, form):
    whole = function.call(form).replace("weight)", "id % 4)")
    copies = function.call(form).replace("weight)", "1)")
    for db in hosts:
        assert_same(results(hosts, db, f"SELECT {whole} FROM sample"), results(hosts, db, f"""
            SELECT {copies} FROM sample JOIN (SELECT id AS copy FROM sample) AS c
            ON copy <= id % 4"""), tolerance(function))


@for_every_form(lambda function, form: function.result == "number")
def test_no_rows_is_null_except_for_counts(hosts, function, form):
    call, nothing = function.call(form), 0 if function.counts else None
    skipping = [a.example for a in form if a.example in SAMPLE and not a.nullable]
    for db in hosts:
        assert db.value(f"SELECT {call} FILTER (WHERE id < 0) FROM sample") == nothing
        for column in skipping:
            assert db.value(f"SELECT {call} FROM sample WHERE {column} IS NULL") == nothing


@for_every_form(lambda function, form: any(a.role == "parameter" and not a.nullable for a in form))
def test_a_null_parameter_gives_null_and_a_change_is_an_error(hosts, function, form):
    for db in hosts:
        for chosen in (a for a in form if a.role == "parameter" and not a.nullable):
            def query(condition):
                values = [f"CASE WHEN {condition} THEN {a.example} END" if a is chosen
                          else a.example for a in form]
                return f"SELECT {function.name}({', '.join(values)}) FROM sample"
            assert db.value(query("id < 0")) is None
            assert f"{chosen.name} must be the same" in db.error(query("id < 90"))


@for_every_form(lambda function, form: function.result == "number" and function.summary_kind
                and form[1].takes != ["boolean", "number"])
def test_a_summary_gives_what_its_rows_give(hosts, function, form):
    summary = SUMMARY_OF_KIND[function.summary_kind]
    summary_form = summary.forms[-1 if form[-1].name == "weight" else 0]
    values = ["3" if a.role == "price" else a.example for a in form]
    parameters = [f"'{function.name}'"] + [x for x, a in zip(values, form) if a.role != "row"]
    labelled = f"sample WHERE {summary_form[0].example} IS NOT NULL"
    for db in hosts:
        assert_same(
            db.value(f"""SELECT summary_metric(merge_summaries(part), {', '.join(parameters)})
                         FROM (SELECT {summary.call(summary_form)} AS part
                               FROM {labelled} GROUP BY id % 5) AS parts"""),
            db.value(f"SELECT {function.name}({', '.join(values)}) FROM {labelled}"),
            tolerance(function))
