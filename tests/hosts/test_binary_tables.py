"""binary_report, threshold_table and calibration_table."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from databases import assert_same
from sklearn import calibration, metrics
from statsmodels.stats.proportion import proportion_confint

RNG = np.random.default_rng(3)
Y = RNG.binomial(1, 0.2, 700)
S = np.where(RNG.random(700) < 0.3, RNG.integers(0, 11, 700) / 10, RNG.beta(1 + 2 * Y, 3))
W = RNG.choice([0.1, 1, 2.5], 700)
INTERVALS = [f"{name}_{side}" for name in ("precision", "recall", "roc_auc")
             for side in ("lower", "upper")]


def table(db, call, summary="binary_summary(y, s)"):
    return db.dicts(f"SELECT r.* FROM (SELECT {summary} AS part FROM t) AS g, {call} AS r")


def column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.checks("binary_report")
def test_each_column_of_the_report_is_its_aggregate(db):
    db.load("t", y=[*Y, None, 1], s=[*S, 0.5, None])
    [report] = table(db, "binary_report(g.part, 0.3)")
    assert_same([report.pop(name) for name in ("n", "skipped", "positives", "positive_rate")],
                [700, 2, Y.sum(), Y.mean()])
    assert_same({name: report.pop(name) for name in ("tp", "fp", "fn", "tn")},
                db.json("SELECT confusion_matrix(y, s, 0.3) FROM t"))
    assert len(report) == 17 and None not in report.values()
    for name, value in report.items():
        threshold = "" if name.startswith(("roc_auc", "average", "brier", "log")) else ", 0.3"
        assert_same(value, db.value(f"SELECT {name}(y, s{threshold}) FROM t"))


def test_the_report_is_null_only_where_it_must_be(db):
    def nulls(threshold, summary):
        [report] = table(db, f"binary_report(g.part, {threshold})", summary)
        return [name for name, value in report.items() if value is None]

    db.load("t", y=Y, s=S, w=W)
    assert nulls(0.3, "binary_summary(y, s, y + 0)") == [
        "balanced_accuracy", "specificity", "mcc", "roc_auc", "roc_auc_lower", "roc_auc_upper"]
    assert nulls(0.3, "binary_summary(y, s, w)") == INTERVALS
    assert nulls(0.3, "with_priors(binary_summary(y, s), 0.2)") == INTERVALS
    assert nulls(0.3, "binary_summary(y, s - 0.1)") == ["brier_score", "log_loss"]
    assert nulls("NULL", "binary_summary(y, s)") == [
        "tp", "fp", "fn", "tn", "accuracy", "balanced_accuracy", "precision_score",
        *INTERVALS[:2], "recall_score", *INTERVALS[2:4], "specificity", "f1_score", "mcc"]


def test_a_summary_of_skipped_rows_has_counts_of_zero(db):
    db.load("t", y=[1, 0], s=[None, None])
    [report] = table(db, "binary_report(g.part, 0.5)")
    assert {name: x for name, x in report.items() if x is not None} == dict(
        n=0, skipped=2, positives=0, tp=0, fp=0, fn=0, tn=0)
    assert column(table(db, "threshold_table(g.part, 2)"), "alerts") == [0]
    assert table(db, "calibration_table(g.part, 3, 'quantile')") == []


@pytest.mark.parametrize("call", ["binary_report(g.part, 0.5)", "threshold_table(g.part)",
                                  "calibration_table(g.part)"])
def test_null_gives_no_rows_and_segments_must_be_unpacked(db, call):
    db.load("t", y=[1], s=[0.5])
    assert table(db, call, "binary_summary(y, s) FILTER (WHERE y = 0)") == []
    assert "summary_segments" in db.error(
        f"SELECT * FROM (SELECT binary_summary_by(y, s, y) AS part FROM t) AS g, {call}")


@pytest.mark.checks("threshold_table")
def test_thresholds_are_the_roc_and_precision_recall_curves(db):
    db.load("t", y=Y, s=S, w=W)
    rows = table(db, "threshold_table(g.part)", "binary_summary(y, s, w)")
    fpr, tpr, thresholds = metrics.roc_curve(Y, S, sample_weight=W, drop_intermediate=False)
    assert column(rows, "threshold") == [math.inf, *thresholds[1:]]
    assert_same(column(rows, "false_positive_rate"), fpr)
    assert_same(column(rows, "recall_score"), tpr)
    assert rows[0]["precision_score"] is None and rows[-1]["fn"] == rows[-1]["tn"] == 0
    for row in rows[1::60]:
        flagged = S >= row["threshold"]
        assert_same([row[name] for name in ("tn", "fp", "fn", "tp", "alerts", "precision_score",
                                            "f1_score")],
                    [*metrics.confusion_matrix(Y, flagged, sample_weight=W).ravel(),
                     W[flagged].sum(), metrics.precision_score(Y, flagged, sample_weight=W),
                     metrics.f1_score(Y, flagged, sample_weight=W)])


def test_an_infinite_score_is_one_candidate(db):
    db.load("t", y=[1, 0, 0], s=[math.inf, 0.0, -math.inf])
    for call in ("threshold_table(g.part)", "threshold_table(g.part, 3)"):
        assert [(row["threshold"], row["alerts"]) for row in table(db, call)] == [
            (math.inf, 1), (0, 2), (-math.inf, 3)]


@pytest.mark.parametrize("summary", ["binary_summary(y, s)", "binary_summary(0, s)",
                                     "binary_summary(y, s, exp(600 * (s - 1)))"])
def test_max_rows_keeps_that_many_exact_rows_with_both_ends(db, summary):
    db.load("t", y=Y, s=S)
    every = table(db, "threshold_table(g.part)", summary)
    for most in (2, 3, 50, len(every) - 1, len(every), 10**15):
        kept = table(db, f"threshold_table(g.part, {most})", summary)
        thresholds = set(column(kept, "threshold"))
        assert len(kept) == min(most, len(every))
        assert kept == [row for row in every if row["threshold"] in thresholds]
        assert (kept[0], kept[-1]) == (every[0], every[-1])


def test_max_rows_follows_rare_positives_too(db):
    db.load("t", y=[i % 2 * (i < 100) for i in range(5000)], s=range(5000, 0, -1))
    rows = table(db, "threshold_table(g.part, 21)")
    for name in ("recall_score", "false_positive_rate"):
        assert np.diff(column(rows, name)).max() <= 0.11


@pytest.mark.checks("calibration_table")
def test_uniform_bins_are_scikit_learns_with_wilsons_interval(db):
    db.load("t", y=Y, s=S)
    rows = table(db, "calibration_table(g.part, 8)")
    rates, means = calibration.calibration_curve(Y, S, n_bins=8)
    assert_same(column(rows, "positive_rate"), rates)
    assert_same(column(rows, "mean_score"), means)
    for number, row in enumerate(rows, 1):
        inside = np.maximum(np.ceil(S * 8), 1) == number
        assert_same([row[name] for name in ("bin", "n", "min_score", "max_score", "rate_lower",
                                            "rate_upper")],
                    [number, inside.sum(), S[inside].min(), S[inside].max(),
                     *proportion_confint(Y[inside].sum(), inside.sum(), method="wilson")])


def test_an_edge_closes_its_bin_and_empty_bins_have_no_row(db):
    db.load("t", y=[0, 1, 0, 1], s=[0.0, 0.3, math.nextafter(0.3, 1), 1.0])
    assert column(table(db, "calibration_table(g.part)"), "bin") == [1, 3, 4, 10]


@pytest.mark.parametrize("weight", [1, 0.1, 1e-320, 1e50])
@pytest.mark.parametrize("bins", [1, 7, 10, 10000])
def test_quantile_bins_follow_the_share_below_at_any_weight(db, bins, weight):
    db.load("t", y=Y, s=S, w=[weight] * len(Y))
    rows = table(db, f"calibration_table(g.part, {bins}, 'quantile')", "binary_summary(y, s, w)")
    numbers = np.array([1 + int(bins * Fraction(int((S < x).sum()), len(S))) for x in S])
    assert column(rows, "bin") == sorted(set(numbers))
    assert_same(column(rows, "mean_score"), [S[numbers == i].mean() for i in sorted(set(numbers))])
    assert (rows[0]["rate_upper"] is None) == (weight != 1)


@pytest.mark.parametrize("call, words", [
    ("threshold_table(g.part, 1)", "max_rows must be"),
    ("threshold_table(g.part, 2.5)", "max_rows must be"),
    ("calibration_table(g.part, 0)", "bins must be"),
    ("calibration_table(g.part, 10001)", "limit of 10000"),
    ("calibration_table(g.part, 4, 'kmeans')", "'uniform' or 'quantile'"),
    ("calibration_table(g.part)", "probability must be a number from 0 to 1, got -2"),
    ("calibration_table(g.part, 4, 'quantile')", "probability must be"),
])
def test_bad_arguments_of_tables(db, call, words):
    assert words in db.error(f"SELECT * FROM (SELECT binary_summary(1, -2) AS part) AS g, {call}")


def test_sqlite_joins_table_functions_in_any_order(sqlite):
    sqlite.load("t", y=Y, s=S, part=np.arange(700) % 3)
    sqlite.script("CREATE TABLE g AS SELECT binary_summary_by(y, s, part) AS parts FROM t")
    sources = ["g", "summary_segments(g.parts) AS p", "threshold_table(p.summary, 4) AS c",
               "binary_report(p.summary, c.threshold) AS r"]
    for order in itertools.permutations(sources):
        assert sqlite.row(f"SELECT count(*), sum(c.tp = r.tp) FROM {', '.join(order)}") == (12, 12)


def test_sqlite_keeps_conditions_apart_from_arguments(sqlite):
    sqlite.load("t", y=[1, 0, 1], s=[0.8, 0.5, 0.2], part=[1, 1, 2])
    sqlite.script("""CREATE TABLE g AS SELECT part, binary_summary(y, s) AS s FROM t GROUP BY 1;
                     INSERT INTO g VALUES (3, NULL)""")
    assert sqlite.rows("""SELECT part, c.threshold FROM g LEFT JOIN threshold_table(g.s) AS c
                          ON c.tp = 1 AND c.fp = 0 ORDER BY 1""") == [(1, 0.8), (2, 0.2), (3, None)]
    assert sqlite.value("""SELECT count(*) FROM threshold_table(g.s, 2) AS c, g
                           WHERE c.tp = 1 OR c.fp = 1 OR c.threshold = 0.5""") == 2
    assert sqlite.rows("""SELECT r.n, r.tp FROM (SELECT s, NULL AS cut FROM g) AS h,
                          binary_report(h.s, h.cut) AS r""") == [(2, None), (1, None)]
    assert "threshold is missing" in sqlite.error("SELECT * FROM g, binary_report(g.s)")
    assert "summary is missing" in sqlite.error("SELECT * FROM threshold_table")
