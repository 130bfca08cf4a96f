"""with_priors on binary summaries."""

import numpy as np
import pytest
import summary_format
from databases import assert_same
from sklearn import metrics

Y = np.array([1, 1, 0, 1, 0, 0, 0, 0])
S = np.array([0.9, 0.6, 0.6, 0.3, 0.7, 0.3, 0.2, 0.1])
W = np.array([1, 2.5, 1, 0.5, 3, 1, 1, 2])


@pytest.mark.parametrize("rate", [0.001, 0.5, 0.9])
@pytest.mark.checks("with_priors")
def test_priors_are_weights_by_class_that_keep_n(db, rate):
    db.load("t", y=Y, s=S, w=W)
    weights = W * W.sum() * np.where(Y, rate / W[Y == 1].sum(), (1 - rate) / W[Y == 0].sum())
    assert_same(db.row("""SELECT summary_metric(p, 'average_precision'),
                                 summary_metric(p, 'true_negatives', 0.5),
                                 summary_metric(p, 'true_positives', 0)
                          FROM (SELECT with_priors(binary_summary(y, s, w), ?) AS p FROM t) AS g""",
                       rate),
                [metrics.average_precision_score(Y, S, sample_weight=weights),
                 weights[(Y == 0) & (S < 0.5)].sum(), rate * W.sum()])


def test_a_class_with_a_share_needs_rows_and_one_without_loses_them(db):
    db.load("t", y=[1, 0, 0, None], s=[0.9, 0.5, 0.2, 0.1])
    sql = "SELECT with_priors(binary_summary(y, s), {}) FROM t WHERE {}"
    for rate, rows in [(0.1, "y = 0"), (0.1, "y = 1"), (0, "y IS NULL"), ("NULL", "true")]:
        assert db.value(sql.format(rate, rows)) is None
    assert summary_format.read(db.value(sql.format(0, "true"))) == summary_format.Binary(
        {}, {0.5: 1.5, 0.2: 1.5}, skipped=1, weighted=True)
    assert summary_format.read(db.value(sql.format("'1'", "y = 1"))) == summary_format.Binary(
        {0.9: 1}, {}, weighted=True)


def test_priors_lift_tiny_weights_to_huge_ones(db):
    db.load("t", y=[1, 1, 0], s=[0.9, 0.2, 0.5], w=[1e-300, 3e-300, 1e50])
    lifted = db.value("SELECT with_priors(binary_summary(y, s, w), 0.5) FROM t")
    assert_same(summary_format.read(lifted).positives, {0.9: 0.125e50, 0.2: 0.375e50})


@pytest.mark.parametrize("priors", ["1.5", "-0.1", "'[0.9, 0.1]'"])
def test_priors_of_a_binary_summary_are_one_rate(db, priors):
    assert "priors must be a positive rate" in db.error(
        f"SELECT with_priors(binary_summary(1, 0.5), {priors})")
