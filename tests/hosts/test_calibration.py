"""Calibrators of one probability: the fits at their edges, and the stored format."""

import json
import math

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES
from scipy.special import expit, logit
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression


def fit(db, method, y, p, w=None):
    db.load("t", y=y, p=np.array(p, float), w=np.ones(len(y)) if w is None else np.array(w, float))
    return db.json(f"SELECT fit_calibrator(y, p, '{method}', w) FROM t")


def miscalibrated(rows, slope, seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(0, 2, rows)
    return rng.binomial(1, expit(slope * x - 1)), expit(x), rng.gamma(1, 1, rows)


@pytest.mark.parametrize("slope", [0.3, 4, -1])
@pytest.mark.parametrize("method", ["affine", "temperature"])
def test_a_fit_is_logistic_regression_at_any_scale_of_weight(db, method, slope):
    y, p, w = miscalibrated(300, slope, seed=1)
    model = LogisticRegression(penalty=None, fit_intercept=method == "affine", tol=1e-10,
                               solver="newton-cholesky").fit(logit(p)[:, None], y, w)
    for scale in (1, 1e-300, 1e48):
        got = fit(db, method, y, p, w * scale)
        assert_same([got["slope"], got.get("intercept", 0)],
                    [model.coef_[0, 0], model.intercept_[0]], 1e-7)


@pytest.mark.parametrize("method, y, p", [
    ("affine", [1, 1], [0.2, 0.8]),
    ("affine", [0, 0], [0.3, 0.3]),
    ("affine", [0, 0, 1], [0.1, 0.2, 0.21]),
    ("affine", [1, 1, 0], [0.1, 0.2, 0.21]),
    ("affine", [0, 0, 1, 1], [0.1, 0.3, 0.3, 0.9]),
    ("affine", [0, 1, 1], [0.3, 0.3, 0.9]),
    ("affine", [1, 0, 1], [0, 1e-20, 0.5]),  # the first two are clipped to one logit
    ("temperature", [0, 1], [0.4, 0.6]),
    ("temperature", [1, 0], [0, 1]),
    ("temperature", [0, 1, 0, 1], [0.4, 0.5, 0.5, 0.6]),
    ("temperature", [1, 1], [0.6, 0.9]),
])
def test_no_finite_maximum_is_null(db, method, y, p):
    assert fit(db, method, y, p) is None
    assert db.value(f"SELECT calibration_loss(y, p, '{method}', 'log_loss') FROM t") is None


@pytest.mark.parametrize("method, y, p, w, expected", [
    # Any slope would do, so it stays 1.
    ("affine", [1, 0], [0.9, 0.9], [1, 3], [1, -math.log(27)]),
    ("affine", [1, 0], [0, 0], [1, 1], [1, math.log(2 ** 52 - 1)]),
    ("temperature", [1, 0], [0.5, 0.5], [1, 3], [1, 0]),
    # One class, on both sides of a half.
    ("temperature", [1, 1], [0.2, 0.8], [1, 2], [0.5, 0]),
    ("temperature", [1, 0], [1, 1], [3, 1], [math.log(3) / math.log(2 ** 52 - 1), 0]),
    # All but separable.
    ("temperature", [1, 0], [0.8, 0.8], [1, 1e-300], [math.log(1e300, 4), 0]),
    ("affine", [0, 1, 0, 1], [0.5, 0.5, 0.8, 0.8], [1e50, 1e-200, 1e-200, 1e50],
     [2 * math.log(1e250, 4), -math.log(1e250)]),
    # Light rows alone decide the slope.
    ("affine", [0, 1, 0, 1], [0.2, 0.2, 0.8, 0.8], [1e50, 1e50, 1, 4], [0.5, math.log(2)]),
    ("affine", [0, 1, 0, 1], [0.5, 0.5, 0.8, 0.8], [1e50, 1e19, 1e-100, 4e-100],
     [1 + math.log(1e31, 4), -math.log(1e31)]),
    # A label that is all but absent.
    ("affine", [0, 1, 0, 1], [0.5, 0.5, 0.8, 0.8], [1, 1e-280, 1, 4e-280], [1, math.log(1e-280)]),
    # Probabilities that hardly differ.
    ("affine", [0, 1, 0, 1], [0.5, 0.5, 0.5 + 2 ** -20, 0.5 + 2 ** -20], [1, 1, 1, math.e],
     [2 ** 18, 0]),
])
def test_fits_that_can_be_solved_by_hand(db, method, y, p, w, expected):
    got = fit(db, method, y, p, w)
    assert_same([got["slope"], got.get("intercept", 0)], expected, 1e-9)


def test_a_fit_that_doubles_cannot_hold_is_null(db):
    assert fit(db, "temperature", [1, 0], [0.8, 0.8], [1e50, 1e-300]) is None
    close = [0.3, 0.3, 0.3 + 1e-15, 0.3 + 1e-15]
    assert fit(db, "affine", [0, 1, 0, 1], close, [2, 1, 1, 2]) is None


def test_small_awkward_samples_are_null_or_leave_no_gradient(sqlite):
    rng = np.random.default_rng(2)
    fitted = 0
    for _ in range(300):
        y = rng.integers(0, 2, 6)
        p = rng.choice([0, 1e-9, 0.1, 0.3, 0.3001, 0.5, 0.9, 1], 6)
        w = 10.0 ** rng.integers(-6, 7, 6)
        got = fit(sqlite, "affine", y, p, w)
        positives, negatives = p[y == 1], p[y == 0]
        overlap = (positives[:, None] < negatives).any() and (positives[:, None] > negatives).any()
        assert (got is not None) == overlap
        if got:
            fitted += 1
            x, sign = logit(p.clip(2 ** -52, 1 - 2 ** -52)), 1 - 2 * y
            residuals = w * sign * expit(sign * (got["slope"] * x + got["intercept"]))
            for terms in (residuals, residuals * x):
                assert abs(terms.sum()) <= 1e-9 * abs(terms).sum()
    assert fitted > 100


@pytest.mark.parametrize("slope", [1, -1])
@pytest.mark.checks("calibrate")
def test_isotonic_is_scikit_learns(db, slope):
    y, p, w = miscalibrated(300, slope, seed=3)
    p = np.where(w < 0.5, p.round(1), p)
    calibrator = json.dumps(fit(db, "isotonic", y, p, w))
    model = IsotonicRegression(out_of_bounds="clip").fit(p, y, sample_weight=w)
    grid = np.concatenate([np.linspace(0, 1, 101), p])
    db.load("grid", id=range(len(grid)), p=grid)
    assert_same(db.column("SELECT calibrate(CAST(? AS text), p) FROM grid ORDER BY id", calibrator),
                model.predict(grid))


@pytest.mark.parametrize("scale", [1, 0.1, 1 / 3, 1e-300])
def test_isotonic_keeps_only_the_knots_that_matter(db, scale):
    y = [0, 0, 1, 0, 1, 0, 1, 0, 1, 1]
    p = [0.1, 0.2, 0.3, 0.3, 0.4, 0.4, 0.5, 0.5, 0.8, 0.9]
    w = np.array([1, 1, 1, 2, 3, 6, 7, 14, 1, 1]) * scale
    assert_same(fit(db, "isotonic", y, p, w)["knots"],
                [[0.2, 0], [0.3, 1 / 3], [0.5, 1 / 3], [0.8, 1]])
    assert [rate for _, rate in fit(db, "isotonic", [1, 1], [0.2, 0.7])["knots"]] == [1]


@pytest.mark.parametrize("loss", ["log_loss", "brier_score"])
@pytest.mark.parametrize("method", ["affine", "temperature", "isotonic"])
def test_calibration_loss_is_what_the_calibrator_saves(db, method, loss):
    y, p, w = miscalibrated(200, 0.5, seed=4)
    p[:6] = [0, 0, 0, 1, 1, 1]
    calibrator = json.dumps(fit(db, method, y, p, w))
    got = db.row(f"""SELECT calibration_loss(y, p, '{method}', '{loss}', w),
                            summary_metric(binary_summary(y, p, w), 'calibration_loss',
                                           '{method}', '{loss}'),
                            {loss}(y, p, w) - {loss}(y, calibrate(CAST(? AS text), p), w)
                     FROM t""", calibrator)
    assert_same(got, [ORACLES["calibration_loss"](y, p, method, loss, w)] * 3, 1e-9)


@pytest.mark.parametrize("method", ["affine", "temperature", "isotonic"])
def test_both_hosts_store_the_same_doubles(sqlite, postgres, method):
    y, p, w = miscalibrated(200, 1, seed=5)
    y[0], p[0] = 0, 5e-324
    y[1:3], p[1:3] = [0, 1], 1.2345678901234567e-300
    assert fit(sqlite, method, y, p, w) == fit(postgres, method, y, p, w)
    applied = f"SELECT calibrate((SELECT fit_calibrator(y, p, '{method}', w) FROM t), p) FROM t"
    assert sorted(sqlite.column(applied)) == sorted(postgres.column(applied))


# Users have stored these. What they give must never change.
GOLDEN = [
    ('{"version":1,"method":"affine","slope":0.5,"intercept":-0.6931471805599453}',
     {0.8: 0.5, 0.5: 1 / 3, 0: 1 / (1 + 2 ** 27), 1: 1 / (1 + 2 ** -25)}),
    ('{"version":1,"method":"temperature","slope":-2}', {0.75: 0.1, 0.5: 0.5}),
    ('{"version":1,"method":"isotonic","knots":[[0.2,0],[0.4,0.5],[0.6,0.5],[0.8,1]]}',
     {0: 0, 0.2: 0, 0.25: 0.125, 0.4: 0.5, 0.5: 0.5, 0.7: 0.75, 0.8: 1, 1: 1}),
    ('{"knots": [[0.5, 0.25]], "method": "isotonic", "version": 1.0}', {0: 0.25, 1: 0.25}),
]


@pytest.mark.parametrize("calibrator, expected", GOLDEN)
def test_stored_calibrators_keep_their_meaning(db, calibrator, expected):
    for cast in ["text"] if db.name == "sqlite" else ["text", "json", "jsonb"]:
        assert_same({p: db.value(f"SELECT calibrate(CAST('{calibrator}' AS {cast}), {p})")
                     for p in expected}, expected)


def test_the_text_that_is_stored(sqlite):
    sqlite.load("t", y=[0, 0, 1, 0, 1, 1], p=[0.1, 0.2, 0.4, 0.6, 0.8, 0.9])
    assert sqlite.row("""SELECT fit_calibrator(y, p, 'isotonic'), fit_calibrator(y, 0.5, 'affine'),
                                fit_calibrator(y, 0.5, 'temperature') FROM t""") == (
        GOLDEN[2][0], '{"version":1,"method":"affine","slope":1,"intercept":0}',
        '{"version":1,"method":"temperature","slope":1}')


@pytest.mark.parametrize("calibrator, words", [
    ("", "valid JSON"),
    ('{"version":1,"method":"affine"', "valid JSON"),
    ("[1, 2]", '"version"'),
    ('{"version":"1","method":"temperature","slope":1}', '"version"'),
    ('{"version":2,"method":"spline"}', "version 2, which is newer"),
    ('{"version":1,"method":"spline"}', "spline"),
    ('{"version":1,"method":"affine","slope":1}', '"intercept"'),
    ('{"version":1,"method":"temperature","slope":1e999}', '"slope"'),
    ('{"version":1,"method":"temperature","slope":true}', '"slope"'),
    ('{"version":1,"method":"temperature","slope":1,"slope":2}', 'one "slope"'),
    ('{"version":1,"method":"temperature","slope":1,"intercept":2}', "only the members"),
    ('{"version":1,"method":"isotonic","knots":[]}', '"knots"'),
    ('{"version":1,"method":"isotonic","knots":[0.5,0.5]}', "pairs"),
    ('{"version":1,"method":"isotonic","knots":[[0.5,2]]}', "[0.5,2]"),
    ('{"version":1,"method":"isotonic","knots":[[0.5,0],[0.5,1]]}', "ascending"),
    ('{"version":1,"method":"isotonic","knots":[[0.4,1],[0.5,0]]}', "ascending"),
    ('{"version":1,"method":"temperature","classes":2,"slope":1}', "multiclass_calibrate"),
])
def test_a_bad_calibrator_is_an_error(db, calibrator, words):
    message = db.error(f"SELECT calibrate('{calibrator}', 0.5)")
    assert "calibrator" in message and words in message
