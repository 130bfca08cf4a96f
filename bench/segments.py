"""The search for weak segments beside the building of its summary, and segment_report."""

import statistics
from collections.abc import Iterable

from bench.floor import AUC, query
from bench.hosts import Host
from bench.measure import SECONDS_FOR_A_CONTENDER, Bench, check_agree

# Eight independent columns, as the digits of a number that follows from the row.
COLUMNS = {"a": "h % 2", "b": "h / 2 % 3", "c": "h / 6 % 4", "d": "h / 24 % 5", "e": "h / 120 % 6",
           "f": "h / 720 % 8", "g": "h / 5760 % 10", "month": "'m' || (h / 57600)"}
HASH = "CAST(g100k * 100 + g100 AS bigint) * 7919 % 691200"
# Each finding costs one more round of the search, so there are three to find.
WEAK = "a = 1 AND f = 2 OR c = 0 AND g = 3 OR d = 1 AND month = 'm5'"
Searches = list[tuple[str, str, float]]  # each metric, its parameters and its target
SEARCHES: dict[str, Searches] = {
    "binary": [("recall_score", ", 0.1", 1), ("log_loss", "", 1), ("roc_auc", "", 3)],
    "regression": [("mae", "", 1)]}


def rows_with_weak_segments(count: int) -> str:
    columns = ", ".join(f"{sql} AS {name}" for name, sql in COLUMNS.items())
    return f"""
        SELECT label, CASE WHEN {WEAK} THEN score + (1 - 2 * label) * score * (1 - score)
                           ELSE score END AS score, store, {", ".join(COLUMNS)}
        FROM (SELECT label, score, h % 25000 AS store, {columns}
              FROM (SELECT *, {HASH} AS h FROM t LIMIT {count}) AS hashed) AS split"""


def rows_with_many_findings(count: int) -> str:
    """A user has ten rows and one region. Each region has a weak shop, and two have weak ages."""
    return f"""
        SELECT label, CASE WHEN shop = 3 * region OR region = 3 AND age >= 61
                                OR region = 8 AND age < 33
                           THEN score / 4 + 0.2 * (1 - label) ELSE score END AS score,
               'r' || region AS region, shop, age, person
        FROM (SELECT label, score, i % {count // 10} AS person, i % {count // 10} % 12 AS region,
                     g100k % 40 AS shop, 20 + g100 % 50 AS age
              FROM (SELECT *, row_number() OVER () AS i FROM t LIMIT {count}) AS counted) AS s"""


def search(bench: Bench, host: Host, kind: str, columns: Iterable[str], searches: Searches,
           cluster: str = "") -> int:
    """Builds the summary and searches it by turns, timed by the processor's clock.
    Gives the fewest findings of any search.
    """
    to_json = "json_object" if host.name == "SQLite" else "json_build_object"
    pairs = ", ".join(f"'{name}', {name}" for name in [*columns, cluster] if name)
    function = "cluster_weak_segments" if cluster else "weak_segments"
    key = f"'{cluster}', " if cluster else ""
    ratios: dict[tuple[str, float], list[float]] = {}
    counts, buildings = [], list[float]()
    while len(buildings) < bench.runs and sum(buildings) < SECONDS_FOR_A_CONTENDER:
        buildings.append(host.cpu_seconds_for(f"""
            {host.make_table} cells AS
            SELECT {kind}_summary_by(label, score, {to_json}({pairs})) AS s FROM v"""))
        for metric, parameters, target in searches:
            searching = host.cpu_seconds_for(f"""
                {host.make_table} found AS
                SELECT segment FROM cells, {function}(s, {key}'{metric}'{parameters})""")
            name = f"`{function}` of `{metric}` ÷ building its summary"
            ratios.setdefault((name, target), []).append(searching / buildings[-1])
            found = sorted(host.rows("SELECT * FROM found"))
            if found != bench.results.setdefault(f"{bench.section}/{name}", found):
                raise SystemExit(f"The hosts find different weak segments of {metric}")
            counts.append(len(found))
            host.run("DROP TABLE found")
        host.run("DROP TABLE cells")
    for (name, target), each in ratios.items():
        bench.record(name, host.name, statistics.median(each), target)
    return min(counts)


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
                search(bench, host, kind, COLUMNS, SEARCHES[kind])
            report(bench, host)


def segments(bench: Bench) -> None:
    """Searching and comparing segments, on 500,000 rows

    The search runs over 8 independent columns of 2 to 12 values, with three weak segments in them.
    It and the building of its summary are compared by processor time.
    """
    measure(bench, bench.rows // 10, list(SEARCHES))


def segments_large(bench: Bench) -> None:
    """Searching and comparing segments, on 5M rows"""
    measure(bench, bench.rows, ["binary"])


def many_findings(bench: Bench) -> None:
    """Searching three columns with 14 weak segments, on 2M rows of 200,000 users

    The columns have 12, 40 and 50 values. With the user among its keys, the summary has an entry
    for nearly every row, and takes several times as long to build.
    """
    columns, rows = ["region", "shop", "age"], bench.rows * 2 // 5
    plain: Searches = [("recall_score", ", 0.05", 0.5), ("log_loss", "", 0.5), ("roc_auc", "", 1)]
    clustered: Searches = [(metric, parameters, 2) for metric, parameters, _ in plain]
    for host in bench.hosts:
        with host.table("v", rows_with_many_findings(rows)):
            fewest = min(search(bench, host, "binary", columns, plain),
                         search(bench, host, "binary", columns, clustered, cluster="person"))
        bench.record("(the fewest findings of those)", host.name, fewest, at_least=10)
