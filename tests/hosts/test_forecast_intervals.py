"""Quantile forecasts, their intervals and deviances, and the checks of one argument by another."""

from decimal import Decimal, localcontext

import pytest
from databases import PValue, assert_same


def test_pinball_loss_over_quantiles_is_half_the_weighted_interval_score(db):
    db.load("t", actual=[10, 10, 10, 3, 3, 3], forecast=[2, 5, 8, 1, 4, 6], q=[0.1, 0.5, 0.9] * 2)
    # Widths of 6 and 5, one miss by 2, and medians that are off by 5 and 1.
    assert_same(db.value("SELECT 2 * pinball_loss(actual, forecast, q) FROM t"),
                (0.5 * (5 + 1) / 2 + 0.1 * (6 + 5 + 10 * 2) / 2) / 1.5)
    assert_same(db.value("SELECT pinball_loss(actual, forecast, nullif(q, 0.5)) FROM t"),
                (0.8 + 1.8 + 0.2 + 0.3) / 4)


def test_the_ends_are_inside_and_a_bound_may_be_infinite(db):
    inf = float("inf")
    db.load("t", low=[1, 0, 1, -inf, -inf, inf, 2], high=[2, 1, 1, inf, 0, inf, None])
    assert db.value("SELECT interval_coverage(1, low, high) FROM t") == 4 / 6


def exact_deviance(actual, forecast, power):
    with localcontext(prec=120):
        y, f, q = Decimal(actual), Decimal(forecast), 2 - Decimal(power)
        if power == 1:
            return 2 * ((y * (y / f).ln() if y else 0) - y + f)
        if power == 2:
            return 2 * ((f / y).ln() + y / f - 1)
        return 2 * ((y ** q if y > 0 else 0) / (q * (q - 1)) - y * f ** (q - 1) / (q - 1)
                    + f ** q / q)


@pytest.mark.parametrize("power", [-2.5, -1, -1e-9, 1, 1 + 1e-12, 1.5, 2 - 1e-12, 2, 2 + 1e-9, 3])
def test_the_deviance_keeps_its_digits(db, power):
    pairs = [(1e9 + 1, 1e9), (1, 1 + 2 ** -52), (1.0199, 1), (1.0203, 1), (1, 1.006), (3, 5.5),
             (700, 0.02), (1e-50, 1e45), (1e45, 1e-50), (2e-60, 1e-60)]
    pairs += [(0, 3.5)] * (power < 2) + [(-4, 3.5)] * (power < 0)
    db.load("t", id=range(len(pairs)), **dict(zip("yf", zip(*pairs))))
    assert_same(db.column("SELECT tweedie_deviance(y, f, ?) FROM t GROUP BY id ORDER BY id", power),
                [PValue(exact_deviance(y, f, power)) for y, f in pairs])
    assert db.value("SELECT tweedie_deviance(f, f, ?) FROM t", power) == 0


@pytest.mark.parametrize("call, words", [
    ("interval_coverage({actual}, x, 1, {weight})", "must not be above upper_bound, got 2 and 1"),
    ("interval_score({actual}, x, 1, 0.9, {weight})", "must not be above upper_bound"),
    ("tweedie_deviance({actual}, 2 - x, -1, {weight})", "forecast must be above 0 for a power of"),
    ("tweedie_deviance(1 - x, {actual}, 1.5, {weight})", "actual must be at least 0"),
    ("tweedie_deviance(2 - x, {actual}, 2, {weight})", "actual must be above 0 for a power of 2"),
])
@pytest.mark.parametrize("actual, weight", [("1", "1"), ("1", "2 - x"), ("nullif(x, 2)", "1")],
                         ids=["counted", "weightless", "skipped"])
def test_a_row_whose_values_do_not_fit_is_an_error_wherever_it_is(db, call, words, actual, weight):
    query = f"SELECT {call.format(actual=actual, weight=weight)} FROM t"
    for x in ([2.0, 1, 1], [1.0, 1, 2]):
        db.load("t", x=x)
        assert words in db.error(query)
    assert db.value(f"{query} WHERE x = 1") is not None


@pytest.mark.parametrize("call, words", [
    ("interval_score(1, -INFINITY, 2, 0.9)", "only interval_coverage takes an infinite bound"),
    ("interval_score(1, 0, 2, 90)", "write 0.9"),
    ("interval_score(1, 0, 2, 1)", "level must be a number between 0 and 1"),
    ("interval_coverage(INFINITY, 0, INFINITY)", "actual must be a finite number"),
    ("tweedie_deviance(NULL, NULL, 0.5)", "power must not be between 0 and 1, got 0.5"),
    ("tweedie_deviance(1, 1e90, -10, 0)", "the deviance overflows for a power of -10"),
    ("tweedie_deviance(1e100, 1e-300, 2)", "with actual 1e+100 and forecast 1e-300"),
])
def test_bad_input_is_explained(db, call, words):
    assert words in db.error(f"SELECT {call}")
