"""A few runs of each seeded simulation. `make simulate` runs enough to state the rates."""

import numpy as np
import pytest

from tests.simulations import segments


def test_chance_is_seldom_reported():
    found = [list(segments.false_findings(name, rows=1000, runs=12)) for name in segments.NULLS]
    assert np.max(np.mean(found, axis=(0, 1))) <= segments.MOST_FALSE
    assert np.max(np.mean(found, axis=1)) <= 2 / 12


def test_chance_is_seldom_reported_with_clusters_or_weights():
    found = [outcome for design in segments.DESIGNS for name in segments.METRICS
             for outcome in segments.false_cluster_findings(design, name, runs=2)]
    assert np.max(np.mean(found, axis=0)) <= 2 / 30


@pytest.mark.parametrize("number, plant", enumerate(segments.PLANTED))
def test_a_planted_segment_comes_back(number, plant):
    name = list(segments.METRICS)[number % 3]
    [overlap] = segments.overlaps(plant, name, segments.CLEAR_FROM, runs=1)
    assert overlap >= segments.LEAST_OVERLAP


@pytest.mark.parametrize("function", ["weak_segments", "segment_report", "cluster_weak_segments",
                                      "cluster_segment_report"])
def test_each_function_reports_a_real_difference(function):
    """So the first tests can fail."""
    world = segments.World("one bad region", 5000, 0)
    with segments.load(world, *world.errors(np.where(world.region == 2, 5, 1))) as db:
        assert segments.finds_any(db, function, "regression", "'mae'", ["region"])
