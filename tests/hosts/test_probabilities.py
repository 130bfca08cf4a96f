"""Normalized losses, ECE and the scalars on one probability, at their edges."""

import math

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES


def test_normalized_losses_need_both_classes(db):
    db.load("t", y=[1, 1], p=[0.2, 0.9])
    assert db.row("""SELECT normalized_log_loss(y, p), normalized_brier_score(y, p),
                            normalized_log_loss(1 - y, p) FROM t""") == (None, None, None)


@pytest.mark.parametrize("rare_label", [0, 1])
def test_the_baseline_of_a_very_rare_label_keeps_its_digits(db, rare_label):
    db.load("t", y=[rare_label, 1 - rare_label], w=[1.0, 1e12 - 1])
    entropy = 1e-12 * (math.log(1e12) + 1 - 0.5e-12)
    assert_same(db.row("""SELECT normalized_brier_score(y, 0.5, w), normalized_log_loss(y, 0.5, w)
                          FROM t"""), [0.25 / (1e-12 * (1 - 1e-12)), math.log(2) / entropy])


@pytest.mark.parametrize("bins", [1, 7, 25, 100, 10000])
def test_ece_with_probabilities_on_the_edges_of_bins(db, bins):
    rng = np.random.default_rng(bins)
    p = np.concatenate([rng.integers(0, bins + 1, 200) / bins, rng.random(200), [0, 1]])
    y, w = rng.binomial(1, 0.4, len(p)), rng.random(len(p))
    db.load("t", y=y, p=p, w=w)
    assert_same(db.row(f"""SELECT ece(y, p, {bins}, w), ece(y, p, {bins}, w * 1e-300),
                                  ece(y, p, {bins}, w * 1e50) FROM t"""),
                [ORACLES["ece"](y, p, bins, w)] * 3)


def test_ece_forgets_a_huge_weight(db):
    db.load("t", id=[1, 2, 3], y=[1, 0, 1], p=[0.31, 0.3, 0.4], w=[1e50, 1.0, 1.0])
    assert_same(db.column("""SELECT ece(y, p, 2, w) OVER (ORDER BY id ROWS 1 PRECEDING)
                             FROM t ORDER BY id"""), [0.69, 0.69, 0.15])


@pytest.mark.checks("bayes_threshold")
def test_the_bayes_threshold(db):
    assert db.row("SELECT bayes_threshold(1, 9), bayes_threshold(0, 9), bayes_threshold(0, 0)") == (
        0.1, 0, None)


@pytest.mark.checks("adjust_prior")
@pytest.mark.parametrize("call, expected", [
    ("adjust_prior(0.8, 0.5, 0.1)", 4 / 13),
    ("adjust_prior(0.02, 0.02, 0.7)", 0.7),
    ("adjust_prior(0, 0.5, 0.9)", 0),
    ("adjust_prior(1, 0.5, 1e-300)", 1),
    ("adjust_prior(1e-310, 1e-310, 0.5)", 0.5),
    ("adjust_prior(0.8, 0.5, 0)", 0),
    ("adjust_prior(1, 0.5, 0)", None),
    ("adjust_prior(0.8, 0, 0.5)", None),
    ("adjust_prior(0.8, 1, 0.5)", None),
])
def test_adjusting_the_prior(db, call, expected):
    assert_same(db.value(f"SELECT {call}"), expected)


@pytest.mark.parametrize("call, words", [
    ("ece(1, 0.5, 0)", "bins must be a whole number"),
    ("ece(1, 0.5, 10001)", "bins is past the limit"),
    ("ece(1, 1.5)", "probability must be"),
    ("binary_aic(1, 0.5, -1)", "parameters must be"),
    ("bayes_threshold(-1, 1)", "cost_fp must be"),
    ("adjust_prior(0.5, 50, 0.1)", "from_prior must be"),
    ("adjust_prior(0.5, 0.5, -0.1)", "to_prior must be"),
])
def test_errors(db, call, words):
    assert words in db.error(f"SELECT {call}")
