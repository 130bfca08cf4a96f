"""Regression summaries: their report, what they refuse, and their bytes as in docs/format.md."""

import math
import struct
from fractions import Fraction

import numpy as np
import pytest
from databases import assert_same
from summary_format import sealed, varint

SUMS = {
    "weight": lambda a, f: 1,
    "actual": lambda a, f: a,
    "absolute_actual": lambda a, f: abs(a),
    "squared_actual": lambda a, f: Fraction(a) ** 2,
    "error": lambda a, f: Fraction(f) - Fraction(a),
    "absolute_error": lambda a, f: abs(f - a),
    "squared_error": lambda a, f: (f - a) * (f - a),
    "exact_squared_error": lambda a, f: (Fraction(f) - Fraction(a)) ** 2,
    "percentage_error": lambda a, f: abs(f - a) / abs(a) if a else 0,
    "zero_actual": lambda a, f: int(a == 0),
    "symmetric_error": lambda a, f: 2 * abs(f - a) / (abs(a) + abs(f)) if a != f else 0,
    "squared_log_error": lambda a, f: (
        np.square(math.log1p(abs(f - a) / (1 + min(a, f)))) if min(a, f) > -1 else 0),
}
ROWS = [(2.5, 3.1, 1.0), (0.0, -0.25, 0.1), (-7.0, 0.3, 2.0), (1e9, 1e-9, 1.0), (4.0, -1.0, 1.0)]


def signed(number):
    return varint(2 * number if number >= 0 else -2 * number - 1)


def exact_sum(number):
    if number == 0:
        return signed(0)
    whole, low = int(abs(number) * 2 ** (32 * 130)), -130
    while whole % 2**32 == 0:
        whole, low = whole >> 32, low + 1
    digits = [whole >> shift & 2**32 - 1 for shift in range(0, whole.bit_length(), 32)]
    return (signed(len(digits) if number > 0 else -len(digits)) + signed(low)
            + b"".join(map(varint, digits)))


def largest(values):
    return b"\1" + struct.pack("<d", max(values)) if values else b"\0"


def fields_of(rows):
    fields = {"provenance": bytes([any(w != 1 for _, _, w in rows), 0])}
    for name, term in SUMS.items():
        fields[name] = exact_sum(sum(Fraction(w) * Fraction(term(a, f)) for a, f, w in rows))
    fields["largest_error"] = largest([abs(f - a) for a, f, _ in rows])
    fields["low_actual"] = largest([-a for a, _, _ in rows if a <= -1])
    fields["low_forecast"] = largest([-f for _, f, _ in rows if f <= -1])
    return fields


def summary_of(fields):
    return sealed(b"".join(fields.values()), kind=3)


def load(db, rows):
    db.load("t", id=range(len(rows)), **dict(zip("afw", zip(*rows))))


@pytest.mark.checks("regression_summary", "regression_summary_by")
def test_the_bytes_are_as_documented_however_they_were_merged(db):
    load(db, ROWS)
    expected = summary_of(fields_of(ROWS))
    assert db.value("SELECT regression_summary(a, f, w) FROM t") == expected
    assert db.value("""
        SELECT merge_summaries(g.summary)
        FROM (SELECT regression_summary_by(a, f, id % 2, w) AS s FROM t) AS x,
             summary_segments(x.s) AS g""") == expected


def test_the_size_does_not_follow_the_rows(sqlite):
    rng = np.random.default_rng(1)
    load(sqlite, rng.gamma(4, 5, (20000, 3)).tolist())
    assert sqlite.value("SELECT length(regression_summary(a, f, w)) FROM t") < 500


@pytest.mark.checks("regression_report")
def test_the_report(db):
    load(db, [(2.0, 3.0, 2.0), (4.0, 2.0, 1.0), (8.0, 13.0, 1.0), (5.0, None, 1.0)])
    report = """SELECT r.* FROM (SELECT regression_summary(a, f, w) AS s FROM t WHERE id >= ?) AS g,
                                regression_report(g.s) AS r"""
    assert_same(db.dicts(report, 0), [{
        "n": 4, "skipped": 1, "mae": 9 / 4, "rmse": (31 / 4) ** 0.5, "mean_error": 5 / 4,
        "max_error": 5, "mape": (1 + 1 / 2 + 5 / 8) / 4, "wape": 9 / 16, "r2_score": 1 - 31 / 24}])
    assert db.rows(report, 3) == [(0, 1) + (None,) * 7]
    assert db.rows(report, 4) == []
    assert "must be a regression summary, got a binary summary" in db.error(
        "SELECT * FROM regression_report((SELECT binary_summary(1, 0.5)))")


def test_rmsle_objects_only_while_a_low_value_is_in_the_summary(db):
    load(db, [(-3.0, 1.0, 1.0), (1.0, -1.0, 1.0), (0.0, 1.0, 1.0), (3.0, 1.0, 1.0)])
    for frames in ("regression_summary(a, f) OVER (ORDER BY id ROWS 1 PRECEDING) FROM t",
                   """merge_summaries(s) OVER (ORDER BY id ROWS 1 PRECEDING)
                      FROM (SELECT id, regression_summary(a, f) AS s FROM t GROUP BY id) AS g"""):
        _, second, third, fourth = db.column(f"SELECT {frames} ORDER BY id")
        rmsle = "SELECT summary_metric(?, 'rmsle')"
        assert "actual must be a finite number above -1, got -3" in db.error(rmsle, second)
        assert "forecast must be a finite number above -1, got -1" in db.error(rmsle, third)
        assert_same(db.value(rmsle, fourth), math.log(2))
        assert db.value("SELECT summary_metric(?, 'mae')", second) == 3


@pytest.mark.parametrize("name", ["median_absolute_error", "absolute_error_quantile", "mase",
                                  "relative_mae", "pinball_loss"])
def test_some_metrics_need_the_rows(db, name):
    assert f"{name} cannot be computed from a summary" in db.error(
        f"SELECT summary_metric(regression_summary(1, 2), '{name}')")


@pytest.mark.parametrize("field, contents", [
    ("weight", exact_sum(-5)), ("weight", exact_sum(0)), ("weight", exact_sum(2**400)),
    ("weight", signed(1) + signed(2**40) + b"\1"), ("weight", signed(2**62) + signed(0)),
    ("weight", signed(-2**63) + signed(0)), ("weight", signed(1) + signed(0) + varint(2**32)),
    ("squared_error", exact_sum(-1)), ("squared_actual", exact_sum(1)),
    ("exact_squared_error", exact_sum(0)), ("largest_error", largest([])),
    ("largest_error", largest([-1.0])), ("largest_error", largest([math.nan])),
    ("largest_error", largest([math.inf])), ("low_actual", largest([0.5])),
    ("low_actual", b"\2"), ("low_forecast", b""), ("low_forecast", b"\0\0"),
], ids=lambda x: x.hex() if isinstance(x, bytes) else x)
def test_impossible_contents_are_an_error(db, field, contents):
    forged = summary_of({**fields_of(ROWS), field: contents})
    assert "damaged" in db.error("SELECT * FROM regression_report(?)", forged)


def test_the_widest_sums_can_be_multiplied(db):
    tiny, huge = Fraction(1, 2**3840), 2**3839
    forged = summary_of({**fields_of(ROWS), "weight": exact_sum(1 - tiny),
                         "actual": exact_sum(2**1900 - tiny),
                         "squared_actual": exact_sum(huge - tiny),
                         "squared_error": exact_sum(huge // 4)})
    assert_same(db.value("SELECT summary_metric(?, 'r2_score')", forged), 0.75, within=1e-9)
    forged = summary_of({**fields_of(ROWS), "actual": exact_sum(tiny - huge)})
    assert "damaged" in db.error("SELECT summary_metric(?, 'r2_score')", forged)
