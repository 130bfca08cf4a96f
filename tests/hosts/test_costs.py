"""A row needs only the cost that can apply to it."""

import numpy as np
import pytest
from databases import assert_same

CALLS = ["total_cost(y, s, 0.5, {})", "expected_cost(y, s, 0.5, {}, 2)",
         "normalized_cost(y, s >= 0.5, {})", "min_cost_threshold(y, s, {})",
         "min_expected_cost(y, s, {}, 2)", "min_normalized_cost(y, s, {})"]


def every_cost(costs, window=""):
    return ", ".join(f"{call.format(costs)} {window}" for call in CALLS)


@pytest.fixture
def frauds(db):
    """The last three rows each lack something that they need."""
    db.load("t", id=range(7), y=[1, 0, 1, 0, 1, None, 0], s=[0.9, 0.7, 0.2, 0.1, 0.3, 0.6, None],
            review=[None, 1, None, 3, 1, None, 1], amount=[50, None, 100, None, None, 5, None])
    return db


def test_the_other_labels_cost_may_be_missing(frauds):
    assert_same(frauds.row(f"SELECT {every_cost('review, amount')} FROM t"),
                [101, 101 / 4, 101 / 4, 0.2, 1 / 4, 1 / 4])


@pytest.mark.parametrize("costs", ["review + NULL, amount", "review, amount + NULL"])
def test_a_label_with_no_cost_at_all_is_not_free(frauds, costs):
    assert frauds.row(f"SELECT {every_cost(costs)} FROM t") == (None,) * len(CALLS)


def test_a_label_that_does_not_occur_needs_no_cost(frauds):
    assert frauds.row("""SELECT total_cost(y, s, 0.5, 1, amount + NULL) FILTER (WHERE y = 0),
                                total_cost(y, s, 0.5, 1, amount + NULL, 1 - y) FROM t""") == (1, 1)


def test_rows_without_a_cost_leave_a_window(db):
    rng = np.random.default_rng(5)
    db.load("t", id=range(40), y=rng.integers(0, 2, 40), s=rng.random(40),
            a=rng.choice([0, 1.5, None], 40), b=rng.choice([2.0, 7, None], 40))
    frame = "OVER (ORDER BY id ROWS 3 PRECEDING)"
    assert_same(db.rows(f"SELECT {every_cost('a, b', frame)} FROM t ORDER BY id"),
                [db.row(f"SELECT {every_cost('a, b')} FROM t WHERE {i} - id BETWEEN 0 AND 3")
                 for i in range(40)])
