"""The drift functions: from rows beside roc_auc, and from stored summaries."""

from bench.floor import AUC, NOISE, query, ratios
from bench.hosts import SQLite
from bench.measure import Bench, check_agree

TWO_COLUMNS = f"""SELECT label, score, score * (1 + CAST({NOISE} AS double precision) / 2000)
                  AS later FROM t"""
FROM_ROWS = query("psi(value_summary(score), value_summary(later))", table="v")
STORE = "SELECT value_summary(score) AS a, value_summary(later) AS b FROM v"
FROM_STORED = {"psi": "SELECT psi(a, b) FROM stored",
               "ks_distance": "SELECT ks_distance(a, b) FROM stored",
               "drift_report": "SELECT d.psi FROM stored, drift_report(a, b) AS d"}


def drift(bench: Bench) -> None:
    """Drift

    Two columns of 5M distinct numbers. Memory is SQLite's heap, against that of a query which only
    reads the two summaries. In SQLite a table function keeps a copy of its arguments.
    """
    for host in bench.hosts:
        with host.table("v", TWO_COLUMNS), host.table("stored", STORE):
            check_agree("psi", *map(host.value, [FROM_ROWS, FROM_STORED["psi"]]))
            ratios(bench, host, query(AUC, table="v"), {
                "`psi` of two `value_summary`s of the rows": (FROM_ROWS, 3),
                **{f"`{name}` of stored summaries": (sql, None)
                   for name, sql in FROM_STORED.items()}}, ": time ÷ `roc_auc`")
            if isinstance(host, SQLite) and (read := host.peak_bytes("SELECT a = b FROM stored")):
                for name, sql in FROM_STORED.items():
                    copies = 2 if name == "drift_report" else 1  # a table keeps its arguments
                    bench.record(f"`{name}` of stored summaries: peak memory ÷ reading them",
                                 host.name, host.peak_bytes(sql) / read, copies + 0.01)
