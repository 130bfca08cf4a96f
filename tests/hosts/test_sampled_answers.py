"""pass_at_k and pass_all_k against exact binomials."""

from fractions import Fraction
from math import comb

import pytest
from databases import PValue, assert_same


def exact(n, correct, k):
    """As PValues, since small chances must keep their digits."""
    return [PValue(1 - Fraction(comb(n - correct, k), comb(n, k))),
            PValue(Fraction(comb(correct, k), comb(n, k)))]


def test_every_small_task(db):
    db.load("numbers", i=range(9))
    rows = db.rows("""
        SELECT n.i, c.i, k.i, pass_at_k(s.i < c.i, k.i), pass_all_k(s.i < c.i, k.i)
        FROM numbers AS n, numbers AS c, numbers AS k, numbers AS s
        WHERE s.i < n.i AND c.i <= n.i AND k.i > 0 GROUP BY 1, 2, 3""")
    assert len(rows) == 44 * 8
    for n, correct, k, *got in rows:
        assert_same(got, exact(n, correct, k) if k <= n else [None, None])
        assert k > 1 or got == [correct / n] * 2


@pytest.mark.parametrize("correct, k", [(1, 1), (3, 2000), (70, 70), (4990, 1500), (2500, 400),
                                        (2500, 2500)])
def test_binomials_that_no_double_holds(db, correct, k):
    db.load("t", correct=[i < correct for i in range(5000)])
    assert_same(db.row(f"SELECT pass_at_k(correct, {k}), pass_all_k(correct, {k}) FROM t"),
                exact(5000, correct, k))


def test_tasks_come_and_go_in_a_frame(db):
    db.load("t", id=range(200), correct=[i % 4 == 0 for i in range(200)])
    got = db.column("SELECT pass_at_k(correct, 2, id / 2) OVER (ORDER BY id ROWS 3 PRECEDING)"
                    " FROM t ORDER BY id")
    assert got == [None, 1] + [None, 0.5] * 99


@pytest.mark.parametrize("first_task", [0, 1])
def test_a_task_in_the_place_of_k_gets_a_hint(db, first_task):
    db.load("t", correct=[1, 0, 0, 0, 1], task=[first_task] * 2 + [2] * 3)
    call = db.error("SELECT pass_at_k(correct, task) FROM t").split("write ")[1]
    assert_same(db.value(f"SELECT {call} FROM t"), (1 / 2 + 1 / 3) / 2)
