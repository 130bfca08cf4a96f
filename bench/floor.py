"""Our aggregates beside the floor: the same query with sum(label * score)."""

from collections.abc import Mapping

from bench.hosts import Host, Postgres
from bench.measure import Bench, check_agree

FLOOR = "sum(label * score)"
AUC = "roc_auc(label, score)"
GROUPINGS = {"no groups": "", "100 groups": "g100", "100,000 groups": "g100k"}

# Values that look random but follow from the row, so that both hosts have the same.
NOISE = "((g100k * 7919 + g100 * 104729) % 1000)"


def query(aggregate: str, group: str = "", table: str = "t") -> str:
    if not group:
        return f"SELECT {aggregate} FROM {table}"
    return f"SELECT sum(x) FROM (SELECT {aggregate} AS x FROM {table} GROUP BY {group}) AS g"


def name_of(call: str) -> str:
    return f"`{call.split('(')[0]}`"


def by_summary(group: str) -> str:
    """What query(AUC, group) gives, without GROUP BY."""
    return f"""SELECT sum(summary_metric(summary, 'roc_auc'))
               FROM summary_segments((SELECT binary_summary_by(label, score, {group}) FROM t))"""


def ratios(bench: Bench, host: Host, base: str, queries: Mapping[str, tuple[str, float | None]],
           suffix: str = "") -> float:
    """Records each query's time over that of `base`, with its target. Returns the latter time."""
    timings = bench.race_queries(host, {"": base, **{k: sql for k, (sql, _) in queries.items()}})
    for name, (_, target) in queries.items():
        bench.record(name + suffix, host.name, timings[name].seconds / timings[""].seconds, target)
    return timings[""].seconds


def core(bench: Bench) -> None:
    """Time ÷ floor"""
    streaming = ["precision_score(label, score, 0.1)", "expected_cost(label, score, 0.1, 1, 10)",
                 "brier_score(label, score)", "log_loss(label, score)"]
    for host in bench.hosts:
        sorting_targets = (1.25, 1.1, 1.1) if host.name == "SQLite" else (1.25, 1.15, 1.4)
        for i, (grouping, group) in enumerate(GROUPINGS.items()):
            targets = {**dict.fromkeys([AUC, "average_precision(label, score)"], sorting_targets),
                       **dict.fromkeys(streaming, (1.25, 1.15, 1.3))}
            queries: dict[str, tuple[str, float | None]] = {
                name_of(call): (query(call, group), limits[i])
                for call, limits in targets.items()}
            floor = ratios(bench, host, query(FLOOR, group), queries, f", {grouping}")
            bench.record(f"(the floor in ns a row), {grouping}", host.name,
                         floor / bench.rows * 1e9)


def ungrouped(bench: Bench) -> None:
    """`binary_summary_by`, unpacked to AUCs: time ÷ the floor with GROUP BY"""
    for host in bench.hosts:
        for grouping, target in [("100 groups", 0.33), ("100,000 groups", 0.5)]:
            group = GROUPINGS[grouping]
            timings = bench.race_queries(host, {"floor": query(FLOOR, group),
                                                "ours": by_summary(group)})
            if isinstance(host, Postgres):  # where GROUP BY is quick; the hosts agree already
                check_agree(grouping, timings["ours"].result, host.value(query(AUC, group)))
            bench.record(grouping, host.name, timings["ours"].seconds / timings["floor"].seconds,
                         target if host.name == "SQLite" else None)


def columns(bench: Bench) -> None:
    """Other columns: time ÷ floor on the same table"""
    for host in bench.hosts:
        with host.table("v", f"""SELECT label, score, CAST(1 + {NOISE} AS double precision) / 500
                                 AS weight, 'segment ' || g100 AS name FROM t"""):
            ratios(bench, host, query("sum(label * score * weight)", table="v"), {
                "`roc_auc` with a different weight on each row":
                    (query("roc_auc(label, score, weight)", table="v"), None),
                "`precision_score` with those weights":
                    (query("precision_score(label, score, 0.1, weight)", table="v"), None)})
            ratios(bench, host, query(FLOOR, "name", "v"),
                   {"`roc_auc` by 100 text segments": (query(AUC, "name", "v"), None)})
        with host.table("v", "SELECT label, coarse_score(score, 3) AS score FROM t"):
            ratios(bench, host, query(FLOOR, table="v"),
                   {"`roc_auc` on scores of three digits": (query(AUC, table="v"), None)})
        if host.name == "PostgreSQL":
            with host.table("v", "SELECT label, CAST(score AS numeric) AS score FROM t"):
                ratios(bench, host, query(f"CAST({FLOOR} AS float8)", table="v"),
                       {"`roc_auc` on a `numeric` column": (query(AUC, table="v"), None)})
        ratios(bench, host, query("count(*) FILTER (WHERE score >= 0.1 AND label = 1)"),
               {"`true_positives` ÷ a plain `count(*) FILTER`":
                (query("true_positives(label, score, 0.1)"), None)})


def shapes(bench: Bench) -> None:
    """Awkward scores: time of `roc_auc` ÷ its usual time"""
    tables = {
        "usual": "label, score FROM t",
        "sorted": "label, score FROM t ORDER BY score",
        "reversed": "label, score FROM t ORDER BY score DESC",
        "all equal": "label, 0.5 + 0 * score AS score FROM t",
        "in ten tight clusters": "label, g100 % 10 + score * 1e-7 AS score FROM t",
        "of mixed sign": "label, score - 0.03 AS score FROM t",
        "50% positive": "g100 % 2 AS label, score FROM t",
        "95% positive": "1 - label AS label, score FROM t",
    }
    for host in bench.hosts:
        with host.table("usual", "SELECT " + tables["usual"]):
            for name, rows in list(tables.items())[1:]:
                with host.table("v", "SELECT " + rows):
                    ratios(bench, host, query(AUC, table="usual"),
                           {name: (query(AUC, table="v"), 1.5)})


def choices(bench: Bench) -> None:
    """Thresholds, intervals and fits: time ÷ `roc_auc`"""
    calls = {"min_cost_threshold(label, score, 1, 10)": 1.5,
             "max_fbeta_threshold(label, score, 1)": 1.5, "max_mcc_threshold(label, score)": 1.5,
             "threshold_at_recall(label, score, 0.9)": 1.5,
             "threshold_at_precision(label, score, 0.3)": 1.5,
             "threshold_at_fpr(label, score, 0.1)": 1.5, "threshold_at_capacity(score, 1000)": 1.5,
             "roc_auc_lower(label, score)": 1.5, "ece(label, score)": 1.5,
             "calibrate(fit_calibrator(label, score, 'affine'), 0.5)": 5}
    for host in bench.hosts:
        ratios(bench, host, query(AUC), {
            f"`{call.removeprefix('calibrate(').split('(')[0]}`": (query(call), target)
            for call, target in calls.items()})
        with host.table("v", f"SELECT label, score, score + {NOISE} * 1e-4 AS other FROM t"):
            ratios(bench, host, query(AUC, table="v"), {
                "`roc_auc_diff_pvalue`":
                    (query("roc_auc_diff_pvalue(label, score, other)", table="v"), 5)})


def tasks(bench: Bench) -> None:
    """Classes, forecasts and ranked lists: time ÷ floor on the same table"""
    truth, decision = "(g100 % 10)", f"((g100 + {NOISE} / 800) % 10)"
    for host in bench.hosts:
        for kind, prefix, target in [("integer", "", 2), ("text", "'class ' || ", 3)]:
            with host.table("v", f"""SELECT label, score, {prefix}{truth} AS truth,
                                     {prefix}{decision} AS decision FROM t"""):
                ratios(bench, host, query(FLOOR, table="v"), {
                    f"`multiclass_f1`, ten {kind} classes":
                        (query("multiclass_f1(truth, decision, 'macro')", table="v"), target)})
        with host.table("v", f"""SELECT label, score, 100 * score AS actual,
                                 100 * score + {NOISE} * 1e-3 AS forecast FROM t"""):
            ratios(bench, host, query(FLOOR, table="v"), {
                f"`{name}`": (query(f"{name}(actual, forecast)", table="v"), 1.25)
                for name in ("mae", "rmse", "r2_score")})
        ratios(bench, host, query(FLOOR, "g100k"), {
            "`ndcg` at 10, 100,000 queries by GROUP BY":
                (query("ndcg(label, score, 10)", "g100k"), 2),
            "`ndcg` at 10, 100,000 queries as its argument":
                (query("ndcg(label, score, 10, g100k)"), 2)})


def plans(bench: Bench) -> None:
    """PostgreSQL's plans"""
    for host in (host for host in bench.hosts if host.name == "PostgreSQL"):
        three = f"{AUC} + average_precision(label, score) + ks_statistic(label, score)"
        ratios(bench, host, query(AUC),
               {"AUC, average precision and KS together ÷ AUC alone": (query(three), 1.2)})

        def with_workers(count: int, host: Host = host) -> float:
            host.run(f"SET max_parallel_workers_per_gather = {count}")
            return float(host.value(query(AUC, "g100")))

        timings = bench.race({"one": lambda: with_workers(1), "none": lambda: with_workers(0)})
        host.run("RESET max_parallel_workers_per_gather")
        check_agree("a parallel plan", timings["one"].result, timings["none"].result)
        bench.record("times faster with one parallel worker, 100 groups", host.name,
                     timings["none"].seconds / timings["one"].seconds, at_least=1.5)
