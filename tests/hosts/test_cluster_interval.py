"""cluster_interval and cluster_gap, by their definition: rows weighted by bootstrap_weight."""

import math

import numpy as np
import psycopg
import pytest
from databases import SQLite, assert_same
from every_call import AGGREGATES
from random_sample import random_sample
from scipy import stats

SUMMARIES = {1: "binary_summary_by(label, score, {})", 2: "class_summary_by(truth, decision, {})",
             3: "regression_summary_by(actual, forecast, {})"}
METRICS = [f for f in AGGREGATES
           if f.result == "number" and f.summary_kind and f.forms[-1][-1].name == "weight"]
# On a sample as small as the one below
WITHOUT_BOUNDS = """ece calibration_loss max_error ks_statistic max_fbeta min_expected_cost
    min_normalized_cost min_cost_threshold equal_error_rate threshold_at_precision threshold_at_fpr
    max_fbeta_threshold max_mcc_threshold threshold_at_recall precision_at_recall
    specificity_at_recall normalized_mutual_info""".split()


def interval(summary, arguments, rows="t"):
    return f"""SELECT r.* FROM (SELECT {summary} AS s FROM {rows}) AS g,
               cluster_interval(g.s, {arguments}) AS r"""


def gap(reference, summary, arguments):
    return f"""SELECT r.* FROM (SELECT {reference} AS a, {summary} AS b FROM t) AS g,
               cluster_gap(g.a, g.b, {arguments}) AS r"""


def with_bounds(estimate, replicates, level):
    defined = sorted(x for x in replicates if x is not None and not math.isnan(x))
    if len(defined) >= 975:
        outside = math.floor((len(defined) - 1) * (1 - level) / 2)
        lower, upper = defined[outside], defined[-1 - outside]
        if lower <= estimate <= upper and not math.isclose(lower, upper):
            return [estimate, lower, upper]
    return [estimate, None, None]


def copies(db, clusters):
    """A row for each replicate, with a column for each of those names."""
    return np.array([db.row(f"SELECT {', '.join(f'bootstrap_weight({c!r}, ?1)' for c in clusters)}",
                            b) for b in range(1, 1001)])


@pytest.fixture(scope="module")
def sample():
    db = SQLite()
    db.load("t", **random_sample(48, seed=5))
    db.load("replicates", b=range(1, 1001))
    db.script("""DELETE FROM t WHERE query IS NULL OR label IS NULL OR weight IS NULL;
                 UPDATE t SET query = query || (id % 2);
                 CREATE TABLE drawn AS
                 SELECT b, label, score, truth, decision, actual, forecast,
                        weight * bootstrap_weight(query, b) AS weight
                 FROM replicates, t WHERE weight * bootstrap_weight(query, b) > 0;
                 CREATE INDEX by_replicate ON drawn (b)""")
    yield db
    db.connection.close()


@pytest.mark.parametrize("function", METRICS, ids=lambda function: function.name)
def test_every_metric_has_the_replicates_of_its_aggregate(sample, function):
    form = function.forms[-1]
    values = ["3" if a.role == "price" else a.example for a in form]
    call = f"{function.name}({', '.join(values)})"
    parameters = "".join(f", {x}" for x, a in zip(values, form) if a.role != "row")
    replicates = sample.column(f"SELECT (SELECT {call} FROM drawn WHERE b = r.b) FROM replicates r")
    summary = SUMMARIES[function.summary_kind].format("query, weight")
    if function.name in WITHOUT_BOUNDS:
        replicates = []
    for level in (0.6, 0.95):
        assert_same(sample.row(interval(summary, f"'{function.name}', {level}{parameters}")),
                    with_bounds(sample.value(f"SELECT {call} FROM t"), replicates, level), 1e-9)


@pytest.mark.checks("cluster_interval")
@pytest.mark.parametrize("weighted", [False, True])
def test_auc_against_numpy(db, sqlite, weighted):
    rng = np.random.default_rng(1)
    user, label = rng.integers(0, 12, 90), rng.binomial(1, 0.3, 90)
    score = rng.normal(label, 1).round(1)
    weight = rng.random(90) if weighted else np.ones(90)
    db.load("t", u=user, label=label, score=score, w=weight)
    wins = (np.sign(score[label == 1, None] - score[label == 0]) + 1) / 2

    def auc(w):
        return np.average(wins, weights=np.outer(w[label == 1], w[label == 0]))

    assert_same(db.row(interval("binary_summary_by(label, score, u, w)", "'roc_auc', 0.9")),
                with_bounds(auc(weight),
                            [auc(w[user] * weight) for w in copies(sqlite, range(12))], 0.9))


def test_a_large_offset_costs_no_digits(db, sqlite):
    rng = np.random.default_rng(2)
    user, actual = np.arange(60) % 15, rng.integers(0, 9, 60)
    error = rng.integers(-2, 3, 60)
    db.load("t", u=user, a=1e12 + actual, f=1e12 + actual + error)

    def r2(w):
        return 1 - w @ error**2 / (w @ (actual - np.average(actual, weights=w))**2)

    assert_same(db.row(interval("regression_summary_by(a, f, u)", "'r2_score', 0.95")),
                with_bounds(r2(np.ones(60)), [r2(w[user]) for w in copies(sqlite, range(15))],
                            0.95))


def test_the_hint_for_a_weighted_mean_gives_it(db):
    db.load("t", id=range(30), value=[1.0, 2, 6] * 10, weight=[0.5, 0.25, 0.25] * 10)
    summary = "regression_summary_by(0, value, id, weight)"
    assert summary in db.error("SELECT mean_lower(value, weight) FROM t")
    estimate, lower, upper = db.row(interval(summary, "'mean_error', 0.9"))
    assert 1 <= lower < estimate == 2.5 < upper <= 6


@pytest.mark.parametrize("summary, metric, estimate", [
    ("binary_summary_by(y, x, u, w)", "'true_positives', 0.9, 0.5", 2),
    ("class_summary_by(y, x, u, w)", "'multiclass_accuracy', 0.9", 1),
    ("regression_summary_by(y, x, u, w)", "'max_error', 0.9", 0)])
def test_only_segments_with_rows_are_clusters(db, summary, metric, estimate):
    db.load("t", u=["a", "a", "skipped", "weightless", None, None], y=[1] * 6,
            x=[1, 1, None, 1, None, 1], w=[1, 1, 1, 0, 1, 0])
    assert db.rows(interval(summary, metric)) == [(estimate, None, None)]
    db.script("UPDATE t SET w = 1")
    assert "segment is missing" in db.error(interval(summary, metric))


@pytest.mark.checks("cluster_gap")
@pytest.mark.parametrize("first_new", [0, 8, 20], ids=["paired", "overlapping", "apart"])
def test_a_gap_against_numpy(db, sqlite, first_new):
    rng = np.random.default_rng(3)
    user, label, weight = np.arange(200) % 20, rng.binomial(1, 0.4, 200), rng.random(200)
    old, new = rng.normal(label, 1), rng.normal(2 * label, 1)
    db.load("t", u=user, label=label, a=old, b=new, w=weight)

    def cost(score, w):
        return np.average(np.where(label, 5 * (score < 0.5), 2 * (score >= 0.5)), weights=w)

    before, after = cost(old, weight), cost(new, None)
    gaps = [cost(new, w[user + first_new]) - cost(old, w[user] * weight)
            for w in copies(sqlite, range(40))]
    expected = [before, after, *with_bounds(after - before, gaps, 0.9)]
    assert None not in expected
    assert_same(db.row(gap("binary_summary_by(label, a, u, w)",
                           f"binary_summary_by(label, b, u + {first_new})",
                           "'expected_cost', 0.9, 0.5, 2, 5")), expected)


@pytest.mark.parametrize("large, bounded", [(12, True), (6, False)])
def test_very_unequal_clusters_count_as_fewer(db, sqlite, large, bounded):
    value, weight = np.random.default_rng(5).normal(size=60), np.where(np.arange(60) < large, 40, 1)
    db.load("t", u=range(60), x=value, w=weight)
    effective = weight.sum()**2 / (weight @ weight)
    z = stats.t.ppf(0.95, effective / 2) * math.sqrt(effective / (effective - 1))
    draws = copies(sqlite, range(60))
    means = [np.average(value, weights=w * weight) for w in draws]
    plain = draws @ value / draws.sum(axis=1)
    estimate, level = np.average(value, weights=weight), 1 - 2 * stats.norm.sf(z)
    summary = "regression_summary_by(0, x, u, w)"
    assert_same(db.row(interval(summary, "'mean_error', 0.9")),
                with_bounds(estimate, means if bounded else [], level))
    assert_same(db.row(gap(summary, "regression_summary_by(0, x, u)", "'mean_error', 0.9"))[2:],
                with_bounds(value.mean() - estimate, plain - means if bounded else [], level))


def test_weights_are_not_rows(sqlite):
    """Fifty rows of each label are enough, however light, and 49 are not, however heavy."""
    sqlite.load("t", i=range(100), score=np.random.default_rng(6).normal(np.arange(100) % 2))
    for weight, rows, bounded in [(0.001, 100, True), (1000, 99, False)]:
        summary = f"binary_summary_by(i % 2, score, i, {weight}) FILTER (WHERE i < {rows})"
        assert bounded == all(sqlite.row(interval(summary, "'equal_error_rate', 0.9")))


def test_a_gap_has_no_bounds_where_either_side_lacks_a_costly_miss(db):
    db.load("t", i=range(100))
    some, none = (f"binary_summary_by(i < 20, CAST(i BETWEEN {first} AND 29 AS int), i)"
                  for first in (3, 0))
    other = "binary_summary_by(i < 20, CAST(i BETWEEN 1 AND 39 AS int), i)"
    cost = "'expected_cost', 0.95, 1, 1, 100"
    assert None not in db.row(gap(some, other, cost))
    for sides in [(none, other.replace("1 AND", "0 AND")), (other.replace("1 AND", "0 AND"), none)]:
        assert db.row(gap(*sides, cost))[3:] == (None, None)


def test_each_side_needs_ten_clusters(db):
    db.load("t", i=range(90), x=np.random.default_rng(4).random(90))
    nine, ten = (f"regression_summary_by(0, x, i % {count})" for count in (9, 10))
    eleven = "regression_summary_by(0, x * x, i % 11)"
    assert db.row(interval(nine, "'mae', 0.9"))[1:] == (None, None)
    assert None not in db.row(interval(ten, "'mae', 0.9")) + db.row(gap(ten, eleven, "'mae', 0.9"))
    for sides in [(nine, eleven), (eleven, nine)]:
        assert [x is None for x in db.row(gap(*sides, "'mae', 0.9"))] == [False] * 3 + [True] * 2


@pytest.mark.parametrize("other, metric, difference", [
    ("x", "mae", 0), ("x + 1", "mean_error", 1), ("x * 2", "max_error", 59 / 8)])
def test_a_gap_that_never_moves_or_cannot_be_resampled_has_no_bounds(db, other, metric, difference):
    db.load("t", i=range(60), x=np.arange(60) / 8)
    assert_same(db.row(gap("regression_summary_by(0, x, i)",
                           f"regression_summary_by(0, {other}, i)", f"'{metric}', 0.95"))[2:],
                [difference, None, None])


def test_a_gap_with_nothing_on_one_side(db):
    db.load("t", id=range(20), label=[0, 1] * 10, score=[0.25, 0.75] * 10)
    summary = "binary_summary_by(label, score, id)"
    absent, skipped = f"{summary} FILTER (WHERE id < 0)", summary.replace("label", "NULL + label")
    assert db.rows(gap(absent, summary, "'roc_auc', 0.9")) == []
    assert db.rows(gap(summary, absent, "'roc_auc', 0.9")) == []
    assert db.rows(gap(skipped, summary, "'roc_auc', 0.9")) == [(None, 1, None, None, None)]
    assert db.rows(gap(summary, summary, "'roc_auc', NULL")) == [(None,) * 5]


@pytest.mark.parametrize("reference, words", [
    ("binary_summary(label, score)", "reference must be a summary by segment"),
    ("class_summary_by(label, label, id)", "must be of one kind"),
    ("binary_summary_by(label, id, id)", "probability must be"),
    ("binary_summary_by(label, score, nullif(id, 1))", "segment is missing")])
def test_a_bad_reference_is_an_error(db, reference, words):
    db.load("t", id=range(4), label=[0, 1] * 2, score=[0.1, 0.2, 0.3, 0.4])
    assert words in db.error(gap(reference, "binary_summary_by(label, score, id)",
                                 "'log_loss', 0.9"))


def test_nulls(db):
    db.load("t", id=range(20), label=[0, 1] * 10, score=np.linspace(0, 1, 20))
    summary = "binary_summary_by(label, score, id)"
    for arguments in ("'recall_score', 0.9, CAST(NULL AS double precision)", "'roc_auc', NULL",
                      "NULL, 0.9"):
        assert db.rows(interval(summary, arguments)) == [(None, None, None)]
    assert db.rows(interval(summary, "'roc_auc', 0.9", "t WHERE id < 0")) == []
    assert db.rows(interval("binary_summary_by(CAST(NULL AS int), score, id)",
                            "'roc_auc', 0.9")) == [(None, None, None)]
    # All the positives are in one cluster, which 37% of the replicates lack.
    assert db.rows(interval("binary_summary_by(id < 2, score, id / 2)",
                            "'roc_auc', 0.9")) == [(0, None, None)]


@pytest.mark.parametrize("summary, arguments, words", [
    ("binary_summary(label, score)", "'roc_auc', 0.9", "binary_summary_by(label, score, user_id)"),
    ("binary_summary_by(label, score, id)", "'roc_auc', 95", "level must be"),
    ("binary_summary_by(label, score, id)", "'f1_score', 0.5", "needs the parameter threshold"),
    ("binary_summary_by(label, id, id)", "'log_loss', 0.9", "probability must be"),
    ("binary_summary_by(label, score, id)", "'mae', 0.9", "needs a regression summary"),
    ("regression_summary_by(-id, score, id)", "'rmsle', 0.9", "actual must be")])
def test_errors(db, summary, arguments, words):
    db.load("t", id=range(4), label=[0, 1] * 2, score=[0.1, 0.2, 0.3, 0.4])
    assert words in db.error(interval(summary, arguments))


def test_it_keeps_to_the_limits_on_time_and_memory(postgres):
    postgres.script("""CREATE TABLE t AS SELECT binary_summary_by(i % 2, i / 5e4, i / 20) AS s
                       FROM generate_series(1, 50000) AS i;
                       SET sqlmetrics.max_memory = 1000""")
    query = "SELECT r.* FROM t, cluster_interval(s, 'log_loss', 0.9) AS r"
    assert "max_memory of 1000 kB" in postgres.error(query)
    postgres.script("RESET sqlmetrics.max_memory; SET statement_timeout = 100")
    with pytest.raises(psycopg.errors.QueryCanceled):
        postgres.rows(query)
