"""A report's results as tables of text, each with a sentence on how to read it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from operator import itemgetter

from .queries import BY_SEGMENT, MOST_SEGMENTS_SHOWN, Report, Row

METRIC_HEADERS = ["Rows", "Skipped", "Positives", "AUC", "95% interval", "AP", "Precision",
                  "Recall"]
HOW_TO_READ_METRICS = (
    "AUC is the chance that a positive outscores a negative: 0.5 is guessing. Precision is the "
    "share of flagged rows that are positive, and recall the share of positives that are flagged. "
    "AP averages the precision over all recalls. Skipped rows lack a label or a score.")


@dataclass
class Grid:
    """The first column names the row. Rows come in groups, which may have a heading."""

    title: str
    lead: str
    headers: Sequence[str] = ()
    groups: list[tuple[str, list[list[str]]]] = field(default_factory=list)


def printable(text: str) -> str:
    """With control characters spelled out, since a terminal would obey them."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda control: repr(control[0])[1:-1], text)


def count(value: float) -> str:
    return f"{value:,.0f}"


def decimals(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.3f}"


def interval(lower: float | None, upper: float | None) -> str:
    return "n/a" if lower is None else f"{lower:.3f} to {upper:.3f}"


def p_value(value: float | None) -> str:
    return "n/a" if value is None else "< 0.001" if value < 0.001 else f"{value:.3f}"


def of_model(rows: Sequence[Row], model: str) -> list[Row]:
    return [row for row in rows if row["model"] == model]


def metric_cells(name: str | None, row: Row) -> list[str]:
    return ["(missing)" if name is None else printable(name), count(row["n"]),
            count(row["skipped"]), count(row["positives"]), decimals(row["roc_auc"]),
            interval(row["roc_auc_lower"], row["roc_auc_upper"]),
            decimals(row["average_precision"]), decimals(row["precision_score"]),
            decimals(row["recall_score"])]


def about_threshold(report: Report, overall: Row) -> str:
    if overall["threshold"] is None:
        return "No row is positive, so no threshold could be chosen."
    flagged = f"Rows are flagged at a score of {overall['threshold']!r} or more"
    if report.request.threshold is not None:
        return f"{flagged}."
    return (f"{flagged}. No threshold was given, so this is the one with the best F1 on these "
            "same rows, which flatters precision and recall.")


def headline(overall: Row) -> list[tuple[str, str, str]]:
    """Each figure's name, its value, and a remark."""
    def with_interval(name: str, metric: str, prefix: str) -> tuple[str, str, str]:
        return (name, decimals(overall[metric]),
                interval(overall[f"{prefix}_lower"], overall[f"{prefix}_upper"]))

    return [("Rows", count(overall["n"]), f"{count(overall['skipped'])} skipped"),
            ("Positives", count(overall["positives"]),
             f"{overall['positive_rate'] * 100:.3g}% of rows"),
            with_interval("AUC", "roc_auc", "roc_auc"),
            ("Average precision", decimals(overall["average_precision"]),
             f"{decimals(overall['positive_rate'])} is guessing"),
            with_interval("Precision", "precision_score", "precision"),
            with_interval("Recall", "recall_score", "recall")]


def metrics(report: Report, overall: Row) -> Grid:
    grid = Grid(f"{printable(overall['model'])} against {printable(report.request.label)}",
                about_threshold(report, overall), ["Segment", *METRIC_HEADERS],
                [("", [metric_cells("All rows", overall)])])
    for column in report.request.by:
        rows = [row for row in of_model(report.segments, overall["model"])
                if row["by_column"] == column]
        largest = nlargest(MOST_SEGMENTS_SHOWN, rows, itemgetter("n"))
        shown = [row for row in rows if row in largest]
        cut = f", the largest {len(shown)} of {len(rows):,}" if len(shown) < len(rows) else ""
        grid.groups.append((f"By {printable(column)}{cut}",
                            [metric_cells(row["segment"], row) for row in shown]))
    return grid


def weak_segments(report: Report) -> Grid:
    if not report.weak_segments:
        return Grid("Weak segments", "No segment has a lower AUC or recall than the other rows by "
                    "more than chance explains. One with few positives may still be weak.")
    grid = Grid("Weak segments", "Here the model does worse than on the other rows, by more than "
                "chance explains. Each p-value allows for the whole search of its metric.",
                ["Where", "Rows", "Here", "Elsewhere", "p-value"])
    for model in report.request.scores:
        for metric, (name, _, _) in BY_SEGMENT.items():
            if rows := [[printable(row["segment"]), count(row["n"]), decimals(row["value"]),
                         decimals(row["rest"]), p_value(row["p_value"])]
                        for row in of_model(report.weak_segments, model)
                        if row["metric"] == metric]:
                grid.groups.append((f"Low {name} of {printable(model)}", rows))
    return grid


def comparisons(report: Report) -> Grid:
    return Grid("Paired test", "DeLong's test, on the rows that have both scores. An interval "
                "that leaves out 0 is a difference that chance does not explain.",
                ["Scores", "AUC difference", "95% interval", "p-value"],
                [("", [[printable(f"{row['model']} minus {row['baseline']}"),
                        decimals(row["roc_auc_diff"]),
                        interval(row["lower_bound"], row["upper_bound"]), p_value(row["p_value"])]
                       for row in report.comparisons])])


def about_calibration(overall: Row) -> str:
    if overall["brier_score"] is None:
        return (f"{overall['model']!r} has values outside 0 to 1, so it is no probability and has "
                "no calibration.")
    return (f"{overall['model']!r} has a Brier score of {decimals(overall['brier_score'])} and a "
            f"log loss of {decimals(overall['log_loss'])}; lower is better.")


def gains(report: Report, model: str) -> Grid:
    def cells(row: Row) -> list[str]:
        defined = row["cumulative_lift"] is not None
        return [f"{row['cumulative_alert_rate']:.0%}", f"{row['min_score']:.6g}",
                f"{row['cumulative_recall']:.0%}" if defined else "n/a",
                f"{row['cumulative_lift']:.2f}" if defined else "n/a"]

    return Grid("Gains", "Flagging the top share of rows, down to that score, catches this share "
                "of the positives. Lift is how many times more that is than by guessing.",
                ["Top", "Down to", "Caught", "Lift"],
                [(printable(model), [cells(row) for row in of_model(report.gains, model)])])
