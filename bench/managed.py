"""The two ways to metrics on a server that loads no C: plain SQL, and a second server."""

import socket
from concurrent.futures import ThreadPoolExecutor

import psycopg

from bench.floor import AUC, FLOOR, query, ratios
from bench.hosts import Postgres
from bench.measure import Bench, check_agree
from bench.peers import WINDOW_QUERIES
from bench.shards import relay
from tools.managed import MANAGED_SCRIPT
from tools.remote import REPORT, Servers, two_servers
from tools.shards import LOOPBACK, run_psql

FILL = """
DO $$ BEGIN PERFORM setseed(0.1); END $$;
INSERT INTO predictions
SELECT 'region ' || i % 10, label, 1 / (1 + exp(7 - 3 * label::int - 7 * random()))
FROM (SELECT i, random() < 0.05 AS label FROM generate_series(1, {rows}) AS i) AS drawn;
VACUUM ANALYZE predictions;
"""
PULLING = REPORT.replace("region_summaries", """(
    SELECT region, binary_summary(label, score) AS summary
    FROM remote.predictions GROUP BY region) AS g""")


def sql_only(bench: Bench) -> None:
    """The SQL-only edition"""
    for host in (host for host in bench.hosts if isinstance(host, Postgres)):
        decision, ordered = "precision_score(label, score, 0.1)", AUC[:-1] + " ORDER BY score DESC)"
        from_c = [host.value(query(call)) for call in (decision, ordered)]
        with host.connection.transaction(force_rollback=True):
            host.run("DROP EXTENSION sqlmetrics")
            host.run(MANAGED_SCRIPT.read_text())
            ratios(bench, host, query(FLOOR), {
                "`precision_score` ÷ floor": (query(decision), 25),
                "`log_loss` ÷ floor": (query("log_loss(label, score)"), None)})
            timings = bench.race_queries(host, {"ours": query(ordered),
                                                **{sql: sql for sql in WINDOW_QUERIES}})
            check_agree("a decision metric", from_c[0], host.value(query(decision)))
        check_agree("the AUC", from_c[1], *(timing.result for timing in timings.values()))
        best = min(timings[sql].seconds for sql in WINDOW_QUERIES)
        bench.record("`roc_auc` ÷ the best window-function SQL", host.name,
                     timings["ours"].seconds / best, 2)


def through_a_relay(servers: Servers, sql: str) -> tuple[list[tuple[float, ...]], int]:
    """A query's rows, and the bytes between the servers."""
    listener = socket.create_server((LOOPBACK, 0))
    port = listener.getsockname()[1]
    run_psql(servers.local, f"ALTER SERVER remote OPTIONS (SET port '{port}');")
    with ThreadPoolExecutor(1) as pool:
        moved = pool.submit(relay, listener, int(servers.remote.port))
        with psycopg.connect(servers.local.dsn()) as connection:
            rows = connection.execute(sql).fetchall()
        return rows, moved.result()


def second_server(bench: Bench) -> None:
    """MB moved for a report from a server with no extension

    The rows are in ten segments.
    """
    with two_servers() as servers:
        run_psql(servers.remote, FILL.format(rows=bench.rows))
        exact, pulled = through_a_relay(servers, PULLING)
        grouped, moved = through_a_relay(servers, REPORT)
    for (*counts, auc, _, _, _), (*ours, our_auc, _, _, bound) in zip(exact, grouped, strict=True):
        if counts != ours or abs(auc - our_auc) > bound:
            raise SystemExit(f"The reports disagree: {exact} and {grouped}")
    bench.record("pull the rows", "PostgreSQL", pulled / 1e6)
    bench.record("group there first, as the recipe does", "PostgreSQL", moved / 1e6)
