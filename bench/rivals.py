"""The other ways to get the same numbers, each with the quickest query that we found for it."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from bench.floor import AUC, FLOOR, by_summary, query
from bench.hosts import Host, Postgres
from bench.measure import Bench, check_agree
from bench.peers import WINDOW_QUERIES
from tools.project import connect_sqlite


def in_python(host: Host, group: str) -> float:
    """Fetches the rows, and sums scikit-learn's AUC over the groups that have both classes."""
    rows = host.fetch(["label", "score", group] if group else ["label", "score"])
    parts = [rows]
    if group:
        rows = rows[np.argsort(rows[group])]
        parts = np.split(rows, np.flatnonzero(np.diff(rows[group])) + 1)
    return float(sum(roc_auc_score(part["label"] == 1, part["score"].astype(float))
                     for part in parts if np.ptp(part["label"])))


def alternatives(bench: Bench) -> None:
    """Times faster than the alternatives, for `roc_auc`

    Each alternative is right with ties, and the quickest query that we know is counted. scikit-
    learn gets PostgreSQL's rows by binary `COPY`. With 100,000 groups, ours is `binary_summary_by`
    in SQLite and `GROUP BY` in PostgreSQL.
    """
    for host in bench.hosts:
        timings = bench.race({"ours": partial(host.value, query(AUC)),
                              "python": partial(in_python, host, ""),
                              **{sql: partial(host.value, sql) for sql in WINDOW_QUERIES}})
        check_agree("the AUC", *(timing.result for timing in timings.values()))
        ours = timings["ours"].seconds
        bench.record("window-function SQL", host.name,
                     min(timings[sql].seconds for sql in WINDOW_QUERIES) / ours, at_least=12)
        bench.record("fetching the rows for scikit-learn", host.name,
                     timings["python"].seconds / ours, at_least=7)

        # In SQLite, GROUP BY's own sort would be most of our time.
        grouped = by_summary("g100k") if host.name == "SQLite" else query(AUC, "g100k")
        timings = bench.race({"ours": partial(host.value, grouped),
                              "python": partial(in_python, host, "g100k")})
        check_agree("the AUCs", *(timing.result for timing in timings.values()))
        bench.record("fetching the rows for scikit-learn, 100,000 groups", host.name,
                     timings["python"].seconds / timings["ours"].seconds, at_least=50)


@contextmanager
def peer_process(**arrays: object) -> Iterator[dict[str, Callable[[], float]]]:
    """The contenders of bench/peers.py, in the Python that PEER_PYTHON names, on one thread."""
    one_thread = {f"{name}_THREADS": "1" for name in ("OMP_NUM", "OPENBLAS_NUM", "POLARS_MAX")}
    with tempfile.TemporaryDirectory() as folder:
        np.savez(f"{folder}/data.npz", **{name: np.asarray(x) for name, x in arrays.items()})
        with subprocess.Popen([os.environ.get("PEER_PYTHON", sys.executable),
                               Path(__file__).with_name("peers.py"), f"{folder}/data.npz"],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                              env={**os.environ, **one_thread}) as process:
            def ask(name: str) -> str:
                assert process.stdin and process.stdout
                print(name, file=process.stdin, flush=True)
                return process.stdout.readline()

            def contender(name: str) -> float:
                return float(ask(name))

            yield {name: partial(contender, name) for name in json.loads(ask("?"))}


def against_peers(bench: Bench, contenders: dict[str, Callable[[], float]], peer: str, sql: str,
                  name: str, at_least: float | None) -> None:
    theirs = {key: run for key, run in contenders.items() if key.startswith(peer + ":")}
    if not theirs:
        print(f"  skipped {name}: install it, or set PEER_PYTHON to a Python that has it")
        return
    ours = {host.name: partial(host.value, sql) for host in bench.hosts}
    timings = bench.race({**ours, **theirs})
    check_agree(name, *(timing.result for timing in timings.values()))
    best = min(timings[key].seconds for key in theirs)
    for host in bench.hosts:
        bench.record(name, host.name, best / timings[host.name].seconds, at_least=at_least)


@contextmanager
def within_reach(host: Host) -> Iterator[tuple[str, Callable[[str], float]]]:
    """An address at which another process finds the table t, and our way to query it there."""
    if isinstance(host, Postgres):
        yield host.dsn, host.value
        return
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/rows.db"
        host.connection.execute("VACUUM INTO ?", [path])
        with closing(connect_sqlite(path)) as file:
            yield path, lambda sql: float(file.execute(sql).fetchone()[0])


def fetched(bench: Bench) -> None:
    """Times faster than Polars, when it has to fetch the rows through ADBC

    Both sides read the same table on one thread. For SQLite it is a file in the system's cache.
    With groups, ours is `binary_summary_by`. The floor's own lead is about the most that an
    aggregate can have.
    """
    races = {"no groups": (query(AUC), 2.5), "100,000 groups": (by_summary("g100k"), 1.75)}
    for host in bench.hosts:
        with (within_reach(host) as (address, ours),
              peer_process(host=host.name.lower(), address=address) as theirs):
            if not theirs:
                print(f"  skipped {host.name}: set PEER_PYTHON to a Python with Polars and ADBC")
            for grouping, polars in theirs.items():
                sql, target = races[grouping]
                timings = bench.race({"ours": partial(ours, sql), "Polars": polars})
                check_agree("the AUC", *(timing.result for timing in timings.values()))
                bench.record(f"ADBC and Polars, {grouping}", host.name,
                             timings["Polars"].seconds / timings["ours"].seconds, at_least=target)
            if theirs:
                timings = bench.race({"floor": partial(ours, query(FLOOR)),
                                      "Polars": theirs["no groups"]})
                bench.record("the same for the floor, with no groups", host.name,
                             timings["Polars"].seconds / timings["floor"].seconds)


def peers(bench: Bench) -> None:
    """Times faster than other engines, on one thread, with the data already in their memory

    Below 1, they are faster.
    """
    rng = np.random.default_rng(0)
    cluster = rng.integers(0, 8, bench.rows // 250)
    points = rng.normal(cluster[:, None] / 4, 1, (len(cluster), 32))
    for host in bench.hosts:
        host.run("CREATE TABLE points (cluster integer, point text)")
        host.run("INSERT INTO points VALUES " + ", ".join(
            f"({c}, '{point}')" for c, point in zip(cluster, points.tolist())))

    with peer_process(cluster=cluster, points=points) as contenders:
        against_peers(bench, contenders, "scikit-learn",
                      "SELECT silhouette(cluster, point) FROM points",
                      "scikit-learn: `silhouette` of 20,000 points in 32 dimensions", 1)

    label, score = bench.columns["label"], bench.columns["score"]
    with peer_process(label=label, score=score) as contenders:
        for peer in ("DuckDB", "Polars"):
            against_peers(bench, contenders, peer, query(AUC), f"{peer}: AUC", None)
    with peer_process(label=label, score=score.round(3)) as contenders, ExitStack() as tables:
        for host in bench.hosts:
            tables.enter_context(
                host.table("v", "SELECT label, round(score * 1000) / 1000 AS score FROM t"))
        for peer in ("DuckDB", "Polars"):
            against_peers(bench, contenders, peer, query(AUC, table="v"),
                          f"{peer}: AUC, scores of three decimals", None)
