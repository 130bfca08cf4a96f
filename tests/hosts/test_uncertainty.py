"""Intervals, and tests between two models."""

from fractions import Fraction
from math import comb, inf, isclose

import numpy as np
import pytest
from databases import as_expected, assert_same
from oracles import ORACLES
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

ONE_MODEL = ["roc_auc_se", "roc_auc_lower", "roc_auc_upper"]
TWO_MODELS = ["roc_auc_diff", "roc_auc_diff_pvalue", "roc_auc_diff_lower", "roc_auc_diff_upper"]


def test_delong_agrees_with_a_table_of_all_pairs(db):
    rng = np.random.default_rng(2)
    g = np.repeat(range(80), rng.integers(1, 14, 80))
    label = rng.binomial(1, 0.4, len(g))
    a, b = rng.choice([inf, 2, 1, 0.0, -0.0, -inf], (2, len(g)))
    db.load("t", g=g, label=label, a=a, b=b)
    for names, columns, scores in [(ONE_MODEL, "a", {"score": a}),
                                   (TWO_MODELS, "a, b", {"score_a": a, "score_b": b})]:
        for name in names:
            expected = [ORACLES[name](label=label[g == i],
                                      **{key: score[g == i] for key, score in scores.items()})
                        for i in range(80)]
            got = db.column(f"SELECT {name}(label, {columns}) FROM t GROUP BY g ORDER BY g")
            assert_same({name: got}, {name: as_expected(name, expected)})


def test_no_variance_is_exactly_none(db):
    db.load_demo()
    assert db.row("""SELECT roc_auc_diff(label, score, 3 * score),
                            roc_auc_diff_lower(label, score, 3 * score),
                            roc_auc_diff_pvalue(label, score, 3 * score),
                            roc_auc_diff_upper(label, label, 0),
                            roc_auc_diff_pvalue(label, label, 0),
                            roc_auc_se(label, label + score), roc_auc_se(label, 0)
                     FROM predictions""") == (0, None, None, None, None, 0, 0)


@pytest.mark.parametrize("above, widened", [(100, False), (99, True)])
def test_an_auc_with_few_rows_out_of_order_has_a_wider_interval(db, above, widened):
    """25 positives with an AUC of 0.8 are just enough for DeLong's interval."""
    label = np.repeat([0, 1, 0], [500 - above, 25, above])
    db.load("t", label=label, score=np.arange(len(label)))
    auc, error, *bounds = db.row("""SELECT roc_auc(label, score), roc_auc_se(label, score),
        roc_auc_lower(label, score), roc_auc_upper(label, score) FROM t""")
    assert_same(bounds, [ORACLES[name](label, np.arange(len(label)))
                         for name in ("roc_auc_lower", "roc_auc_upper")])
    assert widened != isclose(bounds[0], auc - stats.norm.isf(0.025) * error)


def test_the_paired_test_keeps_its_digits_far_in_the_tail(db):
    rng = np.random.default_rng(3)
    label = rng.binomial(1, 0.5, 1500)
    a, b = rng.normal(3 * label), rng.normal(0 * label)
    db.load("t", label=label, a=a, b=b)
    expected = ORACLES["roc_auc_diff_pvalue"](label=label, score_a=a, score_b=b)
    assert 0 < expected < 1e-150
    assert isclose(db.value("SELECT roc_auc_diff_pvalue(label, a, b) FROM t"), expected,
                   rel_tol=1e-11)


def test_intervals_hold_for_counts_past_32_bits(sqlite):
    sqlite.load("t", label=[1, 1, 0, 0], score=[4, 2, 3, 1])
    summary = sqlite.value("SELECT binary_summary(label, score) FROM t")
    for _ in range(34):
        summary = sqlite.value("SELECT merge_summaries(column1) FROM (VALUES (?1), (?1))", summary)
    rows = 2.0**35  # of each class, whose placements are 1/2 and 1 in equal numbers
    error, bound = sqlite.row("""SELECT summary_metric(?1, 'roc_auc_se'),
                                        summary_metric(?1, 'recall_lower', 4)""", summary)
    assert isclose(error, (2 / 16 / (rows - 1)) ** 0.5, rel_tol=1e-14)
    assert_same(bound, proportion_confint(rows / 2, rows, method="wilson")[0])


def test_a_weighted_summary_gives_no_interval(db):
    db.load("t", label=[1, 1, 0, 0], score=[4, 2, 3, 1])
    for metric in ("'roc_auc_se'", "'roc_auc_upper'", "'precision_lower', 2"):
        plain, weighted = db.row(f"""
            SELECT summary_metric(binary_summary(label, score, 1), {metric}),
                   summary_metric(binary_summary(label, score, 2), {metric}) FROM t""")
        assert plain is not None and weighted is None


def test_a_row_with_no_cluster_is_one_by_itself(db):
    value = 1e12 + np.array([1, 2, 4, 8, 9, 9, 3, 5])
    user = ["a", "a", "b", None, None, None, "b", "c"]
    db.load("t", value=value, u=user)
    error, lower, upper = db.row("""SELECT mean_se(value, u), mean_lower(value - 1e12, 0.9, u),
                                           mean_upper(value - 1e12, 0.9, u) FROM t""")
    assert_same([error, (lower + upper) / 2], [ORACLES["mean_se"](value - 1e12, user), 41 / 8])


def test_values_that_are_all_alike_prove_no_bounds(db):
    db.load("t", id=range(20))
    assert db.row("""SELECT mean_se(1), mean_lower(1), mean_upper(0.1, 0.9, nullif(id / 2, 3)),
                            mean_lower(id % 2, 0.9, id / 2) FROM t""") == (0, None, None, None)


def test_mcnemar_agrees_with_exact_fractions(db):
    cases = [(0, 0), (0, 1), (3, 4), (2, 8), (0, 1000), (470, 530), (470, 531), (500, 502),
             (15, 990), (16, 990), (600, 20), (1200, 150), (1400, 1500), (3, 2000)]
    rows = [(g, *pair) for g, (a, b) in enumerate(cases)
            for pair in [(1, 0)] * a + [(0, 1)] * b + [(1, 1), (0, 0)]]
    db.load("t", **dict(zip("gab", zip(*rows))))
    got = db.column("SELECT mcnemar_pvalue(1, a, b) FROM t GROUP BY g ORDER BY g")
    for (a, b), value in zip(cases, got, strict=True):
        tail = Fraction(sum(comb(a + b, i) for i in range(min(a, b) + 1)), 2 ** (a + b))
        assert isclose(value, min(1, 2 * tail), rel_tol=2e-12), (a, b)


@pytest.mark.parametrize("level", [1e-6, 0.3, 0.5, 0.95, 1 - 1e-12])
@pytest.mark.checks("wilson_lower", "wilson_upper", "rate_diff_lower", "rate_diff_upper")
def test_rate_intervals_agree_with_statsmodels(db, level):
    rates = [(0, 1), (1, 1), (0, 20), (7, 20), (20, 20), (2.5, 9.5), (3, 1e12)]
    for a, b in zip(rates, rates[2:] + rates[:2]):
        assert_same(db.row("SELECT wilson_lower(?, ?, ?), wilson_upper(?, ?, ?)", *(*a, level) * 2),
                    proportion_confint(*a, 1 - level, "wilson"))
        assert_same(db.row("SELECT rate_diff_lower(?, ?, ?, ?, ?), rate_diff_upper(?, ?, ?, ?, ?)",
                           *(*a, *b, level) * 2),
                    confint_proportions_2indep(*a, *b, method="newcomb", alpha=1 - level))


def test_rate_intervals_at_their_ends(db):
    assert db.row("""SELECT wilson_lower(0, 7), wilson_upper(7, 7), wilson_upper(0, 7, 1e-300),
                            wilson_lower(1e308, 1e308), rate_diff_lower(0, 3, 9, 9),
                            wilson_lower(0, 0), rate_diff_upper(1, 2, 0, 0), wilson_upper(NULL, 7)
                  """) == (0, 1, 0, 1, -1, None, None, None)


@pytest.mark.parametrize("expression, words", [
    ("wilson_lower(11, 10)", "successes must be at most trials, got 11 of 10"),
    ("wilson_upper(1, 0)", "successes must be at most trials"),
    ("wilson_upper(-1, 10)", "successes must be"),
    ("wilson_upper(1, INFINITY)", "trials must be"),
    ("rate_diff_lower(0, 0, 5, 4)", "successes_b must be at most trials_b"),
    ("wilson_lower(1, 2, 95)", "write 0.95 for 95%"),
    ("roc_auc_diff_upper(1, 0.5, 0.5, 1)", "level must be"),
    ("mcnemar_pvalue(1, 1, 0.7)", "predicted_b must be true/false or 1/0, got 0.7"),
])
def test_bad_input_is_an_error(db, expression, words):
    assert words in db.error(f"SELECT {expression}")


def test_95_percent_intervals_cover_about_95_percent(sqlite):
    """Scores are normal with variance 1, so the true values are known."""
    samples, rows, shift_a, shift_b, cut = 800, 200, 1.0, 0.6, 0.5
    rng = np.random.default_rng(95)
    label = rng.binomial(1, 0.4, samples * rows)
    noise = rng.multivariate_normal([0, 0], [[1, 0.7], [0.7, 1]], samples * rows).T
    sqlite.load("t", g=np.repeat(range(samples), rows).tolist(), label=label.tolist(),
                a=(noise[0] + shift_a * label).tolist(), b=(noise[1] + shift_b * label).tolist())
    auc_a, auc_b = stats.norm.cdf(np.array([shift_a, shift_b]) / 2**0.5)
    recall, fpr = stats.norm.sf([cut - shift_a, cut])
    counts = (f"true_positives(label, a, {cut}), sum(label), "
              f"false_positives(label, a, {cut}), sum(1 - label)")
    truths = {"roc_auc_{}(label, a)": auc_a,
              "roc_auc_diff_{}(label, a, b)": auc_a - auc_b,
              f"recall_{{}}(label, a, {cut})": recall,
              f"precision_{{}}(label, a, {cut})": 0.4 * recall / (0.4 * recall + 0.6 * fpr),
              f"rate_diff_{{}}({counts})": recall - fpr}
    covered = sqlite.rows("SELECT " + ", ".join(
        f"{truth} BETWEEN {call.format('lower')} AND {call.format('upper')}"
        for call, truth in truths.items()) + " FROM t GROUP BY g")
    # Three standard errors of a rate of 0.95 in 800 samples
    assert np.mean(covered, axis=0) == pytest.approx(0.95, abs=0.023)
