"""The search for weak segments beside the building of its summary, and segment_report."""

from bench.floor import AUC, query
from bench.hosts import Host
from bench.measure import Bench, check_agree

# Eight independent columns, as the digits of a number that follows from the row.
COLUMNS = {"a": "h % 2", "b": "h / 2 % 3", "c": "h / 6 % 4", "d": "h / 24 % 5", "e": "h / 120 % 6",
           "f": "h / 720 % 8", "g": "h / 5760 % 10", "month": "'m' || (h / 57600)"}
HASH = "CAST(g100k * 100 + g100 AS bigint) * 7919 % 691200"
# Each finding costs one more round of the search, so there are three to find.
WEAK = "a = 1 AND f = 2 OR c = 0 AND g = 3 OR d = 1 AND month = 'm5'"
# By kind of summary: each metric, its parameters and its target.
SEARCHES = {"binary": [("recall_score", ", 0.1", 1), ("log_loss", "", 1), ("roc_auc", "", 3)],
            "regression": [("mae", "", 1)]}


def rows_with_weak_segments(count: int) -> str:
    columns = ", ".join(f"{sql} AS {name}" for name, sql in COLUMNS.items())
    return f"""
        SELECT label, CASE WHEN {WEAK} THEN score + (1 - 2 * label) * score * (1 - score)
                           ELSE score END AS score, store, {", ".join(COLUMNS)}
        FROM (SELECT label, score, h % 25000 AS store, {columns}
              FROM (SELECT *, {HASH} AS h FROM t LIMIT {count}) AS hashed) AS split"""


def search(bench: Bench, host: Host, kind: str) -> None:
    """Building takes seconds, so each side runs once, and is timed by the processor's clock."""
    function = "json_object" if host.name == "SQLite" else "json_build_object"
    pairs = ", ".join(f"'{name}', {name}" for name in COLUMNS)
    building = host.cpu_seconds_for(f"""
        {host.make_table} cells AS
        SELECT {kind}_summary_by(label, score, {function}({pairs})) AS s FROM v""")
    for metric, parameters, target in SEARCHES[kind]:
        searching = host.cpu_seconds_for(f"""
            {host.make_table} found AS
            SELECT segment FROM cells, weak_segments(s, '{metric}'{parameters})""")
        bench.record(f"`weak_segments` of `{metric}` ÷ building its summary", host.name,
                     searching / building, target)
        found = sorted(host.rows("SELECT * FROM found"))
        if found != bench.results.setdefault(f"{bench.section}/{metric}", found):
            raise SystemExit(f"The hosts find different weak segments of {metric}")
        host.run("DROP TABLE found")
    host.run("DROP TABLE cells")


def report(bench: Bench, host: Host) -> None:
    summary = "SELECT binary_summary_by(label, score, store) AS s FROM v"
    gaps = "SELECT sum(gap_upper) FROM {}, segment_report(s, 'roc_auc')"
    with host.table("stores", summary):
        timings = bench.race_queries(host, {"rows": query(AUC, table="v"),
                                            "stored": gaps.format("stores"),
                                            "built": gaps.format(f"({summary}) AS stores")})
    check_agree("segment_report", timings["stored"].result, timings["built"].result)
    bench.record("`segment_report` of `roc_auc`, 25,000 segments ÷ `roc_auc` on the rows",
                 host.name, timings["stored"].seconds / timings["rows"].seconds, 5)
    bench.record("the same, with building its summary", host.name,
                 timings["built"].seconds / timings["rows"].seconds)


def measure(bench: Bench, rows: int, kinds: list[str]) -> None:
    for host in bench.hosts:
        with host.table("v", rows_with_weak_segments(rows)):
            for kind in kinds:
                search(bench, host, kind)
            report(bench, host)


def segments(bench: Bench) -> None:
    """Searching and comparing segments, on 500,000 rows"""
    measure(bench, bench.rows // 10, list(SEARCHES))


def segments_large(bench: Bench) -> None:
    """Searching and comparing segments, on 5M rows"""
    measure(bench, bench.rows, ["binary"])
