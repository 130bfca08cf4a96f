"""Table functions in joins: the right rows or an error, in a plan that does not repeat its work."""

import numpy as np
import pytest
from databases import assert_same
from every_call import CATALOGUE

from tools.project import SAMPLE_SQL

TABLES = [function for function in CATALOGUE if function.columns]
TOTAL = "CREATE TABLE total AS SELECT binary_summary(label, score) AS b FROM sample;"


def arguments_of(function):
    form = [form for form in function.forms if form[-1].example][-1]
    return [(argument.name, argument.example) for argument in form]


@pytest.mark.parametrize("function", TABLES, ids=lambda function: function.name)
@pytest.mark.parametrize("join", ["CROSS JOIN", "LEFT JOIN", ","])
def test_an_argument_from_a_later_table_gives_the_rows_or_says_what_to_do(sqlite, function, join):
    sqlite.script(SAMPLE_SQL.read_text())
    arguments = arguments_of(function)
    examples = [example for _, example in arguments]
    expected = sqlite.rows(f"SELECT * FROM {function.name}({', '.join(examples)})")
    for i, (name, example) in enumerate(arguments):
        sqlite.script(f"DROP TABLE IF EXISTS later; CREATE TABLE later AS SELECT {example} AS x")
        call = f"{function.name}({', '.join([*examples[:i], 'later.x', *examples[i + 1:]])}) AS f"
        if join == ",":
            assert sqlite.rows(f"SELECT f.* FROM {call}, later") == expected
            continue
        message = sqlite.error(f"SELECT f.* FROM {call} {join} later")
        assert f"argument {name} " in message
        assert "put that table before the function" in message
        assert sqlite.rows(f"SELECT f.* FROM later {join} {call}") == expected


@pytest.mark.parametrize("function", TABLES, ids=lambda function: function.name)
def test_only_a_table_of_one_row_says_so(postgres, function):
    """SQLite would not ask it for a second row, and PostgreSQL would plan for none."""
    postgres.script(SAMPLE_SQL.read_text())
    call = f"{function.name}({', '.join(example for _, example in arguments_of(function))})"
    assert (postgres.value(f"SELECT count(*) FROM {call}") == 1) == (function.rows == 1)
    assert postgres.rows("SELECT DISTINCT prorows, procost FROM pg_proc WHERE proname = ?",
                         function.name) == [(function.rows, function.cost)]


@pytest.mark.parametrize("order", ["threshold_table(b) AS t, binary_report(b, 0.5) AS r",
                                   "binary_report(b, 0.5) AS r, threshold_table(b) AS t"])
def test_sqlite_computes_a_report_before_a_long_table(sqlite, order):
    sqlite.script(SAMPLE_SQL.read_text() + TOTAL)
    steps = [row[-1] for row in sqlite.rows(f"EXPLAIN QUERY PLAN SELECT * FROM total, {order}")]
    assert [step.split(" VIRTUAL")[0][-1] for step in steps[1:]] == ["r", "t"]


def test_a_report_that_is_asked_for_again_follows_its_arguments(sqlite):
    sqlite.script(SAMPLE_SQL.read_text() + """
        CREATE TABLE asked (region, threshold);
        INSERT INTO asked VALUES ('north', 0.5), ('north', 0.5), ('south', 0.5), ('south', 0.2),
            ('south', NULL), ('south', NULL), ('south', '0.2'), ('south', '0.8'), ('south', 0),
            ('south', 1), ('west', 1), ('north', 0.5)""")
    assert sqlite.rows("""
        SELECT tp FROM asked LEFT JOIN binary_report(
            (SELECT binary_summary(label, score) FROM sample WHERE region = asked.region),
            threshold)
        """) == sqlite.rows("""
        SELECT (SELECT sum(label AND score >= threshold + 0) FROM sample
                WHERE region = asked.region AND threshold NOT NULL) FROM asked""")


def test_postgres_computes_each_side_of_a_join_of_reports_once(postgres):
    postgres.load("t", truth=np.arange(600) % 300, predicted=np.arange(600) % 299)
    postgres.script("""CREATE TABLE total AS SELECT class_summary(truth, predicted) AS c FROM t;
                       ANALYZE total""")
    query = """SELECT sum(a.support)
               FROM total, class_report(c) a JOIN class_report(c) b USING (class)"""
    plan = [line for line in postgres.column(f"EXPLAIN ANALYZE {query}") if "Function Scan" in line]
    assert len(plan) == 2 and all("loops=1)" in line for line in plan)
    assert_same(postgres.value(query), 600)
