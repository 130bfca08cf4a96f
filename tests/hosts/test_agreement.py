"""Correlations, ordinal kappa, the concordance index and group AUC, beyond the generic tests."""

from fractions import Fraction

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES
from scipy import stats

CORRELATIONS = "pearson_corr(a, b), spearman_corr(a, b), kendall_tau(a, b)"


# The tree that counts ranks gains a level at each power of 16.
@pytest.mark.parametrize("distinct", [2, 15, 16, 17, 255, 256, 257, 4096])
def test_correlations_with_any_number_of_ties(db, distinct):
    rng = np.random.default_rng(distinct)
    a = rng.permutation(np.arange(distinct + 300) % distinct) - 7.0
    b = np.round(a * 30 / distinct + rng.normal(0, 8, len(a)))
    db.load("t", a=a, b=b)
    expected = [oracle(a, b)[0] for oracle in (stats.pearsonr, stats.spearmanr, stats.kendalltau)]
    assert_same(db.row(f"SELECT {CORRELATIONS} FROM t"), expected)
    assert_same(db.row(f"SELECT {CORRELATIONS} FROM (SELECT a AS b, b AS a FROM t) AS t"), expected)


@pytest.mark.parametrize("sign", [1, -1])
def test_perfect_agreement_is_exactly_one(db, sign):
    a = np.random.default_rng(0).normal(size=500).round(1)
    db.load("t", a=a, b=sign * a)
    assert db.row(f"SELECT {CORRELATIONS} FROM t") == (sign,) * 3


@pytest.mark.parametrize("offset, unit", [(1e15, 1), (0, 1e-300), (0, 1e99)])
def test_correlations_far_from_one(db, offset, unit):
    db.load("t", a=offset + unit * np.array([1.0, 2, 3]), b=offset + unit * np.array([1.0, 3, 2]))
    assert_same(db.row(f"SELECT {CORRELATIONS} FROM t"), [0.5, 0.5, 1 / 3])


def test_a_constant_side_has_no_correlation(db):
    db.load("t", a=[0.0, -0.0, 0.0], b=[1.0, 2, 3], w=[0.1, 0.7, 3])
    assert db.row(f"SELECT {CORRELATIONS}, pearson_corr(b, 0.1, w) FROM t") == (None,) * 4


def test_an_outlier_that_has_left_the_frame_leaves_no_trace(db):
    db.load("t", id=range(4), a=[1e100, 1, 2, 3], b=[-1e100, 1, 3, 2])
    assert db.column("SELECT pearson_corr(a, b) OVER (ORDER BY id ROWS 2 PRECEDING) FROM t"
                     " ORDER BY id")[-1] == 0.5


@pytest.mark.parametrize("censored", [0, 0.5, 0.98])
def test_concordance_with_ties_of_every_kind(db, censored):
    rng = np.random.default_rng(3)
    duration, event = rng.integers(-5, 40, 700), (rng.random(700) >= censored).astype(int)
    score = np.round(rng.normal(-duration, 60))
    score[:8] = [np.inf, -np.inf] * 4
    db.load("t", duration=duration, event=event, score=score)
    assert_same(db.value("SELECT concordance_index(duration, event = 1, score) FROM t"),
                ORACLES["concordance_index"](duration, event, score))


@pytest.mark.parametrize("rows, expected", [
    ([(1, 1, 5), (1, 1, 4)], None), ([(1, 0, 5), (2, 1, 4)], None), ([(1, 0, 5), (2, 0, 4)], None),
    ([(1, 1, 5), (1, 0, 4)], 1), ([(1, 1, 4), (2, 0, 5)], 0), ([(1, 1, 4), (2, 1, 4)], 0.5)])
def test_which_pairs_count(db, rows, expected):
    db.load("t", **dict(zip(["duration", "event", "score"], zip(*rows))))
    assert db.value("SELECT concordance_index(duration, event, score) FROM t") == expected


@pytest.mark.parametrize("penalty, power", [("linear", 1), ("quadratic", 2)])
@pytest.mark.parametrize("grades", [[-3, 0, 1, 10], [10 ** 18 + k for k in (0, 1, 2, 7)],
                                    [-2 ** 63, 0, 1, 2 ** 63 - 1]])
def test_kappa_goes_by_the_distance_between_values(db, grades, penalty, power):
    pairs = [(grades[a], grades[b])
             for a, b in [(0, 0), (0, 1), (1, 1), (2, 1), (2, 3), (0, 3), (1, 0), (2, 2), (2, 2)]]
    truth, predicted = zip(*pairs)
    observed = len(pairs) * sum(abs(a - b) ** power for a, b in pairs)
    by_chance = sum(abs(a - b) ** power for a in truth for b in predicted)
    db.load("t", truth=truth, predicted=predicted)
    assert_same(db.value(f"SELECT ordinal_kappa(truth, predicted, '{penalty}') FROM t"),
                float(1 - Fraction(observed, by_chance)))


def test_kappa_of_words_says_to_number_them(db):
    db.load("t", truth=[1, 2, 2], grade=["poor", "fair", "poor"])
    message = db.error("SELECT ordinal_kappa(truth, grade, 'linear') FROM t")
    assert "predicted must be an integer grade, got 'poor'" in message
    numbered = message[message.index("CASE"):message.index("END") + 3]
    assert_same(db.value(f"SELECT ordinal_kappa(truth, {numbered}, 'linear') FROM t"), 0.4)
    assert "truth must be an integer grade" in db.error(
        "SELECT summary_metric(class_summary(grade, truth), 'ordinal_kappa', 'linear') FROM t")


def test_group_auc_leaves_out_queries_with_one_class_and_rows_with_no_score(db):
    db.load("t", query=list("aabbbccd"), label=[1, 0, 1, 0, 0, 1, 0, 1],
            score=[1, -np.inf, 3, 3, 4, None, 1, 2.0])
    assert_same(db.row("""SELECT group_auc(label, score, query),
                                 group_auc(label, score, query, 'weighted'),
                                 group_auc(label, score, query) FILTER (WHERE query > 'b')
                          FROM t"""),
                [(1 + 0.25) / 2, (2 + 0.75) / 5, None])


@pytest.mark.parametrize("call, words", [
    ("kendall_tau(INFINITY, NULL)", "a must be a finite number"),
    ("pearson_corr(1, 2e100)", "b is past the limit"),
    ("ordinal_kappa(1, 2, 'cubic')", "penalty must be 'linear' or 'quadratic'"),
    ("concordance_index(-INFINITY, 1, 1)", "duration must be a finite number"),
    ("concordance_index(5, 2, 1)", "the order is duration, event, score"),
    ("group_auc(3, 0.5, 1)", "label must be true/false or 1/0"),
    ("group_auc(1, 0.5, 1, 'micro')", "average must be 'macro' or 'weighted'"),
    ("summary_metric(regression_summary(1, 2), 'pearson_corr')", "cannot be computed from a summ"),
])
def test_bad_input_is_explained(db, call, words):
    assert words in db.error(f"SELECT {call}")
