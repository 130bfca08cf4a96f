"""coarse_score, against Python's decimal arithmetic."""

import math
import random
import sys
from decimal import ROUND_FLOOR, Context

import numpy as np
import pytest
from databases import assert_same


def largest_decimal_not_above(score, digits):
    context = Context(prec=digits, rounding=ROUND_FLOOR)
    below = context.create_decimal_from_float(score)
    # The next decimal is above the score, but its double may be the score itself.
    return score if float(context.next_plus(below)) == score else float(below)


def awkward_scores(digits):
    rng = random.Random(digits)
    for exponent in [*range(-324, 309, 7), *range(-30, 30), -323, -322, -308, 308]:
        for mantissa in ("1", "9." + "9" * (digits - 1), f"{rng.uniform(1, 9):.{digits - 1}f}",
                         repr(rng.uniform(1, 10))):
            x = float(f"{mantissa}e{exponent}")
            yield from (math.nextafter(x, 0), x, math.nextafter(x, math.inf))
    yield from (2.0**exponent for exponent in range(-1074, 1024, 1 if digits == 1 else 11))
    yield from (0.0, sys.float_info.max, math.inf)


@pytest.mark.parametrize("digits", [1, 2, 3, 6, 9])
@pytest.mark.checks("coarse_score")
def test_it_is_exact_at_every_magnitude(db, digits):
    scores = [sign * x for x in awkward_scores(digits) for sign in (1, -1)]
    db.load("t", s=scores)
    assert not [(x, got) for x, got in db.rows(f"SELECT s, coarse_score(s, {digits}) FROM t")
                if got != largest_decimal_not_above(x, digits)]


def test_null_and_bad_digits(db):
    assert db.row("SELECT coarse_score(NULL, 3), coarse_score(0.5, NULL)") == (None, None)
    for digits in (0, 10, 2.5):
        assert f"digits must be a whole number from 1 to 9, got {digits}" in db.error(
            f"SELECT coarse_score(0.5, {digits})")


def test_thresholds_stay_exact_and_the_auc_moves_less_than_its_ties(db):
    db.load_demo()
    exact, coarse = (db.row(f"""SELECT roc_auc(label, {score}), true_positives(label, {score}, 0.1),
                                       false_positives(label, {score}, 0.057) FROM predictions""")
                     for score in ("score", "coarse_score(score, 2)"))
    assert_same(coarse[1:], exact[1:])
    positives, negatives = np.array(db.rows("""SELECT sum(label), sum(1 - label) FROM predictions
                                               GROUP BY coarse_score(score, 2)""")).T
    bound = positives @ negatives / (2 * positives.sum() * negatives.sum())
    assert 0 < abs(coarse[0] - exact[0]) <= bound
