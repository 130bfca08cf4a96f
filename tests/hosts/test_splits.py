"""kfold and bootstrap_weight, against the definition in docs/splits.md."""

import decimal
import itertools
import math
import struct

import numpy as np
import pytest
import xxhash
from scipy import stats

KEYS = [0, 1, -1, 42, 2**63 - 1, -2**63, "a", "07", "patient 17", "größe", "x" * 1024]
SEEDS = [0, 1, -1, 2**53 - 1]


def key_hash(salt, seed, key):
    tail = b"\1" + struct.pack("<q", key) if isinstance(key, int) else b"\2" + key.encode()
    return xxhash.xxh64(salt + struct.pack("<q", seed) + tail).intdigest()


def poisson_bounds():
    with decimal.localcontext() as context:
        context.prec = 50
        chances = (decimal.Decimal(-1).exp() / math.factorial(i) for i in range(20))
        return [int(total * 2**64) for total in itertools.accumulate(chances)]


@pytest.mark.checks("kfold", "bootstrap_weight")
def test_values_follow_the_documented_hash(db):
    bounds = poisson_bounds()
    for key, seed in itertools.product(KEYS, SEEDS):
        typed = "CAST(? AS bigint)" if isinstance(key, int) else "CAST(? AS text)"
        assert db.row(f"""SELECT kfold(key, 2147483647, {seed}), bootstrap_weight(key, {seed})
                          FROM (SELECT {typed} AS key) AS t""", key) == (
            key_hash(b"k", seed, key) % 2147483647,
            sum(key_hash(b"b", seed, key) >= bound for bound in bounds))
    db.load("t", id=range(20000))
    assert db.column("SELECT bootstrap_weight(id, 3) FROM t ORDER BY id") == [
        sum(hashed >= bound for bound in bounds)
        for hashed in (key_hash(b"b", 3, key) for key in range(20000))]


def test_stored_values_never_change(db):
    db.load("t", id=range(1, 13))
    for call, golden in [("kfold(id, 5)", "140120422144"),
                         ("kfold(id, 10, 7)", "784664102794"),
                         ("kfold('user ' || id, 10)", "064274729810"),
                         ("bootstrap_weight(id, 1)", "100011102001"),
                         ("bootstrap_weight('user ' || id, 2)", "301022012011")]:
        assert db.column(f"SELECT {call} FROM t ORDER BY id") == list(map(int, golden))


@pytest.mark.parametrize("a, b", [
    ("kfold(id, 8)", "kfold(id + 1, 8)"),
    ("kfold(id * 1024, 8, 1)", "kfold(id * 1024, 8, 2)"),
    ("kfold(id, 8, 1)", "kfold(id + 1, 8, 0)"),
    ("kfold('user ' || id, 8)", "kfold('user ' || id, 8, 1)"),
    ("kfold(id, 8, 1)", "min(bootstrap_weight(id, 1), 3)"),
    ("kfold(7, 8, id)", "kfold(8, 8, id)")])
def test_folds_are_uniform_and_independent(sqlite, a, b):
    sqlite.load("t", id=range(20000))
    table = stats.contingency.crosstab(*np.array(sqlite.rows(f"SELECT {a}, {b} FROM t")).T)[1]
    assert len(table) == 8
    assert stats.chisquare(table.sum(axis=1)).pvalue > 1e-3
    assert stats.chi2_contingency(table)[1] > 1e-3


def test_a_key_is_a_class(db):
    assert len(set(db.row("""SELECT kfold(1, 1e9), kfold(1.0, 1e9), kfold(true, 1e9),
                                    kfold(CAST(' 1.0 ' AS text), 1e9)"""))) == 1
    assert "key must be an integer or text" in db.error("SELECT kfold(0.5, 5)")
    assert "1024" in db.error("SELECT kfold(CAST(? AS text), 5)", "x" * 1025)


def test_a_missing_argument_gives_null(db):
    assert db.row("""SELECT kfold(CAST(NULL AS int), 5), kfold(CAST(' ' AS text), 5),
                            kfold(1, NULL), kfold(1, 5, NULL), bootstrap_weight(1, NULL),
                            bootstrap_weight(CAST(NULL AS int), 1)""") == (None,) * 6


@pytest.mark.parametrize("call, words", [
    ("kfold(1, 0)", "k must be"), ("kfold(1, 2.5)", "k must be"), ("kfold(1, 3e9)", "k must be"),
    ("kfold(1, 5, 0.5)", "seed must be"), ("kfold(1, 5, 9007199254740993)", "seed must be"),
    ("bootstrap_weight(1, INFINITY)", "replicate must be")])
def test_bad_parameters_are_errors(db, call, words):
    assert words in db.error(f"SELECT {call}")


def test_an_index_on_the_fold_of_an_enum_is_right_again_after_reindex(postgres):
    postgres.script("""CREATE TYPE site AS ENUM ('a'); CREATE TABLE t AS SELECT 'a'::site AS site;
                       CREATE INDEX folds ON t (kfold(site, 5)); SET enable_seqscan = off""")
    postgres.script("ALTER TYPE site RENAME VALUE 'a' TO 'b'")
    query = "SELECT count(*) FROM t WHERE kfold(site, 5) = kfold('b'::text, 5)"
    assert postgres.value(query) == 0
    postgres.script("REINDEX INDEX folds")
    assert postgres.value(query) == 1
