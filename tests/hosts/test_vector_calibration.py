"""Calibrators of probability vectors."""

import json
import math

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES
from scipy.optimize import linprog
from scipy.special import softmax


def fit(db, method, y, p, w=None):
    db.load("t", y=y, p=[json.dumps(row if isinstance(row, dict) else list(row)) for row in p],
            w=np.ones(len(y)) if w is None else np.array(w, float))
    return db.json(f"SELECT multiclass_fit_calibrator(y, p, '{method}', w) FROM t")


def calibrated(db, calibrator, probabilities):
    return db.json("SELECT multiclass_calibrate(CAST(? AS text), CAST(? AS text))",
                   json.dumps(calibrator), json.dumps(probabilities))


def miscalibrated(rows, classes, slope, seed):
    rng = np.random.default_rng(seed)
    logits = rng.normal(0, 2, (rows, classes))
    true_logits = slope * logits + rng.normal(0, 0.5, classes)
    truth = np.argmax(true_logits + rng.gumbel(size=logits.shape), axis=1)
    return truth, softmax(logits, axis=1), rng.gamma(1, 1, rows)


@pytest.mark.parametrize("classes, slope", [(2, 3), (5, -0.7), (20, 0.5)])
@pytest.mark.parametrize("method", ["affine", "temperature"])
def test_a_fit_is_scipys_at_any_scale_of_weight(db, method, classes, slope):
    y, p, w = miscalibrated(400, classes, slope, seed=1)
    expected = ORACLES["multiclass_fit_calibrator"](y, p, method, w)
    for scale in (1, 1e-300, 1e48):
        assert_same(fit(db, method, y, p, w * scale), expected, 1e-9)


@pytest.mark.parametrize("loss", ["log_loss", "brier_score"])
@pytest.mark.parametrize("method", ["affine", "temperature"])
def test_an_absent_key_is_a_probability_of_0(db, method, loss):
    y, p, w = miscalibrated(200, 6, 0.5, seed=2)
    p[p < np.sort(p)[:, [-3]]] = 0
    p /= p.sum(axis=1, keepdims=True)
    names = ["7", "10", "Z", 'a "b"', "c", "é"]
    objects = [{name: x for name, x in zip(names, row) if x} for row in p]
    calibrator = fit(db, method, [names[k] for k in y], objects, w)
    assert_same(calibrator,
                {**ORACLES["multiclass_fit_calibrator"](y, p, method, w), "classes": names}, 1e-9)
    got = db.row(f"""
        SELECT multiclass_calibration_loss(y, p, '{method}', '{loss}', w),
               multiclass_{loss}(y, p, w)
               - multiclass_{loss}(y, multiclass_calibrate(CAST(? AS text), p), w) FROM t""",
                 json.dumps(calibrator))
    assert_same(got, [ORACLES["multiclass_calibration_loss"](y, p, method, loss, w)] * 2, 1e-9)


def has_finite_maximum(y, logs, affine):
    """No direction makes some row more likely and none less: a linear program."""
    classes = np.eye(logs.shape[1]) * affine
    gains = np.array([[row[truth] - row[k], *(classes[truth] - classes[k])]
                      for truth, row in zip(y, logs) for k in range(len(row))])
    best = linprog(-gains.sum(axis=0), A_ub=-gains, b_ub=np.zeros(len(gains)), bounds=(-1, 1))
    return -best.fun < 1e-7


@pytest.mark.parametrize("method", ["affine", "temperature"])
def test_small_awkward_samples_are_null_or_leave_no_gradient(sqlite, method):
    rng = np.random.default_rng(3)
    outcomes = []
    for _ in range(150):
        y = rng.permutation([0, 1, 2, *rng.integers(0, 3, 2)])[:rng.integers(3, 6)]
        p = rng.choice([0.0, 1, 2, 3, 6], (len(y), 3)) + np.eye(3)[y] * rng.choice([1, 3])
        p /= p.sum(axis=1, keepdims=True)
        w = 10.0 ** rng.integers(-2, 3, len(y))
        logs = np.log(np.maximum(p, 2.0 ** -52))
        got = fit(sqlite, method, y, p, w)
        outcomes.append(got is not None)
        assert outcomes[-1] == has_finite_maximum(y, logs, method == "affine"), (y, p, w)
        if got:
            after = softmax(got["slope"] * logs + got.get("intercepts", 0), axis=1)
            residuals = w[:, None] * (after - np.eye(3)[y])
            assert abs(np.sum(residuals * logs)) < 1e-9 * w.sum()
            assert method == "temperature" or abs(residuals.sum(axis=0)).max() < 1e-9 * w.sum()
    assert 10 < sum(outcomes) < 140


def test_only_a_cycle_of_three_classes_bounds_the_slope(db):
    p = [[0.3, 0.6, 0.1], [0.1, 0.3, 0.6], [0.6, 0.1, 0.3]]
    # By symmetry the intercepts are equal, and then 2^a ln 2 = 3^-a ln 3.
    assert_same(fit(db, "affine", [0, 1, 2], p)["slope"], math.log(math.log(3, 2), 6), 1e-9)


def test_a_class_that_is_never_the_truth_has_no_intercept(db):
    y, p = [0, 1, 0, 1], [[0.6, 0.3, 0.1], [0.6, 0.3, 0.1], [0.2, 0.7, 0.1], [0.2, 0.7, 0.1]]
    assert fit(db, "affine", y, p) is None
    assert fit(db, "temperature", y, p) is not None


def test_a_constant_vector_keeps_a_slope_of_1(db):
    calibrator = fit(db, "affine", [0, 1, 2], [[0.7, 0.3, 0]] * 3, [1, 2, 5])
    assert calibrator["slope"] == 1
    assert_same(calibrated(db, calibrator, [0.7, 0.3, 0]), [1 / 8, 2 / 8, 5 / 8], 1e-9)
    assert fit(db, "temperature", [0, 1], [[0.5, 0.5]] * 2, [1, 3])["slope"] == 1


def test_groups_of_classes_that_are_never_confused(db):
    """Only probabilities near 1e-31 link the groups, and by symmetry they are level."""
    rows = [(first + truth, {str(first): p, str(first + 1): 1 - p}, weight) for first in (0, 2)
            for truth, p, weight in [(0, 0.75, 9), (1, 0.75, 1), (0, 0.25, 1), (1, 0.25, 9)]]
    for order in (rows, rows[::-1], rows[1::2] + rows[::2]):
        got = fit(db, "affine", *zip(*order))
        assert_same([got["slope"], *got["intercepts"]], [2, 0, 0, 0, 0], 1e-9)


def test_the_limits_on_classes(db):
    assert fit(db, "affine", [0], [[0.001] * 1000]) is None
    assert fit(db, "temperature", [0], [[0.001] * 1001])["classes"] == 1001
    assert "limit of 1000 classes" in db.error(
        "SELECT multiclass_fit_calibrator(y, p, 'affine') FROM t")
    db.load("t", p=[json.dumps({half * 40000 + k: 1 / 40000 for k in range(40000)})
                    for half in (0, 1)])
    assert "limit of 65536 classes" in db.error(
        "SELECT multiclass_fit_calibrator(0, p, 'temperature') FROM t")


# Users have stored these. What they give must never change.
BY_POSITION = '{"version":1,"method":"temperature","classes":3,"slope":2}'
BY_NAME = ('{"version":1,"method":"affine","classes":["7","cat"],"slope":0.5,'
           '"intercepts":[0,1.0986122886681098]}')
FLAT = '{"version":1,"method":"temperature","classes":["a","c"],"slope":0}'


@pytest.mark.parametrize("calibrator, given, expected", [
    (BY_POSITION, [0.5, 0.25, 0.25], [4 / 6, 1 / 6, 1 / 6]),
    (BY_POSITION, {"2": 0.75, "0": 0.25}, {"0": 0.1, "1": 0, "2": 0.9}),
    (BY_NAME, {"cat": 0.2, "7": 0.8}, {"7": 0.4, "cat": 0.6}),
    (BY_NAME, {"7": 1}, {"7": 1 / (1 + 3 * 2 ** -26), "cat": 3 / (2 ** 26 + 3)}),
    (FLAT, {"b": 0.9, "d": 0.1}, dict.fromkeys("abcd", 0.25)),
])
@pytest.mark.checks("multiclass_calibrate")
def test_stored_calibrators_keep_their_meaning(db, calibrator, given, expected):
    for cast in ["text"] if db.name == "sqlite" else ["text", "json", "jsonb"]:
        assert_same(db.json(f"""SELECT multiclass_calibrate(CAST('{calibrator}' AS {cast}),
                                       CAST('{json.dumps(given)}' AS {cast}))"""), expected)


def test_an_sql_array_comes_back_as_one(postgres):
    assert_same(postgres.row(f"""SELECT v, pg_typeof(v)::text
        FROM multiclass_calibrate('{BY_POSITION}', ARRAY[0.5, 0.25, 0.25]::float8[]) AS v"""),
                [[4 / 6, 1 / 6, 1 / 6], "double precision[]"])


@pytest.mark.parametrize("calibrator, given, words", [
    (BY_POSITION, "[0.5, 0.5]", "calibrator's length of 3, got 2"),
    (BY_NAME, "[0.5, 0.5]", "must be an object"),
    (BY_NAME, '{"cat": 0.5, "dog": 0.5}', "only the calibrator's classes, got 'dog'"),
    (BY_NAME.replace("[0,", "["), "[0.5, 0.5]", "one for each class"),
    (BY_NAME.replace("[0,", "[null,"), "[0.5, 0.5]", "intercepts from"),
    (BY_NAME.replace('"7"', '"cat"'), "[0.5, 0.5]", "distinct classes"),
    (BY_NAME.replace('"7"', '""'), "[0.5, 0.5]", "a string for each class"),
    (BY_POSITION.replace("3", "1e9"), "[0.5, 0.5]", '"classes"'),
    (BY_POSITION.replace("temperature", "isotonic"), "[0.5, 0.5]", "isotonic"),
    ('{"version":1,"method":"temperature","slope":2}', "[0.5, 0.5]", "multiclass_fit_calibrator"),
])
def test_a_calibrator_that_does_not_fit_is_an_error(db, calibrator, given, words):
    assert words in db.error(f"SELECT multiclass_calibrate('{calibrator}', '{given}')")
