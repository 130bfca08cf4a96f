"""How long a cancel can go unheeded: the promise is 250 ms.

Each query is cancelled at several points of its final phase, when the rows have been read and
only our code can notice. An aggregate that ends just before ours marks the start of that phase.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import psycopg

from tools.cluster import throwaway_cluster
from tools.project import connect_sqlite

VECTOR = "CASE WHEN i % 5 < 2 THEN '[0.2, 0.7, 0.1]' ELSE '[0.5, 0.1, 0.4]' END"
# What, the query after SELECT, and the share of the rows that it reads as {t}.
WORK = [
    ("sorting scores", "roc_auc(label, score) FROM {t}", 1),
    ("DeLong's paired test", "roc_auc_diff_pvalue(label, score, i) FROM {t}", 0.4),
    ("ranking a list", "ndcg(label, score) FROM {t}", 0.4),
    ("fitting a calibrator", "fit_calibrator(label, score, 'affine') FROM {t}", 0.2),
    ("fitting to vectors", f"multiclass_fit_calibrator(i % 3, {VECTOR}, 'affine') FROM {{t}}", 0.1),
    ("silhouette", "silhouette(label, '[' || i || ']') FROM {t} WHERE i <= 100000", 0.02),
    ("a plot", "plot_svg(summary, 'roc') FROM kept", 0),
    ("a report", "(SELECT n FROM kept, binary_report(summary, 0.5)) FROM one", 0),
    ("reweighting a summary", "(SELECT with_priors(summary, 0.1) IS NULL FROM kept) FROM one", 0),
    ("the bootstrap",
     "(SELECT estimate FROM kept, bootstrap_interval(smaller, 'roc_auc', 0.9)) FROM one", 0),
    ("searching for weak segments",
     "(SELECT count(*) FROM cells, weak_segments(cells.summary, 'roc_auc')) FROM one", 0),
    ("comparing segments",
     "(SELECT count(*) FROM cells, segment_report(summary, 'log_loss')) FROM one", 0),
    ("the bootstrap of clusters",
     "(SELECT estimate FROM cells, cluster_interval(summary, 'roc_auc', 0.9)) FROM one", 0),
    ("a clustered standard error", "mean_se(score, i) FROM {t}", 0.05),
    ("Kendall's tau", "kendall_tau(score, i) FROM {t}", 0.4),
]
# Seconds into the final phase.
DELAYS = [0.002, 0.08, 0.25]


@dataclass
class Host:
    name: str
    connection: Any
    cancel: Callable[[], None]
    final_phase: threading.Event


class Starter:
    def __init__(self, event: threading.Event) -> None:
        self.event = event

    def step(self, _: int) -> None:
        pass

    def finalize(self) -> int:
        self.event.set()
        return 0


def open_sqlite() -> Host:
    connection, event = connect_sqlite(), threading.Event()
    connection.create_aggregate("starter", 1, lambda: Starter(event))
    return Host("SQLite", connection, connection.interrupt, event)


def open_postgres(dsn: str) -> Host:
    connection, event = psycopg.connect(dsn, autocommit=True), threading.Event()
    connection.add_notice_handler(lambda _: event.set())
    connection.execute("""
        CREATE EXTENSION sqlmetrics;
        CREATE FUNCTION announce(int) RETURNS int LANGUAGE plpgsql
            AS $$ BEGIN RAISE NOTICE 'final phase'; RETURN 0; END $$;
        CREATE AGGREGATE starter(int)
            (STYPE = int, INITCOND = 0, SFUNC = int4larger, FINALFUNC = announce)""")
    return Host("PostgreSQL", connection, connection.cancel, event)


def latency(host: Host, query: str, delay: float) -> float | None:
    """Seconds from the cancel to the query's end. None if that came first."""
    ended, sent = threading.Event(), []

    def cancel_later() -> None:
        host.final_phase.wait()
        if not ended.wait(delay):
            sent.append(time.perf_counter())
            host.cancel()

    host.final_phase.clear()
    thread = threading.Thread(target=cancel_later)
    thread.start()
    try:
        host.connection.execute(query).fetchall()
    except (sqlite3.OperationalError, psycopg.errors.QueryCanceled):
        if not sent:
            raise
    finally:
        end = time.perf_counter()
        ended.set()
        host.final_phase.set()
        thread.join()
    return max(end - sent[0], 0) if sent else None


def measure_host(host: Host, rows: int) -> Iterator[tuple[str, str, float]]:
    host.connection.execute(f"""
        CREATE TEMP TABLE t AS
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows})
        SELECT i, i % 2 AS label,
               CAST(i AS bigint) * 1327217885 % 2147483647 / CAST(2147483647 AS float) AS score
        FROM n""")
    host.connection.execute("""
        CREATE TEMP TABLE kept AS
        SELECT 1 AS i, binary_summary(label, score) AS summary,
               (SELECT binary_summary(label, score) FROM (SELECT * FROM t LIMIT 900000) AS part)
               AS smaller
        FROM t""")
    host.connection.execute(f"""
        CREATE TEMP TABLE cells AS
        SELECT binary_summary_by(label, score, '{{"a": ' || (i % 7) || ', "b": ' || (i % 9) ||
                                 ', "c": "' || (i % 1999) || '"}}') AS summary
        FROM t WHERE i <= {rows // 2}""")
    host.connection.execute("CREATE TEMP TABLE one AS SELECT 1 AS i")
    for what, work, share in WORK:
        query = "SELECT starter(0) FILTER (WHERE i = 1), " + work.format(
            t=f"(SELECT * FROM t LIMIT {int(rows * share)}) AS part")
        worst = 0.0
        for delay in DELAYS:
            seconds = latency(host, query, delay)
            if seconds is None:
                break
            worst = max(worst, seconds)
        yield what, host.name, 1000 * worst


def measure(rows: int) -> list[tuple[str, str, float]]:
    """What, the host, and the worst milliseconds: 0 if the work ended before any cancel."""
    results = list(measure_host(open_sqlite(), rows))
    with throwaway_cluster({"temp_buffers": "1GB"}) as cluster:
        return [*results, *measure_host(open_postgres(cluster.dsn()), rows)]
