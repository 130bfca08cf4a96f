"""Regression metrics where floating point fails, against exact rational arithmetic."""

import math
import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from databases import assert_same

FROM_SUMS = ["mae", "mse", "rmse", "mean_error", "max_error", "mape", "smape", "wape", "r2_score",
             "explained_variance"]


def rounded(x):
    return float(x) if abs(x) <= sys.float_info.max else math.inf * (1 if x > 0 else -1)


def exact_metrics(rows):
    """From (actual, forecast, weight)."""
    rows = [[Fraction(x) for x in row] for row in rows]

    def mean(term):
        return sum(w * term(a, f) for a, f, w in rows) / sum(w for _, _, w in rows)

    def variance(term):
        return mean(lambda a, f: term(a, f) ** 2) - mean(term) ** 2

    mae, mse = mean(lambda a, f: abs(f - a)), mean(lambda a, f: (f - a) ** 2)
    size, spread = mean(lambda a, f: abs(a)), variance(lambda a, f: a)
    metrics = {
        "mae": mae, "mse": mse, "rmse": (Decimal(mse.numerator) / mse.denominator).sqrt(),
        "mean_error": mean(lambda a, f: f - a),
        "max_error": max(abs(f - a) for a, f, _ in rows),
        "mape": mean(lambda a, f: abs((f - a) / a)) if all(a for a, _, _ in rows) else None,
        "smape": mean(lambda a, f: 0 if a == f else 2 * abs(f - a) / (abs(a) + abs(f))),
        "wape": mae / size if size else None,
        "r2_score": 1 - mse / spread if spread else None,
        "explained_variance": 1 - variance(lambda a, f: f - a) / spread if spread else None,
    }
    return [None if metrics[name] is None else rounded(metrics[name]) for name in FROM_SUMS]


def assert_exact(got, rows):
    """Relative to each value, however small; 1 - x can only be as good as x."""
    for name, value, expected in zip(FROM_SUMS, got, exact_metrics(rows), strict=True):
        floor = 1e-15 if name == "r2_score" or name == "explained_variance" else 1e-323
        assert value == pytest.approx(expected, rel=1e-14, abs=floor), (name, rows)


def load(db, rows):
    actual, forecast, weight = ([float(x) for x in column] for column in zip(*rows))
    db.load("t", id=range(len(rows)), a=actual, f=forecast, w=weight)


def wild_rows(count, seed):
    rng = np.random.default_rng(seed)

    def draw(sizes):
        return (rng.choice(sizes, count) * rng.choice([1, 1, 0.1, 0.7, 1 / 3], count)).tolist()
    values = [0, 1, -1, 3, 1e9, 1e-200, -1e-200, 1e-320, 1e100, -1e100]
    return list(zip(draw(values), draw(values), draw([1, 1, 1, 1e50, 1e-300, 1e-320])))


HARD = {
    "far from zero": [(1e9 + 1, 1e9 + 1, 1), (1e9 + 2, 1e9 + 2, 1), (1e9 + 3, 1e9 + 4, 1)],
    "an ulp apart": [(1, 1, 0.1), (1 + 2**-52, 1, 0.7), (1 + 2**-51, 1 + 2**-52, 0.3)],
    "constant": [(0.1, 0.2, 0.1), (0.1, 0.3, 1e50), (0.1, 0.1, 1e-300), (0.1, 7, 3)],
    "tiny": [(1e-200, 2e-200, 1e-300), (2e-200, 2e-200, 2e-300), (4e-200, 1e-200, 1e-300)],
    "huge": [(1e100, -1e100, 1e50), (-1e100, 1e100, 1e50), (3e99, 4e99, 7e49)],
    "a bias that hides the errors": [(1, 1e20, 1), (2, 1e20, 1), (3, 1e20, 1)],
    "errors that cancel": [(1, 1e20, 1), (2, -1e20, 1)],
    "a quotient past 1e308 of little weight": [(5e-324, 1e100, 1e-300), (1, 2, 1)],
    "a mean past 1e308": [(5e-324, 1e100, 1), (0.5e-322, 2, 1)],
    "zeros": [(0, 0, 1), (-0.0, 0, 2)],
}


@pytest.mark.parametrize("rows", HARD.values(), ids=HARD.keys())
def test_hard_cases_are_exact_from_rows_and_from_summaries(db, rows):
    load(db, rows)
    direct = db.row(f"SELECT {', '.join(f'{name}(a, f, w)' for name in FROM_SUMS)} FROM t")
    assert_exact(direct, rows)
    merged = db.value("""SELECT merge_summaries(s)
                         FROM (SELECT regression_summary(a, f, w) AS s FROM t GROUP BY id) AS g""")
    assert direct == tuple(db.value("SELECT summary_metric(?, ?)", merged, name)
                           for name in FROM_SUMS)


def test_frames_forget_values_of_any_size(db):
    rows = wild_rows(120, seed=1)
    load(db, rows)
    direct = ", ".join(f"{name}(a, f, w) OVER frame" for name in FROM_SUMS)
    stored = ", ".join(f"summary_metric(merge_summaries(s) OVER frame, '{name}')"
                       for name in FROM_SUMS)
    frame = "WINDOW frame AS (ORDER BY id ROWS 3 PRECEDING) ORDER BY id"
    results = db.rows(f"SELECT {direct} FROM t {frame}")
    for i, got in enumerate(results):
        assert_exact(got, rows[max(i - 3, 0):i + 1])
    assert results == db.rows(f"""
        SELECT {stored}
        FROM (SELECT id, regression_summary(a, f, w) AS s FROM t GROUP BY id) AS g {frame}""")


def test_the_other_terms_stay_in_range(db):
    load(db, [(0, 1e-200, 1e-300), (0, -3e-200, 1e-300)])
    assert db.row("""SELECT rmsle(a, f, w), mase(a, f, 1e100, w), relative_mae(a, f, 1e-300, w),
                            pinball_loss(a, f, 0.25, w), regression_aic(a, f, 1) FROM t""") == (
        pytest.approx((5**0.5 * 1e-200, 2e-300, 2e100, 0.75e-200,
                       2 + 2 * (math.log(10 * math.pi) - 400 * math.log(10) + 1)),
                      rel=1e-14, abs=0))
    assert db.value("SELECT mase(0, 1e100, 1e-300)") == math.inf
    assert db.value("SELECT rmsle(999999999999999, 1e15)") == pytest.approx(1e-15, rel=1e-14, abs=0)
    assert_same(db.value("SELECT rmsle(1e100, ?)", -1 + 2**-53),
                100 * math.log(10) + 53 * math.log(2))


def test_a_zero_divisor_counts_only_while_its_row_does(db):
    load(db, [(0, 1, 1), (2, 3, 1), (0, 1, 0), (4, 5, 1)])
    assert db.rows("""SELECT mape(a, f, w) OVER frame, mase(a, f, a, w) OVER frame FROM t
                      WINDOW frame AS (ORDER BY id ROWS 1 PRECEDING) ORDER BY id""") == [
        (None, None), (None, None), (0.5, 0.5), (0.25, 0.25)]


def test_undefined_is_null(db):
    load(db, [(1, 1, 1), (2, 2, 1), (4, 4, 1)])
    assert db.row("""SELECT regression_aic(a, f, 1), relative_mae(a, 0, f), adjusted_r2(a, 0, 2),
                            adjusted_r2(a, 0, 0, 0.25), max_error(a, f, 0),
                            median_absolute_error(a, f, 0) FROM t""") == (None,) * 6
    assert db.row("SELECT adjusted_r2(a, f, 1), max_error(a, f) FROM t") == (1, 0)


@pytest.mark.parametrize("errors", [
    list(range(300)), list(range(300, 0, -1)), [5] * 300,
    np.random.default_rng(2).integers(0, 6, 300).tolist(),
], ids=["rising", "falling", "constant", "tied"])
def test_the_largest_and_the_median_follow_a_frame(db, errors):
    load(db, [(0, error * (-1) ** i, 1) for i, error in enumerate(errors)])
    frames = [errors[max(i - 7, 0):i + 1] for i in range(len(errors))]
    assert db.rows("""SELECT max_error(a, f) OVER frame, median_absolute_error(a, f) OVER frame
                      FROM t WINDOW frame AS (ORDER BY id ROWS 7 PRECEDING) ORDER BY id""") == [
        (max(frame), np.median(frame)) for frame in frames]


@pytest.mark.parametrize("weight", [1, 0.1, 1 / 3, 7, 1e50, 1e-300, 5e-324])
def test_every_percentile_of_a_hundred_errors_is_on_a_step(db, weight):
    """In doubles, 0.07 * 100 is above 7 and 0.29 * 100 is below 29."""
    load(db, [(0, i, weight) for i in range(1, 101)])
    db.load("levels", q=[i / 100 for i in range(101)] + [0.07 + 1e-14, 0.29 - 1e-14])
    got = dict(db.rows("SELECT q, absolute_error_quantile(a, f, q, w) FROM t, levels GROUP BY q"))
    assert got == {0: 1, 1: 100, 0.07 + 1e-14: 8, 0.29 - 1e-14: 29,
                   **{i / 100: i + 0.5 for i in range(1, 100)}}


@pytest.mark.parametrize("weights, q, expected", [
    ([1e50, 1, 1e50], 0.5, 2), ([1e-300, 1e50, 1], 0, 1), ([1, 1e50, 1e-300], 1, 3),
    ([2**33, 2**33 - 1, 1], 0.5, 1.5), ([2**33, 2**33, 1], 0.5, 2), ([0.1, 0.2, 0.3], 0.5, 2.5),
])
def test_a_light_row_still_moves_a_quantile(db, weights, q, expected):
    load(db, [(0, error, weight) for error, weight in zip([1, 2, 9 if q == 0 else 3], weights)])
    assert db.value("SELECT absolute_error_quantile(a, f, ?, w) FROM t", q) == expected


@pytest.mark.parametrize("call, words", [
    ("mae(INFINITY, 1)", "actual must be a finite number"),
    ("mae(NULL, -INFINITY)", "forecast must be a finite number"),
    ("rmse(-2e100, 1)", "actual is past the limit of 1e+100"),
    ("regression_summary(1, 2e100)", "forecast is past the limit of 1e+100"),
    ("relative_mae(1, 2, INFINITY)", "baseline must be a finite number"),
    ("mase(1, 2, -3)", "relative_mae"),
    ("rmsle(-1, 1)", "actual must be a finite number above -1, got -1"),
    ("rmsle(1, -2.5, 0)", "forecast must be a finite number above -1, got -2.5"),
    ("pinball_loss(1, 2, 90)", "write 0.9"),
    ("absolute_error_quantile(1, 2, -0.1)", "q must be a number from 0 to 1"),
    ("adjusted_r2(1, 2, 1.5)", "predictors must be a whole number"),
    ("regression_aic(1, 2, -1)", "parameters must be"),
])
def test_bad_input_is_explained(db, call, words):
    assert words in db.error(f"SELECT {call}")
