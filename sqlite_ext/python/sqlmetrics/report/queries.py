"""Every number and picture of the report, each from a query that users can paste.

The rows are read into summaries, which are kept in temporary tables and serve all that follows.
Each statement builds one large state at a time, which bounds the memory.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any, NamedTuple

from .columns import Columns, Segments
from .request import Problem, Request, identifier, literal

Row = dict[str, Any]
MOST_SEGMENTS_SHOWN = 30
METRICS = """r.n, r.skipped, r.positives, r.positive_rate,
       r.roc_auc, r.roc_auc_lower, r.roc_auc_upper, r.average_precision,
       r.precision_score, r.precision_lower, r.precision_upper,
       r.recall_score, r.recall_lower, r.recall_upper, r.brier_score, r.log_loss"""


class Metric(NamedTuple):
    name: str
    bounds: str
    parameters: str = ""


# What is searched for weak segments, and drawn by segment.
BY_SEGMENT = {"roc_auc": Metric("AUC", "roc_auc_lower, roc_auc_upper"),
              "recall_score": Metric("recall", "recall_lower, recall_upper", ", m.threshold")}


@dataclass
class Report:
    title: str
    request: Request
    notes: list[str] = field(default_factory=list)
    overall: list[Row] = field(default_factory=list)
    segments: list[Row] = field(default_factory=list)
    weak_segments: list[Row] = field(default_factory=list)
    comparisons: list[Row] = field(default_factory=list)
    gains: list[Row] = field(default_factory=list)
    pictures: list[Row] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)


def make_report(connection: sqlite3.Connection, table: str, title: str, request: Request,
                pictures: bool, announce: Callable[[str], None] = lambda step: None) -> Report:
    """`table` is SQL. Leaves the connection as it was, whatever happens."""
    columns = Columns(connection, table, request)
    connection.execute("BEGIN")
    try:
        queries = Queries(connection, Report(title, request, columns.notes), announce)
        announce("Looking at the columns")
        threshold = columns.threshold()
        try:
            columns.check_positive()
            columns.check_scores(columns.misread_mark)
            by = [columns.segments(column) for column in request.by]
            queries.read_rows(columns, by)
            queries.summarize(threshold)
        except sqlite3.OperationalError as error:
            if str(error) != "interrupted":
                columns.explain_failure()
            raise
        queries.measure(by)
        if by:
            queries.find_weak_segments()
        queries.compare()
        queries.tabulate_gains()
        if pictures:
            queries.draw()
        return queries.report
    finally:
        connection.rollback()


def for_postgres(statements: Sequence[str], table: str) -> list[str]:
    """The same statements for a server's own table. Only two words differ."""
    view, *others = statements
    return [view.rpartition("\nFROM ")[0] + f"\nFROM {table};",
            *(sql.replace("\n  json_object(", "\n  json_build_object(") for sql in others)]


class Queries:
    def __init__(self, connection: sqlite3.Connection, report: Report,
                 announce: Callable[[str], None]) -> None:
        self.connection, self.report, self.announce = connection, report, announce
        self.label = identifier(report.request.label)
        self.scores = report.request.scores
        self.heading = ""

    def step(self, heading: str) -> None:
        self.announce(heading)
        self.heading = f"-- {heading}\n"

    def run(self, template: str, **parts: object) -> list[Row]:
        sql = dedent(template).strip().format(label=self.label, metrics=METRICS, **parts)
        self.report.statements.append(f"{self.heading}{sql};")
        self.heading = ""
        cursor = self.connection.execute(sql)
        names = [column[0] for column in cursor.description or []]
        return [dict(zip(names, row)) for row in cursor]

    def read_rows(self, columns: Columns, by: Sequence[Segments]) -> None:
        self.step("Reading cells as labels, numbers and segments")
        values = {columns.request.label: columns.label(),
                  **{segments.column: segments.value for segments in by},
                  **{score: columns.number(score) for score in self.scores}}
        self.run("""
            CREATE TEMP VIEW report_rows AS
            SELECT {values}
            FROM {table}""", table=columns.table, values=",\n       ".join(
            f"{value} AS {identifier(name)}" for name, value in values.items()))

    def summarize(self, threshold: str | None) -> None:
        self.step("Summarizing each score, with its threshold")
        for place, score in enumerate(self.scores):
            self.run("""
                {into}
                SELECT {name} AS model, {threshold} AS threshold, summary
                FROM (SELECT binary_summary({label}, {score}) AS summary FROM report_rows) AS g""",
                     into=into("report_models", place), name=literal(score),
                     score=identifier(score),
                     threshold=threshold or "summary_metric(summary, 'max_fbeta_threshold', 1)")

    def measure(self, by: Sequence[Segments]) -> None:
        self.step("Measuring all rows")
        self.run("""
            CREATE TEMP TABLE report_overall AS
            SELECT m.model, m.threshold, {metrics}
            FROM report_models AS m, binary_report(m.summary, m.threshold) AS r""")
        self.report.overall = self.run("SELECT * FROM report_overall")
        if not self.report.overall:
            raise Problem("There are no rows below the header.")
        for row in self.report.overall:
            if not row["n"]:
                raise Problem(f"No row has both a label in {self.report.request.label!r} and a "
                              f"score in {row['model']!r}.")
            if row["roc_auc_upper"] is not None and row["roc_auc_upper"] < 0.5:
                self.report.notes.append(f"{row['model']!r} is higher for negatives than for "
                                         "positives. Is the other label the positive one?")
        if not by:
            return
        self.step("Measuring each segment")
        for place, (score, segments) in enumerate((s, b) for s in self.scores for b in by):
            self.run("""
                {into}
                SELECT m.model, {column} AS by_column, {name} AS segment,
                       {metrics}
                FROM (SELECT binary_summary_by({label}, {score}, {key}) AS summary
                      FROM report_rows) AS g
                     CROSS JOIN (SELECT model, threshold FROM report_models
                                 WHERE model = {model}) AS m
                     CROSS JOIN summary_segments(g.summary) AS s
                     CROSS JOIN binary_report(s.summary, m.threshold) AS r""",
                     into=into("report_segments", place), column=literal(segments.column),
                     name=segments.name, key=segments.key, score=identifier(score),
                     model=literal(score))
        self.report.segments = self.run("SELECT * FROM report_segments")

    def find_weak_segments(self) -> None:
        self.step("Searching for weak segments")
        members = ", ".join(f"{literal(column)}, {identifier(column)}"
                            for column in self.report.request.by)
        for place, score in enumerate(self.scores):
            self.run("""
                {into}
                SELECT {model} AS model, binary_summary_by({label}, {score},
                  json_object({members})) AS summary
                FROM report_rows""", into=into("report_cells", place), model=literal(score),
                     score=identifier(score), members=members)
        for metric, (_, _, parameters) in BY_SEGMENT.items():
            self.report.weak_segments += self.run("""
                SELECT m.model, '{metric}' AS metric, w.segment, w.n, w.value, w.rest, w.p_value
                FROM report_overall AS m CROSS JOIN report_cells AS c
                     CROSS JOIN weak_segments(c.summary, '{metric}'{parameters}) AS w
                WHERE c.model = m.model""", metric=metric, parameters=parameters)

    def compare(self) -> None:
        first, *others = self.scores
        for score in others:
            self.step("Comparing scores on the same rows")
            pair = f"{self.label}, {identifier(score)}, {identifier(first)}"
            self.report.comparisons += self.run("""
                SELECT {model} AS model, {baseline} AS baseline,
                       (SELECT roc_auc_diff({pair}) FROM report_rows) AS roc_auc_diff,
                       (SELECT roc_auc_diff_lower({pair}) FROM report_rows) AS lower_bound,
                       (SELECT roc_auc_diff_upper({pair}) FROM report_rows) AS upper_bound,
                       (SELECT roc_auc_diff_pvalue({pair}) FROM report_rows) AS p_value
                """, model=literal(score), baseline=literal(first), pair=pair)

    def tabulate_gains(self) -> None:
        self.step("Tabulating gains")
        self.report.gains = self.run("""
            SELECT m.model, g.bin, g.min_score, g.n, g.positives, g.positive_rate, g.lift,
                   g.cumulative_alert_rate, g.cumulative_recall, g.cumulative_lift
            FROM report_models AS m, gains_table(m.summary) AS g""")

    def draw(self) -> None:
        self.step("Drawing")
        for kind in ("roc", "precision_recall", "calibration"):
            self.report.pictures += self.run("""
                SELECT '{kind}' AS kind, plot_svg(summary, '{kind}', model) AS svg
                FROM report_models{where}""", kind=kind, where=(
                "\nWHERE model IN (SELECT model FROM report_overall WHERE brier_score IS NOT NULL)"
                if kind == "calibration" else ""))
        for score in self.scores:
            for column in self.report.request.by:
                for metric in BY_SEGMENT:
                    self.draw_intervals(score, column, metric)

    def draw_intervals(self, score: str, column: str, metric: str) -> None:
        name, bounds, _ = BY_SEGMENT[metric]
        self.report.pictures += self.run("""
            SELECT '{metric}' AS kind, {model} AS model, {column} AS by_column,
                   replace(plot_intervals(coalesce(segment, '(missing)'), {metric}, {bounds},
                             (SELECT {metric} FROM report_overall WHERE model = {model})),
                           'Values and their intervals', 'Each segment''s {name}') AS svg
            FROM (SELECT * FROM report_segments WHERE model = {model} AND by_column = {column}
                  ORDER BY n DESC LIMIT {most}) AS largest
            """, metric=metric, name=name, bounds=bounds, model=literal(score),
                                         column=literal(column), most=MOST_SEGMENTS_SHOWN)


def into(table: str, place: int) -> str:
    return f"INSERT INTO {table}" if place else f"CREATE TEMP TABLE {table} AS"
