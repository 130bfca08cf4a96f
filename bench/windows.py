"""Windows, joins and other ways of writing a query that ask for the same work again and again."""

import json

from bench.floor import AUC, name_of, query, ratios
from bench.hosts import Host
from bench.measure import Bench, check_agree

INDEXED = {AUC: 3, "gini(label, score)": 3, "median_absolute_error(label, score)": 5,
           "absolute_error_quantile(label, score, 0.9)": 5,
           "threshold_at_recall(label, score, 0.9)": 5, "threshold_at_capacity(score, 100)": 5}


def over(aggregate: str, frame: str, table: str = "v") -> str:
    return f"SELECT sum(x) FROM (SELECT {aggregate} OVER ({frame}) AS x FROM {table}) AS w"


def last(rows: int) -> str:
    return f"ROWS {rows - 1} PRECEDING"


def numbered(count: int) -> str:
    return f"""SELECT row_number() OVER () AS id, label, score, g100, 1 + g100 % 3 AS weight
               FROM (SELECT * FROM t LIMIT {count}) AS t"""


def windows(bench: Bench) -> None:
    """Running and sliding metrics: time ÷ `avg(label)` over the same frame

    On 200,000 rows.
    """
    rows = bench.rows // 25
    frames = {"1,000 rows": last(1000), "50,000 rows": last(rows // 4),
              "running": "ROWS UNBOUNDED PRECEDING"}
    for host in bench.hosts:
        with host.table("v", numbered(rows)), host.table("tenth", numbered(rows // 10)):
            for name, frame in frames.items():
                queries: dict[str, tuple[str, float | None]] = {
                    name_of(call): (over(call, frame), target)
                    for call, target in INDEXED.items()}
                queries["`roc_auc` with whole weights"] = (
                    over("roc_auc(label, score, weight)", frame), None)
                # Of an integer, since PostgreSQL's sum of floats starts afresh for every frame.
                ratios(bench, host, over("avg(label)", frame), queries, f", {name}")
            ratios(bench, host, over("avg(label)", last(1000)), {
                f"{name_of(call)}, 1,000 rows": (over(call, last(1000)), None)
                for call in ["precision_score(label, score, 0.1)", "rmse(label, score)"]})
            ratios(bench, host, over(AUC, frames["running"], "tenth"), {
                "`roc_auc` ÷ itself on a tenth of the rows, running":
                    (over(AUC, frames["running"]), 20)})


def against_careful(bench: Bench, host: Host, name: str, natural: str, careful: str,
                    at_most: float | None) -> None:
    timings = bench.race_queries(host, {"careful": careful, "natural": natural})
    check_agree(name, *(timing.result for timing in timings.values()))
    bench.record(name, host.name, timings["natural"].seconds / timings["careful"].seconds, at_most)


def repeats(bench: Bench) -> None:
    """Work that a query asks for again and again: time ÷ that of the careful spelling

    On 10,000 rows, or 100,000 for the cost matrix. A result is kept when a frame has not moved, or
    when a join gives the same summary to a function again. A cost matrix is parsed once, and its
    text is then compared on each row.
    """
    threshold = "summary_metric(b, 'threshold_at_recall', 0.9)"
    total = "SELECT binary_summary(label, score) AS b FROM v"
    whole = "ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING"

    def in_subquery(source: str) -> str:
        return f"SELECT recall_score(label, score, (SELECT {threshold} FROM {source})) FROM v"

    for host in bench.hosts:
        with host.table("v", numbered(bench.rows // 500)), host.table("stored", total):
            for name, start, source in [("computed", f"WITH total AS ({total})", "total"),
                                        ("stored", "", "stored")]:
                against_careful(
                    bench, host,
                    f"`summary_metric` of a {name} summary on each row ÷ in a subquery",
                    f"{start} SELECT recall_score(label, score, {threshold}) FROM v, {source}",
                    f"{start} {in_subquery(source)}", 30)
            if host.name == "SQLite":
                ratios(bench, host, in_subquery("stored"), {
                    "(SQLite's own `substr` of that summary on each row ÷ the same)":
                        ("SELECT sum(label * length(substr(b, 1, 1))) FROM v, stored", None)})
            against_careful(bench, host, "`roc_auc` over an ordered, unbounded frame ÷ `OVER ()`",
                            over(AUC, whole), over(AUC, ""), 10)

            def segments(tag: str) -> str:
                return f"""SELECT count(x) FROM (SELECT binary_summary_by(label, score, {tag})
                           OVER ({last(10)}) AS x FROM v) AS w"""

            against_careful(bench, host, "sliding `binary_summary_by`, ever new segments ÷ four",
                            segments("id"), segments("id % 4"), 10)
        cost_matrices(bench, host)


def cost_matrices(bench: Bench, host: Host) -> None:
    classes = 30
    costs = json.dumps([[abs(i - j) for j in range(classes)] for i in range(classes)])
    with host.table("v", f"""SELECT g100 % {classes} AS truth, g100k % {classes} AS decision,
                             id, id / 10 AS small
                             FROM (SELECT row_number() OVER () AS id, g100, g100k
                                   FROM t LIMIT {bench.rows // 50}) AS t"""):
        for name, group in [("no groups", ""), ("groups of ten rows", "small")]:
            ratios(bench, host, query("multiclass_f1(truth, decision, 'macro')", group, "v"), {
                f"a cost matrix of {classes} classes ÷ `multiclass_f1`, {name}":
                    (query(f"multiclass_expected_cost(truth, decision, '{costs}')", group, "v"),
                     None)})
        ratios(bench, host, over("multiclass_f1(truth, decision, 'macro')", last(10)), {
            f"a cost matrix of {classes} classes ÷ `multiclass_f1`, a 10-row window":
                (over(f"multiclass_expected_cost(truth, decision, '{costs}')", last(10)), None)})
