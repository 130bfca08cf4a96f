"""Other engines, in a process of their own so that they may come from another Python.

Usage: peers.py DATA.npz. It answers the line "?" with the contenders that it could load, and a
contender's name with that contender's result.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

Contenders = dict[str, Callable[[], float]]

# Both are right with ties: by distinct score, and by midranks.
WINDOW_QUERIES = [
    """SELECT sum(p * (below - n * 0.5)) / sum(p) / sum(n) FROM (
         SELECT p, n, sum(n) OVER (ORDER BY score ROWS UNBOUNDED PRECEDING) AS below FROM (
           SELECT score, CAST(sum(label) AS double precision) AS p,
                  CAST(sum(1 - label) AS double precision) AS n
           FROM t GROUP BY score) AS g) AS w""",
    """SELECT (sum(label * ranks) * 0.5 / sum(label) - (sum(label) + 1) * 0.5) / sum(1 - label)
       FROM (SELECT label, CAST(rank() OVER w + count(*) OVER w AS double precision) AS ranks
             FROM t WINDOW w AS (ORDER BY score)) AS r""",
]


def duckdb_contenders(duckdb: Any, data: Any) -> Contenders:
    db = duckdb.connect(config={"threads": 1})
    db.register("arrays", {"label": data["label"], "score": data["score"]})
    db.execute("CREATE TABLE t AS SELECT CAST(label AS integer) AS label, score FROM arrays")

    def run(sql: str) -> float:
        return float(db.execute(sql).fetchone()[0])

    return {f"DuckDB: query {i}": partial(run, sql) for i, sql in enumerate(WINDOW_QUERIES)}


def auc_by_search(pl: Any, frame: Any) -> float:
    positives = frame["score"].filter(frame["label"]).sort()
    negatives = frame["score"].filter(~frame["label"]).sort()
    below = sum(negatives.search_sorted(positives, side).cast(pl.Int64).sum()
                for side in ("left", "right"))
    return float(below / 2 / len(positives) / len(negatives))


def auc_by_counts(pl: Any, frame: Any) -> float:
    p, n = pl.col("p").cast(pl.Float64), (pl.col("all") - pl.col("p")).cast(pl.Float64)
    groups = frame.group_by("score").agg(p=pl.col("label").sum(), all=pl.len()).sort("score")
    return float(groups.select((p * (n.cum_sum() - n / 2)).sum() / p.sum() / n.sum()).item())


def sum_of_aucs(pl: Any, frame: Any) -> float:
    """By midranks, over the groups that have both classes."""
    label = pl.col("label")
    groups = frame.group_by("g100k").agg(ranks=pl.col("score").rank().filter(label).sum(),
                                         p=label.sum().cast(pl.Float64), all=pl.len())
    p, n = pl.col("p"), pl.col("all") - pl.col("p")
    auc = (pl.col("ranks") - p * (p + 1) / 2) / p / n
    return float(groups.filter(p * n > 0).select(auc.sum()).item())


def polars_contenders(pl: Any, data: Any) -> Contenders:
    frame = pl.DataFrame({"label": data["label"] == 1, "score": data["score"]})
    return {"Polars: search": partial(auc_by_search, pl, frame),
            "Polars: counts": partial(auc_by_counts, pl, frame)}


def adbc_contenders(driver: Any, data: Any) -> Contenders:
    """Polars again, but each run first fetches the rows of t, as Arrow arrays."""
    pl = import_module("polars")
    cursor = driver.connect(str(data["address"]), autocommit=True).cursor()
    if "sqlite" in driver.__name__:  # its usual batches of 1,024 rows are slower
        cursor.adbc_statement.set_options(**{"adbc.sqlite.query.batch_rows": "65536"})

    def run(metric: Callable[[Any, Any], float], columns: str) -> float:
        cursor.execute(f"SELECT {columns} FROM t")
        frame = pl.from_arrow(cursor.fetch_arrow_table(), rechunk=False)
        return metric(pl, frame.with_columns(pl.col("label") == 1))

    return {"no groups": partial(run, auc_by_search, "label, score"),
            "100,000 groups": partial(run, sum_of_aucs, "label, score, g100k")}


def sklearn_contenders(metrics: Any, data: Any) -> Contenders:
    return {"scikit-learn: silhouette":
            partial(metrics.silhouette_score, data["points"], data["cluster"])}


def main() -> None:
    data = import_module("numpy").load(sys.argv[1])
    makers: dict[str, Callable[[Any, Any], Contenders]] = (
        {"sklearn.metrics": sklearn_contenders} if "points" in data
        else {f"adbc_driver_{data['host']}.dbapi": adbc_contenders} if "address" in data
        else {"duckdb": duckdb_contenders, "polars": polars_contenders})
    contenders: Contenders = {}
    for name, make in makers.items():
        try:
            contenders |= make(import_module(name), data)
        except ImportError:
            continue
    for line in map(str.strip, sys.stdin):
        print(json.dumps(list(contenders)) if line == "?" else contenders[line](), flush=True)


if __name__ == "__main__":
    main()
