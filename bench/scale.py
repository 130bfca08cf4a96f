"""Large inputs: the size of states and summaries, larger tables, shards and cancellation."""

from bench import cancellation, shards
from bench.floor import AUC, query
from bench.hosts import SQLite
from bench.measure import Bench, check_agree


def copies(count: int) -> str:
    """That many copies of t, shifted a little so that the scores stay distinct."""
    numbers = " UNION ALL ".join(f"SELECT {k} AS k" for k in range(count))
    return f"SELECT label, score + k * 1e-9 AS score FROM ({numbers}) AS n CROSS JOIN t"


def summaries(bench: Bench) -> None:
    """Summaries"""
    distinct = bench.rows // 5
    for host in bench.hosts:
        with (host.table("v", f"SELECT label, score FROM t LIMIT {distinct}"),
              host.table("stored", "SELECT binary_summary(label, score) AS s FROM v")):
            size = host.value("SELECT length(s) FROM stored" if host.name == "SQLite"
                              else "SELECT length(s::bytea) FROM stored")
            bench.record("bytes for each distinct score, of 1M", host.name, size / distinct, 8)
            timings = bench.race_queries(host, {
                "rows": query(AUC, table="v"),
                "summary": "SELECT summary_metric(s, 'roc_auc') FROM stored"})
            check_agree("a summary", timings["rows"].result, timings["summary"].result)
            bench.record("times faster to read the AUC from it than from its 1M rows", host.name,
                         timings["rows"].seconds / timings["summary"].seconds, at_least=10)


def scale(bench: Bench) -> None:
    """Scale

    Memory is SQLite's own count of its heap. The states are the same in PostgreSQL.
    """
    small, large = query(AUC, table="small"), query(AUC, table="large")
    coarse = query("summary_metric(binary_summary(label, coarse_score(score, 3)), 'roc_auc')",
                   table="large")
    for host in bench.hosts:
        with host.table("small", copies(1)), host.table("large", copies(10)):
            timings = bench.race_queries(host, {"small": small, "large": large})
            bench.record("`roc_auc`: time for 50M rows ÷ 5M", host.name,
                         timings["large"].seconds / timings["small"].seconds, 12)
            if isinstance(host, SQLite) and (memory := host.peak_bytes(small)):
                bench.record("`roc_auc`: peak bytes a row", host.name, memory / bench.rows, 12)
                bench.record("`roc_auc`: peak memory for 50M rows ÷ 5M", host.name,
                             host.peak_bytes(large) / memory, 11)
                bench.record("peak MB for 50M rows through `coarse_score(score, 3)`", host.name,
                             host.peak_bytes(coarse) / 1e6, 10)

            twice = "(SELECT * FROM large UNION ALL SELECT label, score + 1e-8 FROM large) AS v"
            huge = bench.race({"": lambda: host.value(query(AUC, table=twice))})[""]
            check_agree("100M rows", huge.result,
                        bench.results.setdefault("100M rows", huge.result))
            bench.record("`roc_auc`: seconds for 100M distinct scores", host.name, huge.seconds)


def sharding(bench: Bench) -> None:
    """AUC by segment over two shards

    A coordinator and two shards share the machine. The rows are in ten regions that all span both
    shards. Bytes are counted on the wire in both directions.
    """
    for method, seconds, moved in shards.measure(bench.rows):
        bench.record(f"{method}: seconds", "PostgreSQL", seconds)
        bench.record(f"{method}: MB moved", "PostgreSQL", moved / 1e6)


def cancelling(bench: Bench) -> None:
    """Longest wait for a cancel, in ms"""
    for what, host, milliseconds in cancellation.measure(bench.rows):
        bench.record(what, host, milliseconds, 250)
