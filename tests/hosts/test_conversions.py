"""as_number, as_label, as_counts, softmax and sqlmetrics_version."""

import math

import pytest
from databases import assert_same
from scipy import special

from tools.project import SAMPLE_SQL, VERSION


@pytest.mark.checks("as_number")
def test_as_number(db):
    texts = {" 0.73 ": 0.73, "0,73": 0.73, "73%": 0.73, "1 234,5": 1234.5, "9e-05": 9e-5,
             "-inf": -math.inf, "07": 7, "": None, "#N/A": None, None: None}
    db.load("t", x=list(texts))
    assert db.column("SELECT as_number(x) FROM t") == list(texts.values())
    assert db.row("""SELECT as_number(7) / 2, as_number(0.25), as_number(true), as_number(NULL),
                            as_number(CAST(0.1 AS double precision))""") == (3.5, .25, 1, None, .1)
    for junk in ("12abc", "true", "$12"):
        assert f"value must be a number, got '{junk}'" in db.error(f"SELECT as_number('{junk}')")
    assert "ambiguous" in db.error("SELECT as_number('1,234')")


@pytest.mark.parametrize("mark, marks", [(",", ",."), (".", ".,")])
def test_as_number_with_a_known_decimal_mark(db, mark, marks):
    def spelled(text):
        return text.translate(str.maketrans(",.", marks))

    texts = {"1.200": 1200, "1,234": 1.234, "-1.234.567,5": -1234567.5, "1 234,5": 1234.5,
             ",5": 0.5, "12,5 %": 0.125, "1,5e3": 1500, "7": 7, "inf": math.inf, "NA": None}
    db.load("t", x=[spelled(text) for text in texts])
    assert db.column(f"SELECT as_number(x, '{mark}') FROM t") == list(texts.values())
    for junk in map(spelled, ["0.5", "0.500", "1.2345", "1234.567", "1,234.5", "1,234,567", ".5",
                              "1.20.000", "1 234.567", "abc"]):
        assert f"mark '{mark}', got '{junk}'" in db.error(f"SELECT as_number('{junk}', '{mark}')")
    assert db.row(f"""SELECT as_number(1.234, '{mark}'), as_number('1', NULL),
                             as_number(NULL, '{mark}')""") == (1.234, None, None)
    assert "mark must be ',' or '.'" in db.error("SELECT as_number(1, ';')")


@pytest.mark.checks("as_label")
def test_as_label(db):
    texts = {"True": 1, " f ": 0, "YES": 1, "n": 0, "1.0": 1, "0": 0, "": None, "N/A": None}
    db.load("t", x=list(texts))
    labels = db.column("SELECT as_label(x) FROM t")
    assert labels == list(texts.values()) and type(labels[0]) is int
    assert db.row("SELECT as_label(true), as_label(0), as_label(1.0)") == (1, 0, 1)
    for wrong in ("2", "-1", "0.5", "'fraud'"):
        assert "as_label(y, " in db.error(f"SELECT as_label({wrong})")


def test_as_label_with_a_positive_class(db):
    cases = {
        "'fraud', 'fraud'": 1, "' fraud ', 'fraud'": 1, "'TRUE', 'true'": 1, "'ok', 'fraud'": 0,
        "'', 'fraud'": None, "'NA', 'fraud'": None, "NULL, 'fraud'": None, "'ok', NULL": None,
        "'NA', 'NA'": 1, "'+1', 1": 1, "'-1', 1": 0, "-1, 1": 0, "1, '+1'": 1, "2.0, '2'": 1,
        "'1e+05', 100000": 1, "'2.50', '2.5'": 1, "'TRUE', true": 1, "'no', 1": 0, "'t', 'y'": 0,
        "9007199254740993, 9007199254740992": 0, "9007199254740993, '9007199254740993'": 1}
    assert {call: db.value(f"SELECT as_label({call})") for call in cases} == cases
    assert "probably a score" in db.error("SELECT as_label(0.73, 1)")
    for call in ("'Fraud', 'fraud'", "'y', 'Y'", "'None', 'none'"):
        assert "only in letter case" in db.error(f"SELECT as_label({call})")


@pytest.mark.checks("softmax")
def test_softmax(db):
    assert_same(db.json("SELECT softmax('[2.5, 1, -1]')"), special.softmax([2.5, 1, -1]))
    assert_same(db.json("""SELECT softmax('{"b": 1000, "a": 1000, "c": "-inf"}')"""),
                {"a": 0.5, "b": 0.5, "c": 0})
    assert db.json("SELECT softmax('[1.7e308, 1.7e308, -1e999]')") == [0.5, 0.5, 0]
    for undefined in ("[]", "[-1e999, -1e999]", "[1, null]"):
        assert db.value(f"SELECT softmax('{undefined}')") is None
    assert "below Infinity" in db.error("SELECT softmax('[1e999, 0]')")


def test_softmax_of_an_array_is_an_array(postgres):
    assert postgres.value("SELECT softmax(ARRAY[0, '-Infinity', 0]::float8[])") == [0.5, 0, 0.5]


@pytest.mark.checks("as_counts")
@pytest.mark.parametrize("summary, columns", [
    ("binary_summary", "label, score"), ("binary_summary_by", "label, score, region"),
    ("class_summary", "truth, decision"), ("class_summary_by", "truth, decision, region"),
    ("value_summary", "score"), ("category_summary", "region")])
def test_counts_give_the_summary_of_the_rows(db, summary, columns):
    db.script(SAMPLE_SQL.read_text())
    db.script("CREATE TABLE twice AS SELECT * FROM sample UNION ALL SELECT * FROM sample")
    complete = " AND ".join(f"{column} IS NOT NULL" for column in columns.split(", "))
    cells = f"(SELECT {columns}, count(*) AS n FROM twice WHERE {complete} GROUP BY {columns}) AS c"
    of_rows = db.value(f"SELECT {summary}({columns}) FROM twice WHERE {complete}")
    assert db.value(f"SELECT {summary}({columns}, n) FROM {cells}") != of_rows
    assert db.value(f"SELECT as_counts({summary}({columns}, n)) FROM {cells}") == of_rows
    assert "whole" in db.error(f"SELECT as_counts({summary}({columns}, n + 0.5)) FROM {cells}")
    assert "2^53" in db.error(f"SELECT as_counts({summary}({columns}, 1e20)) FROM {cells}")


def test_counts_keep_the_skipped_rows_and_refuse_a_regression_summary(db):
    db.load("t", y=[1, None, 0], s=[0.5, 0.5, 0.2])
    assert db.row("""SELECT n, skipped FROM (SELECT binary_summary(y, s, 3) AS s FROM t) AS g,
                                            binary_report(as_counts(g.s), 0.5)""") == (6, 1)
    assert "got a regression summary" in db.error("SELECT as_counts(regression_summary(1, 2))")


@pytest.mark.checks("sqlmetrics_version")
def test_version(db):
    assert db.value("SELECT sqlmetrics_version()") == VERSION
