"""Error bars: for a mean, and for any metric of rows that come in clusters."""

from bench.floor import FLOOR, query, ratios
from bench.hosts import Host
from bench.measure import Bench


def beside_replicates(bench: Bench, host: Host, table: str, suffix: str) -> None:
    timings = bench.race_queries(host, {
        "one": query("roc_auc(label, score, bootstrap_weight(user_id, 1))", table=table),
        "all": f"""SELECT r.upper_bound - r.lower_bound
                   FROM (SELECT binary_summary_by(label, score, user_id) AS s FROM {table}) AS g,
                        cluster_interval(g.s, 'roc_auc', 0.95) AS r"""})
    bench.record(f"`cluster_interval` of `roc_auc` ÷ ten replicates{suffix}", host.name,
                 timings["all"].seconds / (10 * timings["one"].seconds), 4)


def error_bars(bench: Bench) -> None:
    """Error bars

    All 1,000 replicates of 25,000 clusters, with their summary, are timed against ten times one
    replicate that is written with `bootstrap_weight`.
    """
    clusters = bench.rows // 200
    for host in bench.hosts:
        for rows in (bench.rows // 10, bench.rows):
            table, suffix = f"first_{rows}", f", {rows:,} rows"
            with host.table(table, f"""SELECT label, score, g100k % {clusters} AS user_id FROM t
                                       LIMIT {rows}"""):
                beside_replicates(bench, host, table, suffix)
                ratios(bench, host, query(FLOOR, table=table),
                       {"`mean_se` ÷ floor": (query("mean_se(score)", table=table), 1.3)}, suffix)
