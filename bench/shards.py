"""Pulling the rows from two shards, against merging summaries."""

import math
import select
import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg

from tools.shards import LOOPBACK, Sharded, report_statements, run_psql, sharded_servers

RUNS = 5
SETTING, EXACT_REPORT = report_statements()
PULL, EXACT, COARSE = "pull the rows", "exact summaries", "coarse_score summaries, 3 digits"

# Ten regions that all span both shards; 5% positive; distinct scores over three decades.
FILL_SHARD = """
DO $$ BEGIN PERFORM setseed({shard} / 10.0); END $$;
INSERT INTO predictions
SELECT {shard}, 'region ' || i % 10, label, 1 / (1 + exp(7 - 3 * label::int - 7 * random()))
FROM (SELECT i, random() < 0.05 AS label FROM generate_series(1, {rows}) AS i) AS drawn;
VACUUM ANALYZE predictions;
"""
COARSE_VIEW = """
CREATE VIEW coarse_summaries AS
SELECT shard, region, binary_summary(label, coarse_score(score, 3)) AS summary
FROM predictions GROUP BY shard, region;
"""
# The same report; without the recipe's setting, the coordinator builds the summaries.
METHODS = {
    PULL: ("RESET enable_partitionwise_aggregate", EXACT_REPORT),
    EXACT: (SETTING, EXACT_REPORT),
    COARSE: (SETTING, EXACT_REPORT.replace("shard_summaries", "coarse_summaries")),
}
TIE_BOUNDS = """
SELECT summary_metric(merge_summaries(summary), 'roc_auc_tie_bound')
FROM coarse_summaries GROUP BY ROLLUP (region) ORDER BY region NULLS LAST
"""

Rows = list[tuple[Any, ...]]


def query(servers: Sharded, setting: str, sql: str) -> tuple[Rows, float]:
    with psycopg.connect(servers.coordinator.dsn(), autocommit=True) as connection:
        connection.execute(setting)
        start = time.perf_counter()
        return connection.execute(sql).fetchall(), time.perf_counter() - start


def point_at(servers: Sharded, shard: int, port: object) -> None:
    run_psql(servers.coordinator, f"ALTER SERVER shard_{shard} OPTIONS (SET port '{port}');")


def relay(listener: socket.socket, port: int) -> int:
    """Carries one connection to a shard, and counts its bytes in both directions."""
    moved = 0
    listener.settimeout(600)
    with listener, listener.accept()[0] as near, socket.create_connection((LOOPBACK, port)) as far:
        while True:
            for source in select.select([near, far], [], [])[0]:
                data = source.recv(1 << 20)
                if not data:
                    return moved
                (far if source is near else near).sendall(data)
                moved += len(data)


def bytes_moved(servers: Sharded, method: str) -> int:
    """From a run of its own, since the relay takes time."""
    with ThreadPoolExecutor(len(servers.shards)) as pool:
        counts = []
        for number, shard in servers.shards.items():
            listener = socket.create_server((LOOPBACK, 0))
            point_at(servers, number, listener.getsockname()[1])
            counts.append(pool.submit(relay, listener, int(shard.port)))
        query(servers, *METHODS[method])
    for number, shard in servers.shards.items():
        point_at(servers, number, shard.port)
    return sum(count.result() for count in counts)


def check_agreement(reports: dict[str, Rows], tie_bounds: Rows) -> None:
    if reports[PULL] != reports[EXACT]:
        raise AssertionError(f"the exact reports differ: {reports[PULL]} and {reports[EXACT]}")
    for exact, coarse, [bound] in zip(reports[EXACT], reports[COARSE], tie_bounds, strict=True):
        (*_, auc, _, cost), (*_, coarse_auc, _, coarse_cost) = exact, coarse
        if abs(auc - coarse_auc) > bound + 1e-12 or not math.isclose(cost, coarse_cost):
            raise AssertionError(f"{coarse} is not within the tie bound {bound} of {exact}")


def measure(rows: int) -> list[tuple[str, float, int]]:
    """For each method: its name, its median seconds, and the bytes between the servers."""
    with sharded_servers() as servers:
        run_psql(servers.coordinator, COARSE_VIEW)
        for number, shard in servers.shards.items():
            run_psql(shard, FILL_SHARD.format(shard=number, rows=rows // len(servers.shards)))
            # The default of 100 rows a round trip would be unfair to pulling them.
            run_psql(servers.coordinator,
                     f"ALTER SERVER shard_{number} OPTIONS (fetch_size '10000');")
        runs = [{method: query(servers, *statements) for method, statements in METHODS.items()}
                for _ in range(RUNS)]
        check_agreement({method: report for method, (report, _) in runs[0].items()},
                        query(servers, SETTING, TIE_BOUNDS)[0])
        return [(method, statistics.median(run[method][1] for run in runs),
                 bytes_moved(servers, method)) for method in METHODS]
