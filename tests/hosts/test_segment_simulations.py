"""A few runs of each seeded simulation. `make simulate` runs enough to state the rates."""

import numpy as np
import pytest

from tests.simulations import segments


def test_chance_is_seldom_reported():
    shares = [segments.false_findings(name, rows=1000, runs=12) for name in segments.NULLS]
    assert np.max(np.mean(shares, axis=0)) <= segments.MOST_FALSE
    assert np.max(shares) <= 2 / 12


@pytest.mark.parametrize("name", segments.PLANTED)
def test_a_planted_segment_comes_back_alone(name):
    assert list(segments.recoveries(name, segments.CLEAR_FROM, runs=1)) == [1, 0]


def test_both_functions_report_a_real_difference():
    """So the first test can fail."""
    world = segments.World("one bad store", 5000, 0)
    world.store %= 20
    with segments.load(world, *world.errors(np.where(world.store == 7, 5, 1))) as db:
        assert segments.search(db, "regression", "'mae'") == {"\"store\" = 's7'"}
        assert ("7",) in segments.stores_that_differ(db, "regression", "'mae'")
