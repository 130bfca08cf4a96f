"""Metrics of the ROC curve, and the choice of a threshold."""

from math import inf

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES

COSTS = [{"cost_fp": 1, "cost_fn": 1}, {"cost_fp": 0.3, "cost_fn": 0.4},
         {"cost_fp": 0, "cost_fn": 1}, {"cost_fp": 0, "cost_fn": 0},
         {"cost_fp": "amount", "cost_fn": 2}, {"cost_fp": "amount", "cost_fn": "amount"}]


def each(name, *values):
    return [{name: value} for value in values]


CHOOSERS = [(name, parameters) for names, choices in [
    ("min_cost_threshold min_expected_cost min_normalized_cost", COSTS),
    ("max_fbeta_threshold max_fbeta", each("beta", 0.5, 1, 3)),
    ("max_mcc_threshold", [{}]),
    ("threshold_at_recall precision_at_recall specificity_at_recall",
     each("min_recall", 0, 0.5, 0.75, 1)),
    ("threshold_at_precision recall_at_precision", each("min_precision", 0, 0.5, 0.6, 1)),
    ("threshold_at_fpr recall_at_fpr", each("max_fpr", 0, 0.25, 0.5, 1)),
    ("recall_at_capacity threshold_at_capacity", each("max_alerts", 0, 1, 3.5, 99)),
] for name in names.split() for parameters in choices]

CURVE_METRICS = [("gini", {}), ("ks_statistic", {}), ("equal_error_rate", {}),
                 ("roc_auc_tie_bound", {}),
                 *(("partial_roc_auc", cut) for cut in each("max_fpr", 0.01, 0.25, 0.6, 1))]


def small_groups(scores):
    """Few rows, so that ties, single classes and equally good candidates are common."""
    rng = np.random.default_rng(4)
    return [{"label": rng.binomial(1, rng.random(), rows), "score": rng.choice(scores, rows),
             "weight": rng.choice([1.0, 1, 2, 0.5], rows), "amount": rng.choice([0.0, 1, 3], rows)}
            for rows in rng.integers(1, 11, 60)]


def load_groups(db, groups):
    db.load("t", g=np.repeat(range(len(groups)), [len(group["label"]) for group in groups]),
            **{name: np.concatenate([group[name] for group in groups]) for name in groups[0]})


def call(name, parameters, weight="weight"):
    label = [] if name == "threshold_at_capacity" else ["label"]
    return f"{name}({', '.join([*label, 'score', *map(str, parameters.values()), weight])})"


def expected(name, parameters, group):
    rows = ["score", "weight"] + ([] if name == "threshold_at_capacity" else ["label"])
    return ORACLES[name](**{key: group[key] for key in rows},
                         **{key: group.get(value, value) for key, value in parameters.items()})


def by_group(db, expression):
    return db.column(f"SELECT {expression} FROM t GROUP BY g ORDER BY g")


def test_choosers_agree_with_brute_force_at_any_scale_and_from_summaries(db):
    groups = small_groups([inf, 3, 2, 1, 0.0, -0.0, -1, -inf])
    load_groups(db, groups)
    for name, parameters in CHOOSERS:
        values = [expected(name, parameters, group) for group in groups]
        for scale in (1, 0.1, 1e-300, 3e49):
            scaled = {key: value * scale if key == "max_alerts" else value
                      for key, value in parameters.items()}
            sql = call(name, scaled, f"weight * {scale}")
            assert_same({sql: by_group(db, sql)}, {sql: values})
        if "amount" not in parameters.values():
            arguments = ", ".join([f"'{name}'", *map(str, parameters.values())])
            sql = f"summary_metric(binary_summary(label, score, weight), {arguments})"
            assert_same({sql: by_group(db, sql)}, {sql: values})


def test_curve_metrics_agree_with_scikit_learn_at_any_scale(db):
    groups = small_groups([3.0, 2, 1, 0, -1])
    load_groups(db, groups)
    for name, parameters in CURVE_METRICS:
        values = [expected(name, parameters, group) if len(set(group["label"])) == 2 else None
                  for group in groups]
        for scale in (1, 0.1, 1e-300, 3e49):
            sql = call(name, parameters, f"weight * {scale}")
            assert_same({sql: by_group(db, sql)}, {sql: values})


def test_a_tiny_max_fpr_leaves_the_recall_before_the_first_false_alarm(db):
    db.load("t", label=[1, 1, 0, 1, 1], score=[4, 3, 3, 2, 1])
    assert_same(db.value("SELECT partial_roc_auc(label, score, 5e-324) FROM t"), (1 + 1 / 4) / 2)


def test_the_slack_is_measured_from_the_best_and_not_from_a_neighbour(db):
    # Each lower score gains 0.4e-12 or so of the best, so 4 and all above it fall short.
    db.load("t", label=[0, 1, 1, 1, 1, 1, 1], score=[9, 6, 5, 4, 3, 2, 1],
            weight=[1, 1] + [0.4e-12] * 5)
    assert db.row("""SELECT min_cost_threshold(label, score, 1, 1.1, weight),
                            threshold_at_fpr(label, score, 1, weight),
                            threshold_at_precision(label, score, 0.4, weight),
                            threshold_at_recall(label, score, 1, weight) FROM t""") == (3, 3, 3, 3)


def test_a_limit_is_met_within_the_slack_and_no_further(db):
    db.load("t", label=[1] * 10 + [0] * 10, score=[*range(10, 0, -1)] * 2)
    for nudge, steps in [(0, 0), (5e-13, 0), (2e-12, 1)]:
        assert_same(db.row("""SELECT threshold_at_recall(label, score, ?, 0.1),
                                     threshold_at_fpr(label, score, ?, 0.1),
                                     threshold_at_capacity(score, ?, 0.1) FROM t""",
                           0.7 * (1 + nudge), 0.7 * (1 - nudge), 1.4 * (1 - nudge)),
                    [4 - steps, 4 + steps, 4 + steps])


def test_rounding_does_not_choose_among_correlations_of_zero(db):
    weights = np.random.default_rng(0).random(30)
    db.load("t", label=[1] * 30 + [0] * 30, score=[*range(30)] * 2, weight=[*weights, *3 * weights])
    assert db.value("SELECT max_mcc_threshold(label, score, weight) FROM t") == 29


def test_fbeta_keeps_its_digits_at_the_smallest_weight(db):
    db.load("t", label=[1, 1, 0, 0], score=[1, 0, 1, 1], w=[5e-324] * 4)
    assert_same(db.value("SELECT fbeta_score(label, score, 1, 2, w) FROM t"), 5 / (5 + 4 + 2))


def test_small_costs_count_beside_huge_ones(db):
    db.load("t", label=[1, 1, 1, 0, 1, 0, 1], score=[7, 6, 5, 4, 3, 2, 1],
            cost=[1e100, 3e70, 7e40, 2, 3, 5, 4])
    assert_same(db.row("""SELECT min_cost_threshold(label, score, cost, cost),
                                 min_expected_cost(label, score, cost, cost) FROM t"""), [3, 6 / 7])


def test_a_huge_cost_leaves_no_trace_in_a_window(db):
    db.load("t", id=[1, 2, 3], label=[1, 1, 0], score=[1, 1, 2], cost=[1e100, 0.1, 0.3])
    assert_same(db.column("""SELECT min_expected_cost(label, score, cost, cost)
                                    OVER (ORDER BY id ROWS 1 PRECEDING) FROM t ORDER BY id"""),
                [0, 0, 0.05])


def test_a_chosen_threshold_gives_the_value_that_was_promised(db):
    db.load_demo()
    for chooser, best, metric in [
        ("min_cost_threshold(label, score, 1, id % 20)",
         "min_expected_cost(label, score, 1, id % 20)",
         "expected_cost(label, score, ?, 1, id % 20)"),
        ("max_fbeta_threshold(label, score, 2)", "max_fbeta(label, score, 2)",
         "fbeta_score(label, score, ?, 2)"),
        ("threshold_at_capacity(score, 500)", "recall_at_capacity(label, score, 500)",
         "recall_score(label, score, ?)"),
    ]:
        threshold, promised = db.row(f"SELECT {chooser}, {best} FROM predictions")
        assert_same(db.value(f"SELECT {metric} FROM predictions", threshold), promised)


@pytest.mark.parametrize("expression, words", [
    ("partial_roc_auc(1, 0.5, 0)", "max_fpr must be above 0"),
    ("recall_at_fpr(1, 0.5, 5)", "write 0.9 for 90%"),
    ("threshold_at_recall(1, 0.5, 90)", "min_recall must be a number from 0 to 1, got 90"),
    ("threshold_at_precision(1, 0.5, -0.1)", "min_precision must be"),
    ("threshold_at_capacity(0.5, -1)", "max_alerts must be"),
    ("max_fbeta(1, 0.5, 0)", "beta must be"),
    ("min_cost_threshold(1, 0.5, -1, 1)", "cost_fp must be"),
    ("min_expected_cost(0, 0.5, 1, INFINITY)", "cost_fn must be"),
])
def test_a_bad_parameter_is_an_error(db, expression, words):
    assert words in db.error(f"SELECT {expression}")
