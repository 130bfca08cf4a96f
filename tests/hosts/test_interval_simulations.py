"""A few runs of the simulations of intervals. `make simulate` runs enough to state the rates."""

from tests.simulations import bootstrap, clusters, formulas
from tests.simulations.page import Rate, Table, with_section


def test_only_clustered_intervals_keep_their_level():
    *clustered, unclustered = clusters.coverage(clusters.DESIGNS[1], runs=60)
    assert not any(rate.broken or rate.withheld for rate in clustered)
    assert unclustered.share < 0.85


def test_a_gap_is_found_where_there_is_one_and_seldom_elsewhere():
    design = clusters.DESIGNS[2]
    assert not any(rate.broken or rate.withheld for rate in clusters.false_alarms(design, runs=10))
    assert clusters.power(design, runs=5)[0].share == 1


def test_intervals_hold_with_five_positives():
    design = formulas.SCORED[1]
    rates = (formulas.false_alarms(design, runs=100)
             + bootstrap.coverage(design, "binary", ["'mcc', 0.1"], 100, at_least=0.85))
    assert not any(rate.broken for rate in rates)


def test_a_broken_promise_is_noticed_and_a_section_is_replaced():
    table = Table("About.", ["Case", "few", "many"], {"a": [
        Rate.of([True] + [False] * 9 + [None] * 10, at_most=0.05), Rate(0.1, 1000, at_most=0.05)]})
    assert list(table.broken()) == ["a, with many"]
    assert with_section("# Page\n\n## A\n\nold\n\n## B\n\nkept\n", "A", [table]) == (
        "# Page\n\n## A\n\nAbout.\n\n| Case | few | many |\n| --- | ---: | ---: |\n"
        "| a | 10% (50% NULL) | 10% |\n\n## B\n\nkept\n")
