"""The rules that every function follows, shown on the core metrics. Values are by hand."""

import math

import numpy as np
import pytest
from databases import assert_same
from sklearn import metrics


@pytest.fixture
def six(db):
    """At 0.5: TP 2, FP 1, FN 1, TN 2. Of the 9 pairs, 7 are in order and one is tied."""
    db.load("t", id=range(1, 7), y=[1, 0, 1, 0, 1, 0], s=[0.9, 0.6, 0.6, 0.2, 0.3, 0.1])
    return db


@pytest.mark.parametrize("call, expected", [
    ("roc_auc(y, s)", 7.5 / 9),
    ("roc_auc(y = 1, s)", 7.5 / 9),
    ("roc_auc(y, -s)", 1.5 / 9),
    ("roc_auc(y, CASE id WHEN 1 THEN INFINITY WHEN 6 THEN -INFINITY ELSE s END)", 7.5 / 9),
    ("roc_auc(y, (y - 0.5) * s * 0)", 0.5),
    ("average_precision(y, s)", (1 + 2 / 3 + 3 / 4) / 3),
    ("true_positives(y, s, 0.6)", 2),
    ("true_positives(y, s, 0.5) / 4", 0.5),
    ("true_positives(y, nullif(s, 0.9), 0)", 2),
    ("true_positives(y, CASE id WHEN 1 THEN 'NaN' ELSE s END, 0)", 2),
    ("true_positives(y, s, 0, nullif(id, 3))", 6),
    ("recall_score(y, s, 0.5) FILTER (WHERE id > 1)", 0.5),
    ("total_cost(y, s, 0.5, id, 10 * id)", 2 + 50),
    ("normalized_cost(y, s, 0.5, id, 10 * id)", 52 / 12),
    ("log_loss(y, 1 - y)", 52 * math.log(2)),
    ("f1_score(y, s, 2)", 0),
    ("fbeta_score(y, s, 0.25, 1e200)", 1),
    ("fbeta_score(y, s, 0.25, 1e-200)", 3 / 4),
    ("mcc(y, y)", 1),
])
def test_value(six, call, expected):
    assert_same(six.value(f"SELECT {call} FROM t"), expected)


@pytest.mark.parametrize("call", [
    "roc_auc(1, s)", "roc_auc(0, s)", "average_precision(0, s)", "precision_score(y, s, 2)",
    "recall_score(0, s, 0.5)", "balanced_accuracy(1, s, 0.5)", "f1_score(0, 0)", "mcc(y, 1)",
    "cohen_kappa(1, 1)", "lift(0, s, 0.5)", "normalized_cost(y, s, 0.5, 0, 1)",
    "brier_score(y, s, 0)", "total_cost(y, s, 0.5, 1, 1, 0)"])
def test_undefined_is_null(six, call):
    assert six.value(f"SELECT {call} FROM t") is None


@pytest.mark.parametrize("weight", ["1e-300", "0.1", "1e50"])
def test_the_scale_of_the_weights_does_not_matter(six, weight):
    calls = ["roc_auc(y, s, {})", "average_precision(y, s, {})", "mcc(y, s, 0.5, {})",
             "cohen_kappa(y, s, 0.5, {})", "fbeta_score(y, s, 0.25, 2, {})",
             "brier_score(y, s, {})", "expected_cost(y, s, 0.5, 0.3, 0.6, {})",
             "normalized_cost(y, s, 0.5, 0.3, 0.6, {})"]
    assert_same(six.row(f"SELECT {', '.join(call.format(weight) for call in calls)} FROM t"),
                [7.5 / 9, 29 / 36, 1 / 3, 1 / 3, 15 / 16, 1.07 / 6, 0.15, 1])


@pytest.mark.parametrize("call, words", [
    ("roc_auc(y + 1, s)", ["label", "got 2", "as_label(y, 2)"]),
    ("roc_auc(s, y)", ["label", "got 0.9", "comes first"]),
    ("roc_auc(CASE id WHEN 6 THEN -1 ELSE y END, nullif(s, 0.1), 0)", ["label", "got -1"]),
    ("precision_score(y, s)", ["predicted", "got 0.9", "pass a threshold"]),
    ("brier_score(y, s + 0.4)", ["probability", "got 1.3"]),
    ("roc_auc(y, s, 3 - id)", ["weight", "got -1"]),
    ("roc_auc(y, s, INFINITY)", ["weight", "got Infinity"]),
    ("roc_auc(y, s, 2e50)", ["weight", "limit of 1e+50"]),
    ("total_cost(y, s, 0.5, 1, 2e100)", ["cost_fn", "limit of 1e+100"]),
    ("fbeta_score(y, s, 0.5, 0)", ["beta", "above 0"]),
    ("net_benefit(y, s, 1)", ["threshold", "below 1"]),
    ("recall_score(y, y, id)", ["threshold", "1 and 2", "as_label(predicted)", "score - cut"]),
    ("recall_score(y, s, id / 4) OVER (ORDER BY id ROWS 1 PRECEDING)", ["threshold", "0 and 1"]),
])
def test_invalid_is_an_error_that_explains(six, call, words):
    message = six.error(f"SELECT {call} FROM t")
    assert [word for word in words if word not in message] == []


def test_parameters_may_differ_between_groups(six):
    assert six.column("""SELECT true_positives(y, s, CASE WHEN id < 3 THEN NULL ELSE 0.5 END)
                         FROM t GROUP BY id < 3 ORDER BY min(id)""") == [None, 1]


def test_a_huge_weight_leaves_no_trace_in_a_frame(db):
    db.load("t", id=range(5), y=[1, 0, 1, 0, 1], s=[0.5, 0.5, 0.4, 0.3, 0.2],
            w=[1e40, 0.7, 0.1, 0.2, 0.3])
    rows = db.rows("""SELECT roc_auc(y, s, w) OVER f, average_precision(y, s, w) OVER f,
                             brier_score(y, s, w) OVER f, total_cost(y, s, 1, 0, w) OVER f
                      FROM t WINDOW f AS (ORDER BY id ROWS 2 PRECEDING)""")
    assert_same(rows[-1], [1 / 4, 1 / 4 + 3 / 4 * 2 / 3, (0.036 + 0.018 + 0.192) / 0.6, 0.4])


def test_imported_text_reads_as_people_mean_it(sqlite):
    sqlite.load("t", y=["TRUE", "no", " 1.0", "f", "Y", "0", "NA", "1"],
                s=["90%", "0,6", "6e-1", "+.2", "0,300", " 0.1 ", "0.5", ""])
    assert_same(sqlite.row("""SELECT roc_auc(y, s), brier_score(y, s), true_positives(y, s, '0,5')
                              FROM t"""), [7.5 / 9, 1.07 / 6, 2])


@pytest.mark.parametrize("call, words", [
    ("roc_auc('fraud', 0.5)", "label must be true/false or 1/0, got 'fraud'"),
    ("roc_auc(1, '0.5abc')", "score must be a number, got '0.5abc'"),
    ("roc_auc(1, 'yes')", "got 'yes'"),
    ("roc_auc(1, x'3132')", "got a BLOB of 2 bytes"),
    ("roc_auc(1, '1,234')", "in '1,234' the comma may mark decimals or thousands"),
    ("brier_score(1, '1,234')", "from 0 to 1, got '1,234'"),
])
def test_junk_text_is_never_zero(sqlite, call, words):
    assert words in sqlite.error(f"SELECT {call}")


def test_json_results_nest_in_sqlite(sqlite):
    assert sqlite.json("SELECT json_object('m', confusion_matrix(1, 0))") == {
        "m": {"tp": 0, "fp": 0, "fn": 1, "tn": 0}}


@pytest.mark.parametrize("digits", [2, 15], ids=["ties", "distinct"])
def test_large_groups_agree_with_scikit_learn(db, digits):
    """Large enough to be split in place, and for ties to be collapsed."""
    rng = np.random.default_rng(3)
    y = rng.binomial(1, 0.1, 120_000)
    s, w = rng.normal(y, 1).round(digits), rng.choice([0.1, 0.3, 2], len(y))
    db.load("t", y=y, s=s, w=w)
    assert_same(
        db.row("SELECT roc_auc(y, s), average_precision(y, s), roc_auc(y, s, w) FROM t"),
        [metrics.roc_auc_score(y, s), metrics.average_precision_score(y, s),
         metrics.roc_auc_score(y, s, sample_weight=w)], within=1e-11)  # its running sums drift


def test_very_many_groups_lose_no_row_and_no_error(postgres):
    """In so many groups, PostgreSQL's rows wait in a queue."""
    postgres.script("""CREATE TABLE t AS SELECT i, i % 6000 AS g, i % 7 < 3 AS y,
                           nullif(i % 11, 0)::float8 AS s FROM generate_series(1, 30011) AS i;
                       SET work_mem = '64MB'; SET enable_sort = off""")
    assert postgres.value("""SELECT count(*) FROM (
        SELECT FROM t GROUP BY g
        HAVING true_positives(y, s, 5) = count(*) FILTER (WHERE y AND s >= 5)
           AND summary_metric(binary_summary(y, s), 'true_negatives', 5)
               = count(*) FILTER (WHERE NOT y AND s < 5)) AS right_groups""") == 6000
    assert "got -1" in postgres.error(
        "SELECT roc_auc(y, s, CASE i WHEN 30011 THEN -1 ELSE 1 END) FROM t GROUP BY g LIMIT 1")


def test_very_many_segments_lose_no_row(db):
    """In so many segments, rows wait in a queue, also while others leave a frame."""
    ids = np.arange(9001)
    names = ["x" * (g % 50) + str(g) if g else None for g in ids % 2500]
    db.load("t", id=ids, g=names, y=ids % 3 == 0, s=ids % 101)
    assert dict(db.rows("""SELECT p.* FROM (SELECT binary_summary_by(y, s, g) AS s FROM t) AS t,
                           summary_segments(t.s) AS p""")) == dict(db.rows(
                               "SELECT g, binary_summary(y, s) FROM t GROUP BY g"))
    assert db.value("""SELECT s FROM (
        SELECT id, binary_summary_by(y, s, g)
                   OVER (ORDER BY id DESC ROWS BETWEEN CURRENT ROW AND 3000 FOLLOWING) AS s
        FROM t ORDER BY id DESC LIMIT 3) AS frames WHERE id = 8998""") == db.value(
        "SELECT binary_summary_by(y, s, g) FROM t WHERE id BETWEEN 5998 AND 8998")
