"""bootstrap_interval, against known distributions and a bootstrap of the rows in NumPy."""

import math

import numpy as np
import psycopg
import pytest
from databases import assert_same
from scipy import stats
from sklearn import metrics

RNG = np.random.default_rng(4)
LABEL = RNG.binomial(1, 0.3, 400)
SCORE = 1 / (1 + np.exp(-RNG.normal(LABEL - 0.8, 1)))
TRUTH = RNG.integers(0, 3, 400)
GUESS = np.where(RNG.random(400) < 0.6, TRUTH, RNG.integers(0, 3, 400))


def interval(arguments, summary="binary_summary(label, score)", rows="t"):
    return f"""SELECT r.* FROM (SELECT {summary} AS s FROM {rows}) AS g,
               bootstrap_interval(g.s, {arguments}) AS r"""


def load(db):
    db.load("t", id=range(400), label=LABEL, score=SCORE, truth=TRUTH, guess=GUESS)


CASES = [
    ("'roc_auc', 0.8", "binary_summary(label, score)",
     lambda w: metrics.roc_auc_score(LABEL, SCORE, sample_weight=w)),
    ("'average_precision', 0.8", "binary_summary(label, score)",
     lambda w: metrics.average_precision_score(LABEL, SCORE, sample_weight=w)),
    ("'brier_score', 0.8", "binary_summary(label, score)",
     lambda w: np.average((LABEL - SCORE) ** 2, weights=w)),
    ("'expected_cost', 0.8, 0.4, 1, 5", "binary_summary(label, score)",
     lambda w: np.average(np.where(LABEL, 5 * (SCORE < 0.4), SCORE >= 0.4), weights=w)),
    ("'multiclass_f1', 0.8, 'macro'", "class_summary(truth, guess)",
     lambda w: metrics.f1_score(TRUTH, GUESS, average="macro", sample_weight=w))]


@pytest.mark.parametrize("arguments, summary, metric", CASES, ids=[case[0] for case in CASES])
def test_agrees_with_resampling_the_rows(sqlite, postgres, arguments, summary, metric):
    load(sqlite)
    load(postgres)
    estimate, *bounds = got = sqlite.row(interval(arguments, summary))
    assert_same(estimate, metric(None))
    replicates = [metric(w) for w in np.random.default_rng(5).poisson(1, (500, 400))]
    assert bounds == pytest.approx(np.quantile(replicates, [0.1, 0.9]),
                                   abs=0.3 * np.std(replicates))
    shuffled = "(SELECT * FROM t ORDER BY id * 7919 % 401 LIMIT 999) AS shuffled"
    assert postgres.row(interval(arguments, summary, shuffled)) == got


@pytest.mark.checks("bootstrap_interval")
def test_a_count_is_poisson_at_any_size(sqlite):
    summary = sqlite.value("SELECT binary_summary(1, 0.5)")
    for doublings in range(1, 41):
        summary = sqlite.value("SELECT merge_summaries(?) FROM (VALUES (1), (2))", summary)
        count = 2**doublings
        if doublings % 5 == 0:
            assert sqlite.row("SELECT * FROM bootstrap_interval(?, 'true_positives', 0.95, 0.5)",
                              summary) == pytest.approx(
                (count, *stats.norm.interval(0.95, count, count**0.5)), abs=0.35 * count**0.5)


def test_intervals_cover_the_truth(sqlite):
    rng = np.random.default_rng(6)
    label = np.tile([0, 0, 1], 200 * 50)
    sqlite.load("t", trial=np.repeat(range(200), 150), label=label, score=rng.normal(label, 1))
    truth = stats.norm.cdf(0.5**0.5)
    covered = sqlite.value(f"""
        SELECT avg({truth} BETWEEN lower_bound AND upper_bound)
        FROM (SELECT binary_summary(label, score) AS s FROM t GROUP BY trial) AS g,
             bootstrap_interval(g.s, 'roc_auc', 0.9)""")
    assert 0.84 <= covered <= 0.96


def test_weights_leave_only_the_estimate(db):
    load(db)
    for summary in ("binary_summary(label, score, 2)",
                    "with_priors(binary_summary(label, score), 0.5)"):
        assert_same(db.row(interval("'roc_auc', 0.9", summary)),
                    [metrics.roc_auc_score(LABEL, SCORE), None, None])
    assert_same(db.row(interval("'multiclass_accuracy', 0.9", "class_summary(truth, guess, 2)")),
                [np.mean(TRUTH == GUESS), None, None])
    assert None not in db.row(interval("'roc_auc', 0.9", "binary_summary(label, score, id % 2)"))


def test_undefined_replicates_are_dropped_while_they_are_few(db):
    load(db)
    # A replicate has none of p positives with chance exp(-p): 5% for three, 0.7% for five.
    for positives, bounds in [(3, (None, None)), (5, (0, 1))]:
        assert db.row(interval("'recall_score', 0.99, 1",
                               f"binary_summary(id < {positives}, id)"))[1:] == bounds


@pytest.mark.parametrize("arguments", ["'ece', 0.95", "'calibration_loss', 0.95, 'affine', "
                                       "'log_loss'", "'recall_score', 0.95, 0"])
def test_no_bounds_where_resampling_inflates_the_metric_or_never_moves_it(db, arguments):
    load(db)
    estimate, *bounds = db.row(interval(arguments))
    assert estimate > 0 and bounds == [None, None]


def test_no_bounds_that_miss_the_estimate(db):
    """These two are exactly unrelated, and any resampling makes them share some information."""
    db.load("t", truth=np.arange(400) % 2, guess=np.arange(400) // 200)
    assert_same(db.row(interval("'normalized_mutual_info', 0.9", "class_summary(truth, guess)")),
                [0, None, None])


@pytest.mark.parametrize("metric, needed", [
    ("'threshold_at_recall', 0.9, 0.8", 50), ("'ks_statistic', 0.9", 1000),
    ("'min_expected_cost', 0.9, 1, 3", 10_000)])
def test_a_metric_that_picks_its_threshold_needs_many_rows_of_each_label(sqlite, metric, needed):
    label = np.arange(2 * needed) % 2
    sqlite.load("t", label=label, score=np.random.default_rng(7).normal(label).round(1))
    assert None not in sqlite.row(interval(metric))
    for last in (1, 2):
        assert sqlite.row(interval(metric, rows=f"t WHERE rowid <> {last}"))[1:] == (None, None)


@pytest.mark.parametrize("metric, rows_of_rare, bounded", [
    ("'multiclass_recall', 0.9, 'macro'", 3, True), ("'multiclass_recall', 0.9, 'macro'", 2, False),
    ("'multiclass_f1', 0.9, 'macro'", 5, True), ("'multiclass_f1', 0.9, 'macro_truth'", 4, False),
    ("'multiclass_f1', 0.9, 'weighted'", 1, True), ("'normalized_mutual_info', 0.9", 5, False)])
def test_an_average_over_classes_needs_few_rare_ones(sqlite, metric, rows_of_rare, bounded):
    truth = np.repeat(range(10), [30] * 7 + [rows_of_rare] * 3)
    sqlite.load("t", truth=truth, guess=np.where(np.arange(len(truth)) % 3, truth, 0))
    assert bounded == all(sqlite.row(interval(metric, "class_summary(truth, guess)")))


@pytest.mark.parametrize("first_flagged, miss, bounded", [
    (0, 100, False), (0, 2, True), (1, 100, True)])
def test_no_bounds_that_one_unseen_miss_would_break(db, first_flagged, miss, bounded):
    db.load("t", i=range(100))
    summary = f"binary_summary(i < 20, CAST(i BETWEEN {first_flagged} AND 29 AS int))"
    assert bounded == all(db.row(interval(f"'expected_cost', 0.95, 1, 1, {miss}", summary)))
    assert all(db.row(interval(f"'expected_cost', 0.95, 0, 1, {miss}", summary)))  # none can miss


def test_an_infinite_replicate_is_a_bound(db):
    """Flagging nothing costs as much as flagging every row."""
    db.load("t", label=np.arange(40_000) % 2, score=np.ones(40_000))
    assert db.row(interval("'min_cost_threshold', 0.8, 1, 1"))[1:] == (1, math.inf)


def test_an_infinite_threshold_flags_all_or_none(db):
    load(db)
    for threshold, rate in [("INFINITY", 0), ("-INFINITY", 1)]:
        assert db.row(interval(f"'alert_rate', 0.5, {threshold}")) == (rate, None, None)


def test_nulls(db):
    load(db)
    for arguments in ("'recall_score', 0.9, CAST(NULL AS double precision)", "'roc_auc', NULL",
                      "NULL, 0.9"):
        assert db.rows(interval(arguments)) == [(None, None, None)]
    assert db.rows(interval("'roc_auc', 0.9", rows="t WHERE id < 0")) == []
    nothing = "CAST(NULL AS int)"
    for arguments, summary in [("'roc_auc', 0.9", f"binary_summary({nothing}, score)"),
                               ("'multiclass_mcc', 0.9", f"class_summary({nothing}, guess)")]:
        assert db.rows(interval(arguments, summary)) == [(None, None, None)]


@pytest.mark.parametrize("arguments, summary, words", [
    ("'roc_auc', 95", "binary_summary(label, score)", "level must be"),
    ("'roc_au', 0.9", "binary_summary(label, score)", "did you mean 'roc_auc'"),
    ("'f1_score', 0.5", "binary_summary(label, score)", "needs the parameter threshold"),
    ("'log_loss', 0.9", "binary_summary(label, id)", "probability must be"),
    ("'roc_auc', 0.9", "class_summary(truth, guess)", "needs a binary summary"),
    ("'roc_auc', 0.9", "binary_summary_by(label, score, truth)", "summary_segments"),
    ("'mae', 0.9", "regression_summary(label, score)", "bootstrap_weight")])
def test_errors(db, arguments, summary, words):
    load(db)
    assert words in db.error(interval(arguments, summary))


def test_distinct_scores_are_limited_only_without_a_threshold(sqlite):
    sqlite.load("t", i=range(1000))
    at_limit = sqlite.value("SELECT binary_summary(a.i < 500, a.i * 1000 + b.i) FROM t a, t b")
    past = sqlite.value("""SELECT merge_summaries(s)
                           FROM (SELECT ? AS s UNION ALL SELECT binary_summary(1, -1))""", at_limit)
    query = "SELECT * FROM bootstrap_interval(?, {})".format
    assert sqlite.row(query("'roc_auc', 0.95"), at_limit) == (0, None, None)
    assert "1,000,000 distinct scores" in sqlite.error(query("'roc_auc', 0.95"), past)
    assert sqlite.row(query("'recall_score', 0.95, 250000"), past) == pytest.approx(
        (0.5, *stats.norm.interval(0.95, 0.5, 0.5 / 500000**0.5)), abs=2.5e-4)


def test_it_can_be_cancelled(postgres):
    postgres.script("""CREATE TABLE t AS SELECT binary_summary(i % 2, i / 2e5) AS s
                       FROM generate_series(1, 200000) AS i;
                       SET statement_timeout = 50""")
    with pytest.raises(psycopg.errors.QueryCanceled):
        postgres.rows("SELECT r.* FROM t, bootstrap_interval(s, 'log_loss', 0.9) AS r")
