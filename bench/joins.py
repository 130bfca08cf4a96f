"""Table functions in joins, as people write them, against the most careful spelling."""

from bench.measure import Bench
from bench.windows import against_careful

RECALL = "SELECT sum(curve.tp / report.positives) FROM total"
CURVE, REPORT = "threshold_table(b) AS curve", "binary_report(b, 0.5) AS report"
SUPPORT = "SELECT sum(x.support * y.tp) FROM"


def summaries(rows: int, classes: int) -> str:
    return f"""SELECT binary_summary(label, score) AS b,
                      class_summary(i % {classes}, (i + label) % {classes}) AS c
               FROM (SELECT label, score, row_number() OVER () AS i FROM t LIMIT {rows}) AS part"""


def joins(bench: Bench) -> None:
    """Table functions in joins, on 10,000 rows: time / the careful spelling's"""
    rows = max(100, bench.rows // 500)
    classes = rows * 3 // 10
    for host in bench.hosts:
        with host.table("total", summaries(rows, classes)):
            careful = f"{RECALL} CROSS JOIN {REPORT} CROSS JOIN {CURVE}"
            for name, natural in {
                "`threshold_table(b), binary_report(b, 0.5)` ÷ the other order":
                    f"{RECALL}, {CURVE}, {REPORT}",
                "the same with `LEFT JOIN`, which fixes the order":
                    f"{RECALL}, {CURVE} LEFT JOIN {REPORT} ON true",
            }.items():
                against_careful(bench, host, name, natural, careful, 10)
            against_careful(
                bench, host, f"`class_report` joined to itself, {classes:,} classes ÷ a copy",
                f"{SUPPORT} total, class_report(c) x JOIN class_report(c) y USING (class)",
                f"""WITH r AS MATERIALIZED (SELECT r.* FROM total, class_report(c) AS r)
                    {SUPPORT} r AS x JOIN r AS y USING (class)""",
                10 if host.name == "PostgreSQL" else None)  # SQLite cannot index a function's rows
