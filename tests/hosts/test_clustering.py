"""Comparing two clusterings, and measuring one by its points."""

import json
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES

COMPARISONS = ["rand_index", "adjusted_rand_index", "normalized_mutual_info"]
MEASURES = "silhouette(c, p), davies_bouldin(c, p)"


def compare(db, arguments, rows="t"):
    return db.row(f"SELECT {', '.join(f'{name}({arguments})' for name in COMPARISONS)} FROM {rows}")


@pytest.mark.parametrize("first, second", [
    ([1], [2]), ([1, 1], [2, 2]), ([1, 2], [2, 1]), ([1, 1, 1], [1, 2, 3]), ([1, 2, 3], [1, 1, 1]),
    ([1, 1, 2, 2], [1, 2, 1, 2]), ([1, 1, 2, 2, 3], [7, 7, 5, 5, 1]), ([1, 2, 3], [1, 1, 2])])
def test_trivial_clusterings_follow_scikit_learn(db, first, second):
    db.load("t", a=first, b=second)
    assert_same(compare(db, "a, b"), [ORACLES[name](first, second) for name in COMPARISONS])


def test_very_many_clusters(db):
    first, second = np.arange(30000) // 2, np.arange(30000) // 3
    db.load("t", a=first, b=[f"cluster {x}" for x in second])
    assert_same(compare(db, "a, b"), [ORACLES[name](first, second) for name in COMPARISONS])


@pytest.mark.parametrize("big, small", [(5e9, 2.0), (1e17, 2.0), (1e49, 1e49), (1e50, 1e-300)])
def test_comparisons_agree_with_exact_arithmetic_at_any_weights(db, big, small):
    weights = [big, small, 2 * small, 4 * small]
    db.load("t", a=[0, 0, 1, 1], b=[0, 1, 0, 1], w=weights)
    table = np.array([Fraction(w) for w in weights]).reshape(2, 2)
    parts = [table.ravel(), table.sum(1), table.sum(0)]
    both, first, second, pairs = (np.sum(n * (n - 1)) for n in [*parts, table.sum()])
    chance = first * second / pairs
    with localcontext(prec=400):
        joint, *margins = (sum(p * p.ln() for p in (Decimal(x.numerator) / x.denominator
                                                    for x in n / table.sum())) for n in parts)
        information = 2 - 2 * joint / sum(margins)
    assert_same(compare(db, "a, b, w"), [
        float((pairs + 2 * both - first - second) / pairs),
        float((both - chance) / ((first + second) / 2 - chance)), float(information)])


def test_weights_too_small_to_make_pairs_give_null(db):
    first, second = [1, 1, 2, 2, 2], [1, 2, 2, 2, 3]
    db.load("t", a=first, b=second)
    for weight in (0.3, 1e-320):
        assert_same(compare(db, f"a, b, CAST({weight} AS double precision)"),
                    [None, None, ORACLES["normalized_mutual_info"](first, second)])


def measure(db, clusters, points):
    db.load("t", c=clusters, p=[json.dumps(point) for point in np.asarray(points).tolist()])
    return db.row(f"SELECT {MEASURES} FROM t")


def expected(clusters, points):
    return [ORACLES[name](clusters, points) for name in ("silhouette", "davies_bouldin")]


@pytest.mark.parametrize("count, dimensions, clusters", [
    (3, 1, 2), (32, 3, 2), (33, 2, 5), (64, 7, 40), (203, 33, 3), (203, 1, 300)])
def test_any_shape_agrees_with_scikit_learn(db, count, dimensions, clusters):
    rng = np.random.default_rng(count)
    names = np.append([0, 0, 1], rng.integers(0, clusters, count - 3))
    points = rng.normal(names[:, None] % 4, 1, (count, dimensions))
    silhouette, index = measure(db, names, points)
    assert_same(silhouette, expected(names, points)[0])
    assert_same(index, expected(names, points)[1], 1e-6)  # scikit-learn's distances cancel


@pytest.mark.parametrize("shift, scale", [(1e15, 1), (0, 2.0 ** 320), (0, 2.0 ** -1070)])
def test_neither_distance_from_the_origin_nor_scale_matters(db, shift, scale):
    rng = np.random.default_rng(5)
    names = np.arange(47) % 3
    points = rng.integers(0, 9, (47, 2)) + 4.0 * names[:, None]
    assert_same(measure(db, names, points * scale + shift), expected(names, points))


def test_points_and_centroids_that_coincide_follow_scikit_learn(db):
    for names, points in [([1, 1, 2, 2], [[5], [5], [5], [5]]),
                          ([1, 1, 2, 2], [[5], [5], [6], [6]]),
                          ([1, 1, 2, 3, 3], [[0], [2], [1], [7], [9]])]:
        assert_same(measure(db, names, points), expected(names, np.array(points)))


def test_equal_centroids_stay_equal_at_any_cluster_size(db):
    points = [[0.1], [0.7], [1e-9]] * 4
    assert measure(db, [1] * 3 + [2] * 9, points)[1] == 0


def test_one_cluster_or_no_company_is_null(db):
    assert measure(db, [1, 1, 1], [[0], [1], [2]]) == (None, None)
    assert measure(db, [1, 2, 3], [[0], [1], [2]]) == (None, None)


@pytest.mark.parametrize("point, words", [
    ("[1, 2, 3]", "point must have the same length on every row of a group, got 2 and 3"),
    ("[1, -2e100]", "limit of 1e"), ("[]", "point"), ('{"x": 1, "y": 2}', "point")])
def test_a_bad_point_is_explained(db, point, words):
    db.load("t", c=[1, 2], p=["[1, 2]", point])
    for name in ("silhouette", "davies_bouldin"):
        assert words in db.error(f"SELECT {name}(c, p) FROM t")


def test_the_point_of_a_skipped_row_has_the_same_length_too(db):
    db.load("t", c=[None, 2], p=["[1, 2]", "[1, 2, 3]"])
    for name in ("silhouette", "davies_bouldin"):
        assert "point must have the same length" in db.error(f"SELECT {name}(c, p) FROM t")


def test_only_silhouette_limits_the_pairs(db):
    rows = """(WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
               SELECT i % 2 AS c, '[' || (i % 4) || ',0,0,0,0,0,0,0,0,0]' AS p FROM n) AS t"""
    assert "limit of 1e11, got at least 100001" in db.error(f"SELECT silhouette(c, p) FROM {rows}")
    assert_same(db.value(f"SELECT davies_bouldin(c, p) FROM {rows}"), 2, 1e-4)
