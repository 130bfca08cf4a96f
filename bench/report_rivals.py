"""The report's tables as a data scientist would script them, with no intervals and no search.

Usage: report_rivals.py pandas|polars FILE. Prints each segment's metrics as JSON.
"""

import json
import sys
from importlib import import_module
from typing import Any

NAMED, RANGED = ["region", "plan"], "age"


def with_pandas(path: str) -> dict[str, Any]:
    import pandas as pd
    from sklearn import metrics

    def measure(rows: Any) -> dict[str, float]:
        flagged = rows.score >= threshold
        return {"n": len(rows), "roc_auc": metrics.roc_auc_score(rows.label, rows.score),
                "average_precision": metrics.average_precision_score(rows.label, rows.score),
                "precision": metrics.precision_score(rows.label, flagged),
                "recall": metrics.recall_score(rows.label, flagged)}

    frame = pd.read_csv(path)
    threshold = frame.score.nlargest(frame.label.sum()).min()
    frame[RANGED] = pd.qcut(frame[RANGED], 5)
    return {"all": measure(frame), **{str(segment): measure(rows) for column in [*NAMED, RANGED]
                                      for segment, rows in frame.groupby(column)}}


def with_polars(path: str) -> dict[str, Any]:
    """Sorts once, and relies on there being no ties."""
    pl = import_module("polars")
    frame = pl.read_csv(path).sort("score", descending=True)
    frame = frame.with_columns(pl.col(RANGED).qcut(5), flagged=pl.int_range(pl.len())
                               < pl.col("label").sum(), all=pl.lit("all"))
    label, flagged = pl.col("label"), pl.col("flagged")
    positives, found, hits = label.sum(), label.cum_sum(), label.filter(flagged).sum()
    measures = {"n": pl.len(),
                "roc_auc": (found * (1 - label)).sum() / positives / (pl.len() - positives),
                "average_precision": (label * found / label.cum_count()).sum() / positives,
                "precision": hits / flagged.sum(), "recall": hits / positives}
    return {row.pop(column): row for column in ["all", *NAMED, RANGED]
            for row in frame.group_by(column).agg(**measures).to_dicts()}


if __name__ == "__main__":
    print(json.dumps({"pandas": with_pandas, "polars": with_polars}[sys.argv[1]](sys.argv[2])))
