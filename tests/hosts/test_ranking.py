"""Ranked lists: ties, missing values, queries, extremes and errors."""

import itertools
import math

import numpy as np
import pytest
from databases import assert_same
from oracles import ORACLES
from scipy import special, stats
from sklearn import metrics

NAMES = ["dcg", "ndcg", "dcg_exp", "ndcg_exp", "precision_at_k", "recall_at_k",
         "average_precision_at_k", "hit_rate_at_k", "reciprocal_rank"]


def calls(arguments, window=""):
    return ", ".join(f"{name}({arguments}) {window}" for name in NAMES)


def textbook(ranked, unretrieved, k):
    """Every metric of one order without ties, as in NAMES."""
    def discounted(gains):
        return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains[:k], 1))

    def ratio(a, b):
        return a / b if b else math.nan

    ideal = np.sort([*ranked, *unretrieved])[::-1]
    relevant = np.count_nonzero(ideal)
    hits = [rank for rank, r in enumerate(ranked[:k], 1) if r > 0]
    linear, exponential = discounted(ranked), discounted(2.0**np.array(ranked) - 1)
    return [linear, ratio(linear, discounted(ideal)),
            exponential, ratio(exponential, discounted(2.0**ideal - 1)),
            ratio(len(hits), k or len(ranked)), ratio(len(hits), relevant),
            ratio(sum(found / rank for found, rank in enumerate(hits, 1)), relevant),
            len(hits) > 0, 1 / hits[0] if hits else 0]


def over_all_orders(rows, k):
    rows = [(max(r or 0, 0), s) for r, s in rows]
    ties = [[r for r, s in rows if s == score]
            for score in sorted({s for _, s in rows} - {None}, reverse=True)]
    unretrieved = [r for r, s in rows if s is None]
    return np.mean([textbook(sum(order, ()), unretrieved, k)
                    for order in itertools.product(*map(itertools.permutations, ties))], axis=0)


@pytest.mark.parametrize("k", [1, 2, 4, 9, None])
def test_ties_give_the_mean_over_their_orders(db, k):
    rng = np.random.default_rng(8)
    lists = [list(zip(rng.choice([None, -1.0, 0.0, 0.0, 0.5, 1.0, 3.0], size),
                      rng.choice([None, -math.inf, -0.0, 0.0, 2.0, math.inf], size)))
             for size in rng.integers(1, 9, 60)]
    rows = [(query, *row) for query, items in enumerate(lists) for row in items]
    db.load("t", **dict(zip("qrs", zip(*(rows[i] for i in rng.permutation(len(rows)))))))
    expected = [over_all_orders(items, k) for items in lists]
    arguments = f"r, s, {k or 'NULL'}"
    assert_same(db.rows(f"SELECT {calls(arguments)} FROM t GROUP BY q ORDER BY q"), expected)
    assert_same(db.row(f"SELECT {calls(arguments + ', q')} FROM t"),
                np.nan_to_num(expected).mean(axis=0))


@pytest.mark.parametrize("k", [10, None])
def test_long_lists_agree_with_scikit_learn(db, k):
    rng = np.random.default_rng(9)
    relevance, score = rng.integers(0, 4, (5, 700)), rng.random((5, 700)).round(2)
    db.load("t", q=np.repeat(list("abcde"), 700), r=relevance.ravel(), s=score.ravel())
    arguments = f"r, s, {k or 'NULL'}, q"
    assert_same(db.row(f"SELECT dcg({arguments}), ndcg({arguments}), ndcg_exp({arguments}) FROM t"),
                [metrics.dcg_score(relevance, score, k=k),
                 metrics.ndcg_score(relevance, score, k=k),
                 metrics.ndcg_score(2**relevance - 1, score, k=k)])


def test_a_huge_tie_keeps_its_digits(sqlite):
    n = 300_000
    sqlite.script(f"""CREATE TABLE t AS WITH RECURSIVE c(i) AS
                      (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < {n}) SELECT i FROM c""")
    mean_reciprocal = (special.digamma(n + 1) + np.euler_gamma) / n
    got = sqlite.row(f"""
        SELECT reciprocal_rank(i = 1, 0), average_precision_at_k(i = 1, 0, 1e15),
               hit_rate_at_k(i = 1, 0, 1), hit_rate_at_k(i <= 2, 0, {n // 2}),
               hit_rate_at_k(i = 1, 0, NULL), precision_at_k(i % 2, 0, 1e15),
               hit_rate_at_k(i % 2, 0, {n // 4}), hit_rate_at_k(i % 1000 = 0, 0, 20) FROM t""")
    assert got[:-1] == pytest.approx([mean_reciprocal, mean_reciprocal, 1 / n,
                                      1 - (n / 2 - 1) / (n - 1) / 2, 1, n / 2e15, 1], 1e-14, 0)
    assert got[-1] == pytest.approx(stats.hypergeom.sf(0, n, n // 1000, 20), 1e-9)


def test_a_query_that_has_left_the_frame_does_not_count(db):
    rng = np.random.default_rng(10)
    query = [None if i % 11 == 0 else f"q{i // 2 % 40}" for i in range(200)]
    relevance, score = rng.integers(0, 3, 200), rng.integers(0, 3, 200)
    db.load("t", i=range(200), q=query, r=relevance, s=score)
    frames = ([j for j in range(max(i - 4, 0), i + 1) if query[j]] for i in range(200))
    assert_same(
        db.column("SELECT ndcg(r, s, 2, q) OVER (ORDER BY i ROWS 4 PRECEDING) FROM t ORDER BY i"),
        [ORACLES["ndcg"](relevance[rows], score[rows], 2, [query[j] for j in rows]) if rows
         else None for rows in frames])


def test_rows_without_a_query_are_skipped_and_other_missing_values_are_not(db):
    assert db.row(f"SELECT {calls('1, 1, 1, CAST(NULL AS text)')}") == (None,) * 9
    nothing = "CAST(NULL AS double precision)"
    assert db.row(f"SELECT {calls(f'{nothing}, {nothing}, NULL')}") == (
        0, None, 0, None, None, None, None, 0, 0)
    assert db.row(f"SELECT {calls(f'{nothing}, {nothing}, NULL, 1')}") == (0,) * 9


@pytest.mark.parametrize("unit", [5e-324, 1e-300, 1e300, 5e307])
def test_ndcg_does_not_depend_on_the_unit_of_relevance(db, unit):
    db.load("t", r=[unit * r for r in (1, 3, 3, 2, 3)], s=[3, 2, 2, 1, 0])
    assert_same(db.value("SELECT ndcg(r, s) FROM t"),
                metrics.ndcg_score([[1, 3, 3, 2, 3]], [[3, 2, 2, 1, 0]]))


def test_extreme_gains(db):
    db.load("t", r=[1e-300, 1.7e308, 1.7e308, 1.7e308], s=[4, 3, 2, 1])
    assert db.row("""SELECT dcg(r, s, 1), dcg(r, s), dcg(r, s, NULL, 1), dcg(r, s, 1, s) / 1.7e308
                     FROM t""") == pytest.approx((1e-300, math.inf, math.inf, 0.75), 1e-14, 0)
    assert db.row("SELECT dcg_exp(1e-20, 1), dcg_exp(256, 1), dcg_exp(-1e300, 1)") == pytest.approx(
        (1e-20 * math.log(2), 2.0**256, 0), 1e-14, 0)


@pytest.mark.parametrize("call, words", [
    ("ndcg(1, 1, 0)", "k must be"), ("recall_at_k(1, 1, 2.5)", "k must be"),
    ("dcg(1, 1, INFINITY)", "NULL for no cut-off"), ("dcg(-INFINITY, 1)", "relevance must be"),
    ("dcg_exp(INFINITY, 1)", "relevance must be"), ("ndcg_exp(257, NULL)", "limit of 256"),
    ("ndcg(1, 1, 1, 0.5)", "query must be"), ("ndcg(1, 1, x)", "the query goes after k"),
    ("ndcg(1, 1, nullif(x, 2))", "k must be the same")])
def test_bad_arguments_are_errors(db, call, words):
    assert words in db.error(f"SELECT {call} FROM (SELECT 1 AS x UNION ALL SELECT 2) AS t")


def test_postgres_keeps_one_state_for_each_gain(postgres):
    assert postgres.value("""
        SELECT count(DISTINCT aggtransfn::oid) FROM pg_aggregate JOIN pg_proc ON oid = aggfnoid
        WHERE proname = ANY (?) AND pronargs = 3 AND proargtypes[0] = 'float8'::regtype""",
                          NAMES) == 2
