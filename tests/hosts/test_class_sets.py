"""Sets of classes: their averages, and the forms in which a set is written."""

import json

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES

NAMES = ["multilabel_precision", "multilabel_recall", "multilabel_f1"]
AVERAGES = ["micro", "macro", "weighted", "samples"]


def every_average(weight=""):
    return ", ".join(f"{name}(truth, predicted, '{average}'{weight})"
                     for name in NAMES for average in AVERAGES)


def from_sklearn(truth, predicted, weight=None):
    return [ORACLES[name](truth, predicted, average, weight)
            for name in NAMES for average in AVERAGES]


def test_every_average_with_classes_that_one_side_never_has(db):
    rng = np.random.default_rng(0)
    truth, predicted = ([json.dumps(rng.integers(low, low + 30, rng.integers(25)).tolist())
                         for _ in range(80)] for low in (2, 6))
    weight = rng.choice([0.3, 1, 7], 80)
    db.load("t", truth=truth, predicted=predicted, weight=weight)
    assert_same(db.row(f"SELECT {every_average(', weight')} FROM t"),
                from_sklearn(truth, predicted, weight))


@pytest.mark.parametrize("truth, predicted, expected", [
    ("[]", "[5]", 0), ("[5]", "[]", 0), ("[]", " [ ] ", None)])
def test_empty_sets(db, truth, predicted, expected):
    db.load("t", truth=[truth], predicted=[predicted])
    assert db.row(f"SELECT {every_average()} FROM t") == (expected,) * 12


def test_one_hot_rows_of_two_classes_are_refused(db):
    db.load("t", id=range(11), a=["[1, 0]"] * 10 + ["[1]"], b=["[0, 1]"] * 11)
    f1 = "SELECT multilabel_f1({}, 'micro'{}) FROM t WHERE id < {}".format
    assert "indicator" in db.error(f1("a, b", "", 10))
    assert "indicator" in db.error(f1("b, a", ", 2", 5))
    assert [db.value(f1(sets, "", rows)) for sets, rows in
            [("a, b", 9), ("a, a", 10), ("b, b", 10), ("a, b", 11)]] == [1, 1, 1, 42 / 43]


def test_classes_that_have_left_the_frame_do_not_count(db):
    truth = [json.dumps([i, i + 1]) for i in range(60)]
    predicted = [json.dumps([i + 1, 100 + i // 2][:i % 3]) for i in range(60)]
    db.load("t", id=range(60), truth=truth, predicted=predicted)
    got = db.column("SELECT multilabel_f1(truth, predicted, 'macro') OVER (ORDER BY id"
                    " ROWS 2 PRECEDING) FROM t ORDER BY id")
    assert_same(got[2:], [ORACLES["multilabel_f1"](truth[i:i + 3], predicted[i:i + 3], "macro")
                          for i in range(58)])


@pytest.mark.parametrize("written, clean", [
    ('[1, " 7.0 ", 8.0, 1e1, 7]', [1, 7, 8, 10]),
    ('["b", " a", "a ", "b", "NA"]', ["a", "b", "NA"]), ("\n[3,2]\r\n", [2, 3]),
    (repr(["it's", 'a "b"', "é\xa0x", 1]), ["it's", 'a "b"', "é\xa0x", 1]),
    (str(np.array(["cat", "a dog"])), ["cat", "a dog"]), (str(np.array([2.0, 30.0])), [2, 30]),
    ("[9007199254740993, 99999999999999999999]", ["9007199254740993", "99999999999999999999"])])
def test_a_set_as_tools_write_it(db, written, clean):
    db.load("t", truth=[written], predicted=[json.dumps(clean)])
    assert db.row(f"SELECT {every_average()} FROM t") == (1,) * 12


def test_classes_are_compared_as_written(db):
    db.load("t", truth=['[1, "A", 9007199254740993]'],
            predicted=['["yes", "+1", "a", 9007199254740992]'])
    assert db.value("SELECT multilabel_f1(truth, predicted, 'micro') FROM t") == 0


@pytest.mark.parametrize("missing", [None, "", " NA ", "nan", "[3, null]", '[" "]', "[None]",
                                     "['a', nan]"])
def test_a_missing_cell_or_element_skips_the_row(db, missing):
    db.load("t", truth=["[1, 2]", missing, "[4]"], predicted=["[1]", "[3]", missing])
    assert db.value("SELECT multilabel_recall(truth, predicted, 'macro') FROM t") == 0.5


@pytest.mark.parametrize("written, words", [
    ("'cat'", "predicted must be a set of classes"), ("7", "got 7"), ("'\"cat\"'", "multiclass_f1"),
    ("'cat, dog'", "must be a set"), ("'{cat,dog}'", "text[]"), ("'{\"cat\": 1}'", "must be a set"),
    ("'[1, 2'", "predicted"), ("'[[1], [2]]'", "must hold classes"),
    ("'[null, 0.25]'", "got 0.25 in '[null, 0.25]'"), ("'[1e999]'", "predicted"),
    ("'[0, 1, 1]'", "[0, 1, 1] becomes [1, 2]"), ("'[0.0, 1, \"0\", null]'", "indicator"),
    ("'[true, false]'", "indicator"), ("'[0 1 0]'", "indicator"), ("'[cat, dog]'", "predicted"),
    ("'[2 3 ... 9]'", "predicted"), ("'[np.int64(2)]'", "tolist"),
    pytest.param(f"'[\"{'x' * 1025}\"]'", "limit of 1024 bytes", id="long class"),
    pytest.param(f"'{list(range(65537))}'", "limit of 65536", id="large set")])
def test_what_is_no_set_is_an_error_also_on_a_skipped_row(db, written, words):
    assert words in db.error(f"SELECT multilabel_f1(NULL, {written}, 'micro')")


@pytest.mark.parametrize("array, clean", [
    *((f"ARRAY[3, 2, 3]::{name}[]", [2, 3]) for name in
      ("smallint", "int", "bigint", "real", "float8", "numeric", "text", "name", "char(4)",
       "code")),
    ("'[5:6]={b,\"a, c\"}'::varchar[]", ["b", "a, c"]),
    ("ARRAY['2024-02-29'::date]", ["2024-02-29"]), ("ARRAY['law']::topic[]", ["law"]),
    ("ARRAY['law']::topics", ["law"]), ("'[1, \"a\"]'::json", [1, "a"]),
    ("to_jsonb(ARRAY['é'])", ["é"]), ("ARRAY(SELECT generate_series(1, 9000))", range(1, 9001))])
def test_postgres_arrays_of_any_type_of_class(postgres, array, clean):
    postgres.script(f"""CREATE TYPE topic AS ENUM ('art', 'law'); CREATE DOMAIN code AS int;
                        CREATE DOMAIN topics AS text[]; CREATE TABLE t AS SELECT {array} AS x""")
    text = f"'{json.dumps(list(clean))}'"
    assert postgres.row(f"""SELECT multilabel_f1(x, {text}, 'macro'),
                                   multilabel_f1({text}, x, 'macro') FROM t""") == (1, 1)


def test_postgres_arrays_that_are_empty_or_have_a_null(postgres):
    assert postgres.value("""
        SELECT multilabel_recall(truth, predicted, 'samples')
        FROM (VALUES (ARRAY[1], '{1}'::int[]), ('{2}', '{}'), ('{3,NULL}', '{3}'))
             AS t(truth, predicted)""") == 0.5


@pytest.mark.parametrize("array, words", [
    ("ARRAY[[1], [2]]", "one dimension"), ("ARRAY[0, 1, 0]", "indicator"),
    ("ARRAY[true, false]", "indicator"),
    ("ARRAY[0.5]", "probably a score"), ("ARRAY[0.5::real]", "probably a score"),
    ("ARRAY[now()]", "cast it to text"), ("ARRAY(SELECT generate_series(0, 65536))", "65536")])
def test_postgres_arrays_that_are_no_sets(postgres, array, words):
    assert words in postgres.error(f"SELECT multilabel_f1({array}, '[]', 'micro')")
