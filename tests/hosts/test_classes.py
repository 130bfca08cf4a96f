"""Decisions among several classes: their metrics, their summary and its tables."""

import json
import math
import struct
from fractions import Fraction

import numpy as np
import pytest
import xxhash
from databases import assert_same
from oracles import ORACLES

AVERAGES = ["macro", "weighted", "micro", "macro_truth"]
PETS = json.dumps({"cat": {"cat": 0, "dog": 1, "abstain": 0.25},
                   "dog": {"dog": 0, "abstain": 0.25, "cat": 5}})


@pytest.mark.checks("class_summary", "class_report", "confusion_table")
def test_the_tables_list_what_occurs_in_class_order(db):
    db.load("t", y=["b", "10", "b", "9", "B", None], d=["b", "9", "9", "9", "x", "z"])
    summary = "(SELECT class_summary(y, d) AS s FROM t) AS g"
    assert_same(db.rows(f"SELECT r.* FROM {summary}, class_report(g.s) AS r"), [
        ("9", 1, 3, 1, 1 / 3, 1, 1 / 2),
        ("10", 1, 0, 0, None, 0, 0),
        ("B", 1, 0, 0, None, 0, 0),
        ("b", 2, 1, 1, 1, 1 / 2, 2 / 3),
        ("x", 0, 1, 0, 0, None, 0)])
    assert db.rows(f"SELECT r.* FROM {summary}, confusion_table(g.s) AS r") == [
        ("9", "9", 1), ("10", "9", 1), ("B", "x", 1), ("b", "9", 1), ("b", "b", 1)]


@pytest.mark.checks("class_summary_by")
def test_segments_unpack_to_what_group_by_gives(db):
    db.load("t", y=[1, 2, 3, 1, None], d=list("1b3cc"), region=list("nnssw"))
    assert db.rows("""SELECT g.* FROM (SELECT class_summary_by(y, d, region) AS s FROM t) AS u,
                      summary_segments(u.s) AS g""") == db.rows(
        "SELECT region, class_summary(y, d) FROM t GROUP BY 1 ORDER BY 1")


@pytest.mark.parametrize("average", AVERAGES)
def test_averages_with_classes_that_are_never_true_or_never_predicted(db, average):
    rng = np.random.default_rng(2)
    truth = rng.integers(0, 9, 200)
    predicted = np.where((rng.random(200) < 0.5) & (truth > 1), truth, rng.integers(2, 12, 200))
    weight = rng.gamma(1, 1, 200)
    db.load("t", y=truth, d=[str(x) for x in predicted], w=weight)
    for name in ("multiclass_precision", "multiclass_recall", "multiclass_f1"):
        assert_same(db.value(f"SELECT {name}(y, d, '{average}', w) FROM t"),
                    ORACLES[name](truth, predicted, average, weight))


def test_undefined_agreement_is_null_and_perfect_agreement_is_1(db):
    db.load("t", y=[1, 2, 2, 3, 3, 3, 3], w=[0.1, 0.7, 0.3, 1.1, 0.9, 1e-3, 7.0])
    assert db.row("""SELECT multiclass_mcc(y, 2, w), multiclass_mcc(2, y, w),
                            multiclass_kappa(2, 2, w), multiclass_kappa(y, 2, w),
                            multiclass_mcc(y, y, w), multiclass_kappa(y, y, w),
                            multiclass_f1(y, y, 'weighted', w) FROM t""") == (
        None, None, None, 0, 1, 1, 1)


@pytest.mark.parametrize("big, small", [
    (3e9, 1.0), (1e17, 1.0), (1e50, 1e-300), (1e-300, 1e-300), (1e49, 1e49), (5e-324, 5e-324)])
def test_mcc_and_kappa_agree_with_exact_fractions_at_any_weights(db, big, small):
    cells = {(0, 0): big, (0, 1): small, (1, 1): 4 * small, (1, 2): 2 * small, (2, 0): small,
             (2, 2): 2 * small}
    db.load("t", y=[y for y, _ in cells], d=[d for _, d in cells], w=list(cells.values()))
    table = np.array([[Fraction(cells.get((y, d), 0)) for d in range(3)] for y in range(3)])
    n, truths, predictions = table.sum(), table.sum(1), table.sum(0)
    beyond_chance = table.trace() * n - truths @ predictions
    assert_same(db.row("SELECT multiclass_mcc(y, d, w), multiclass_kappa(y, d, w) FROM t"), [
        math.sqrt(beyond_chance ** 2 / (n * n - truths @ truths)
                  / (n * n - predictions @ predictions)),
        float(beyond_chance / (n * n - truths @ predictions))])


def test_a_window_forgets_the_classes_and_weights_that_have_left(db):
    rows = range(400)
    db.load("t", id=rows, y=[f"c{i // 2}" for i in rows], d=[f"c{(i + i % 3) // 2}" for i in rows],
            w=[1e50 if i % 50 == 0 else 0.1 * (1 + i % 7) for i in rows])
    db.script("CREATE TABLE parts AS SELECT id, class_summary(y, d, w) AS s FROM t GROUP BY id")
    frame = "OVER (ORDER BY id ROWS 4 PRECEDING)"
    expected = db.column("""SELECT (SELECT class_summary(y, d, w) FROM t
                                    WHERE id BETWEEN here.id - 4 AND here.id)
                            FROM t AS here ORDER BY id""")
    assert db.column(f"SELECT class_summary(y, d, w) {frame} FROM t ORDER BY id") == expected
    assert db.column(f"SELECT merge_summaries(s) {frame} FROM parts ORDER BY id") == expected


def test_unweighted_summaries_have_the_same_bytes_however_merged(sqlite, postgres):
    rng = np.random.default_rng(3)
    names = [None, "-5", "0", "7.0", "7", "07", "é", "cat", " cat", str(2 ** 63 - 1)]
    columns = {"id": range(300), "y": rng.choice(names, 300), "d": rng.choice(names, 300)}
    found = set()
    for db in (sqlite, postgres):
        db.load("t", **columns)
        found.add(db.value("SELECT class_summary(y, d) FROM t"))
        for part in ("id", "id % 7", "d"):
            found.add(db.value(f"""SELECT merge_summaries(s) FROM (
                SELECT class_summary(y, d) AS s FROM t GROUP BY {part}) AS g"""))
    assert len(found) == 1


def test_costs_by_name_may_abstain(db):
    db.load("t", y=["cat", "cat", "cat", "dog"], d=["cat", "abstain", "dog", "cat"])
    assert_same(db.row("""SELECT multiclass_expected_cost(y, d, ?),
                                 multiclass_normalized_cost(y, d, ?) FROM t""", PETS, PETS),
                [6.25 / 4, 6.25 / 1])


def test_a_constant_decision_needs_a_cost_for_every_class_that_occurs(db):
    db.load("t", y=["a", "b"], d=["b", "b"])
    query = "SELECT multiclass_normalized_cost(y, {}, ?) FROM t"
    assert db.value(query.format("d"), '{"a": {"b": 3, "x": 0}, "b": {"b": 1}, "c": {"y": 0}}') == 1
    assert db.value(query.format("y"), '{"a": {"a": 1}, "b": {"b": 1}}') is None
    assert db.value(query.format("y"), '{"a": {"a": 0, "b": 1}, "b": {"a": 0, "b": 1}}') is None


def test_costs_keep_their_size_at_any_weight(db):
    for cost, weight in [(1e100, 1e50), (1e-300, 1e-300)]:
        got = db.value("SELECT multiclass_expected_cost(' 7.0', 'x', ?, ?)",
                       json.dumps({"7": {"x": cost}}), weight)
        assert_same(got / cost, 1)


@pytest.mark.parametrize("truth, decision, costs, words", [
    (2, 1, "[[0,1],[5,0]]", "no cost for the true class 2; this array has truths 0 to 1"),
    (1, 2, "[[0,1],[5,0]]", "no cost for the true class 1 and the decision 2"),
    ("cat", "cat", "[[0,1],[5,0]]", "write an object"),
    ("cat", "Dog", PETS, "true class 'cat' and the decision 'Dog'"),
    (0, 0, "[[0,1],[5]]", "as long as the first, got [5]"),
    (0, 0, "[0,1]", "each row of costs must be an array"),
    (0, 0, "[[]]", "each row of costs must be an array"),
    (0, 0, '{"0":[0]}', "each row of costs must be an object"),
    (0, 0, "{}", "costs must be"),
    (0, 0, "7", "costs must be"),
    (0, 0, "[[0,1],[5,0]", "costs"),
    (0, 0, "[[0,-1]]", "not negative, got -1"),
    (0, 0, "[[0,1e999]]", "finite"),
    (0, 0, "[[0,2e100]]", "limit of 1e"),
    (0, 0, "[[0,null]]", "must be a number, got null"),
    (0, 0, "[[0,true]]", "must be a number, got true"),
    (0, 0, '{"7":{"a":1},"7.0":{"a":1}}', "duplicate key: the true class 7"),
    (0, 0, '{"7":{"a":1,"b":1," a":2}}', "duplicate key: the decision 'a'"),
    (0, 0, '{" ":{"a":1}}', "each key of costs must be a class"),
    (0, 0.73, "[[0]]", "predicted must be an integer or text, got 0.73; a fraction is probably"),
])
def test_bad_costs_and_classes_are_explained(db, truth, decision, costs, words):
    assert words in db.error(f"SELECT multiclass_expected_cost({truth!r}, {decision!r}, ?)", costs)


def reweighted_cells(db, priors):
    return db.rows("""SELECT c.* FROM (SELECT with_priors(class_summary(y, d), ?) AS s FROM t) AS g,
                      confusion_table(g.s) AS c""", priors)


def test_priors_rescale_each_true_class_and_keep_n(db):
    db.load("t", y=[0, 0, 0, 0, 1, 2, 2, 2], d=[0, 0, 0, 9, 1, 2, 2, 0])
    assert_same(reweighted_cells(db, "[0.5, 0.125, 0.375]"), db.rows(
        "SELECT CAST(y AS text), CAST(d AS text), count(*) FROM t GROUP BY y, d ORDER BY y, d"))
    only_two = [("0", "0", 1.5), ("0", "9", 0.5), ("1", "1", 6)]
    for priors in ("[0.25, 0.75, 0, 0]", '{"1": 0.75, "0": 0.25}', '{"0": 0.245, "1": 0.735}'):
        assert_same(reweighted_cells(db, priors), only_two)

    query = "SELECT with_priors(class_summary(y, d), {}) FROM t"
    for priors in ("'[0.5, 0.2, 0.2, 0.1]'", """'{"0": 0.5, "9": 0.5}'""", "'[0.5, null, 0.5]'"):
        assert db.value(query.format(priors)) is None
    assert "the summary has the class 2" in db.error(query.format("'[0.5, 0.5]'"))
    assert "priors" in db.error(query.format("'[50, 25, 25]'"))
    assert "keyed by class, got 0.5" in db.error(query.format("0.5"))


def sealed(contents):
    checked = b"SQMS\1\2\0\0\0\0" + bytes.fromhex(contents)
    return checked + struct.pack("<Q", xxhash.xxh64_intdigest(checked))


def real(weight):
    return "00" + struct.pack("<d", weight).hex()


def test_forged_contents_are_refused(db):
    queries = ["SELECT summary_metric(?, 'multiclass_accuracy')", "SELECT merge_summaries(?)"]
    two = "02 0100 020161"  # the classes 0 and 'a'
    assert db.value(queries[0], sealed(f"{two} 02 000003 0001{real(1)}")) == 3 / 4
    for contents in [
        "02 020161 0100 01 000101",  # classes out of order
        "02 0100 0100 01 000101",  # or repeated
        "02 0100 00 01 000101",  # a missing class
        "02 0100 020137 01 000101",  # text that spells an integer
        f"{two} 01 000001",  # a class with no cell
        f"{two} 02 000101 000001",  # cells out of order
        f"{two} 02 000101 000101",  # or repeated
        f"{two} 01 020101", f"{two} 01 000201", f"{two} 01 8080808010 0101",  # no such class
        f"{two} 02 000101", f"{two} 01 000101 00", "ffffffff0f", "",  # too short or too long
        f"{two} 01 0001 ffffffffffffffff7f",
        f"{two} 02 0000{real(9e99)} 0001{real(9e99)}",
        *(f"{two} 01 0001{real(weight)}" for weight in (0, -1, math.nan, math.inf)),
    ]:
        for query in queries:
            assert "summary is damaged" in db.error(query, sealed(contents)), contents


@pytest.mark.parametrize("name, average, words", [
    ("x" * 1025, "macro", "limit of 1024 bytes"),
    ("cat", "micro", "must be the same on every row"),
    ("cat", "macro_truth", "must be the same on every row"),
    ("cat", "macr", "average must be"),
    ("cat", None, "must be the same on every row"),
])
def test_a_late_row_is_checked_like_the_first(db, name, average, words):
    db.load("t", name=["cat", "dog", name], average=["macro", "macro", average])
    assert words in db.error("SELECT multiclass_f1(name, 'cat', average) FROM t")


def test_late_text_that_is_not_utf8_is_an_error(sqlite):
    assert "valid UTF-8" in sqlite.error("""SELECT multiclass_accuracy(column1, 'a')
        FROM (VALUES ('a'), ('a'), (CAST(x'61ff61' AS text)))""")


def test_integers_that_share_their_low_bits_are_different_classes(db):
    names = [base + i for base in (0, 2**31 - 50, 2**32, -2**31, -100) for i in range(100)]
    db.load("t", name=names * 2)
    assert db.rows("""SELECT r.class, r.support FROM (SELECT class_summary(name, name) AS s FROM t)
                      AS g, class_report(g.s) AS r""") == [(str(name), 2) for name in sorted(names)]
