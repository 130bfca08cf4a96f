"""A quick form of `make simulate SIMULATIONS=clusters`."""

from tests.simulations import clusters


def test_only_clustered_intervals_keep_their_level():
    """With 200 runs, a coverage of 94% has a standard error of 1.7%."""
    for name, (clustered, unclustered) in clusters.coverage(50, False, runs=200).items():
        assert unclustered < 0.89 < clustered < 0.99, name
