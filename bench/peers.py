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


def polars_contenders(pl: Any, data: Any) -> Contenders:
    frame = pl.DataFrame({"label": data["label"] == 1, "score": data["score"]})

    def by_search() -> float:
        positives = frame["score"].filter(frame["label"]).sort()
        negatives = frame["score"].filter(~frame["label"]).sort()
        below = sum(negatives.search_sorted(positives, side).cast(pl.Int64).sum()
                    for side in ("left", "right"))
        return float(below / 2 / len(positives) / len(negatives))

    def by_groups() -> float:
        p, n = pl.col("p").cast(pl.Float64), (pl.col("all") - pl.col("p")).cast(pl.Float64)
        groups = frame.group_by("score").agg(p=pl.col("label").sum(), all=pl.len()).sort("score")
        return float(groups.select((p * (n.cum_sum() - n / 2)).sum() / p.sum() / n.sum()).item())

    return {"Polars: search": by_search, "Polars: groups": by_groups}


def sklearn_contenders(metrics: Any, data: Any) -> Contenders:
    return {"scikit-learn: silhouette":
            partial(metrics.silhouette_score, data["points"], data["cluster"])}


def main() -> None:
    data = import_module("numpy").load(sys.argv[1])
    makers: dict[str, Callable[[Any, Any], Contenders]] = (
        {"sklearn.metrics": sklearn_contenders} if "points" in data
        else {"duckdb": duckdb_contenders, "polars": polars_contenders})
    contenders: Contenders = {}
    for name, make in makers.items():
        try:
            module = import_module(name)
        except ImportError:
            continue
        contenders |= make(module, data)
    for line in map(str.strip, sys.stdin):
        print(json.dumps(list(contenders)) if line == "?" else contenders[line](), flush=True)


if __name__ == "__main__":
    main()
