"""Past each documented limit comes an error that names it and the way round, in little memory."""

import json

import pytest
from child_process import in_child, sqlite_heap
from databases import SQLite

MEMORY, SECONDS = 100_000_000, 60


def numbers(count):
    """As a product, which both hosts go through quickly."""
    return f"""(WITH RECURSIVE n(j) AS (SELECT 0 UNION ALL SELECT j + 1 FROM n WHERE j < 1023)
                SELECT a.j * 1024 + b.j AS i FROM n AS a, n AS b LIMIT {count}) AS numbers"""


def vector(length):
    return "'" + json.dumps([1] + [0] * (length - 1)) + "'"


LONG_TEXT = "x" * 1025
WIDE_OBJECT = "'{' || " + " || ', ' || ".join(
    f"""'"c{k}": "v' || (i % {997 + k}) || '"'""" for k in range(16)) + " || '}'"
LIMITS = {
    "bins": ("ece(1, 0.5, 10001)", "10000", "fewer bins"),
    "a billion bins": ("multiclass_ece(1, '[0, 1]', 1e9)", "10000", "fewer bins"),
    "table bins": ("* FROM calibration_table((SELECT binary_summary(1, 1)), 1e9)", "10000",
                   "fewer bins"),
    "probabilities": (f"multiclass_log_loss(0, {vector(65537)})", "65536", "object"),
    "point": (f"davies_bouldin(0, {vector(65537)})", "65536", ""),
    "affine classes": (f"""multiclass_fit_calibrator(i, {vector(1001)}, 'affine')
                           FROM {numbers(1001)}""", "1000", "temperature"),
    "class text": (f"multiclass_accuracy(1, CAST('{LONG_TEXT}' AS text))", "1024 bytes", "hash"),
    "key text": (f"""top_class('{{"{LONG_TEXT}": 1}}')""", "1024 bytes", "hash"),
    "actual": ("mae(-2e100, 0)", "1e+100", "rescale"),
    "forecast": ("regression_summary(0, 2e100)", "1e+100", "rescale"),
    "cost": ("min_expected_cost(1, 1, 2e100, 1)", "1e+100", "rescale"),
    "cost in a matrix": ("bayes_decision('[1, 0]', '[[0, 2e100], [1, 0]]')", "1e+100", "rescale"),
    "coordinate": ("silhouette(1, '[-2e100]')", "1e+100", "rescale"),
    "weight": ("mae(1, 1, 2e50)", "1e+50", "rescale"),
    "relevance": ("ndcg_exp(257, 1)", "256", "ndcg"),
    "silhouette": (f"silhouette(i % 2, {vector(10)}) FROM {numbers(1 << 20)}", "1e11", "sample"),
    "bootstrap": (f"""* FROM bootstrap_interval((SELECT binary_summary(i % 2, i)
                      FROM {numbers(1_000_001)}), 'roc_auc', 0.9)""", "1,000,000", "coarse_score"),
    "search": (f"""* FROM weak_segments((SELECT binary_summary_by(i % 2, 1, {WIDE_OBJECT})
                   FROM {numbers(46_000)}), 'accuracy', 0.5)""", "1e9", "segment_report"),
    "series": (f"plot_svg((SELECT binary_summary(1, 1)), 'roc', i) FROM {numbers(25)}", "24",
               "GROUP BY"),
    "intervals": (f"plot_intervals(i, i, i, i) FROM {numbers(61)}", "60", "LIMIT"),
    "trend": (f"plot_trend(i, i, i, i) FROM {numbers(1001)}", "1000", "longer periods"),
}


def check(message, limit):
    _, figure, way_round = LIMITS[limit]
    complaint, _, advice = message.partition("; ")
    assert "limit" in complaint and figure in complaint and advice and way_round in advice, message


def error_under_a_cap(query):
    db = SQLite()
    db.script(f"PRAGMA hard_heap_limit = {sqlite_heap() + MEMORY}")
    return db.error(query)


@pytest.mark.parametrize("limit", LIMITS)
def test_in_sqlite(limit):
    check(in_child(error_under_a_cap, f"SELECT {LIMITS[limit][0]}", seconds=SECONDS), limit)


@pytest.mark.parametrize("limit", LIMITS)
def test_in_postgres(postgres, limit):
    postgres.script(f"""SET sqlmetrics.max_memory = '{MEMORY}B';
                        SET statement_timeout = '{SECONDS}s'""")
    check(postgres.error(f"SELECT {LIMITS[limit][0]}"), limit)
