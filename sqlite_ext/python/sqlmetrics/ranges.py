"""Cuts numbers and dates into ranges of about equal size.

The values are never rounded: a cut is a short constant that lies between two neighbouring values.
The rule is that of weak_segments' first pass, so that a table and a finding mostly agree.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .columns import MOST_VALUES_UNCUT, Holds
from .names import literal
from .run import Runner

RANGES = 5
MOST_STEPS = 10_000  # the most bins that gains_table gives
LONGEST_CASE = 12


class Step(NamedTuple):
    """One value, or in a large table a few neighbouring ones, and its number of rows."""

    low: Any
    high: Any
    rows: float


@dataclass(frozen=True)
class Segments:
    """How the rows are divided. `key` is SQL that gives a class, in the segments' order."""

    key: str
    names: Sequence[str] = ()  # of the keys 0, 1 and so on, unless the keys are names themselves

    def name(self, key_as_text: str) -> str:
        whens = (f"WHEN '{key}' THEN {literal(name)}" for key, name in enumerate(self.names))
        return f"CASE {key_as_text} {' '.join(whens)} END" if self.names else key_as_text


def steps_of(run: Runner, rows: str, cell: str, holds: Holds) -> list[Step]:
    """The column's distribution, lowest first."""
    if holds is Holds.DATES:
        for length in (len("2025-04-18"), len("2025-04-18T09:30"), 40):
            days = run.fetch(f"SELECT substr({cell}, 1, {length}) AS day, count(*) AS n "
                             f"FROM {rows} WHERE {cell} IS NOT NULL GROUP BY 1 ORDER BY 1")
            if len(days) > MOST_VALUES_UNCUT:
                break
        return [Step(row["day"], row["day"], row["n"]) for row in days]
    # Negated, so that a column of mostly zeros keeps them apart from its least other values.
    return [Step(*row.values()) for row in run.fetch(
        f"SELECT -max_score, -min_score, n FROM gains_table("
        f"(SELECT binary_summary(1, -{cell}) FROM {rows}), {MOST_STEPS})")]


def as_typed(number: float) -> str:
    return repr(number + 0.0).removesuffix(".0")


def cut_between(low: Any, high: Any) -> str:
    """As SQL: a date or whole number above, or else the shortest decimal in the middle half."""
    if isinstance(high, str):
        return literal(high)
    if low % 1 == 0 and high % 1 == 0:
        return as_typed(high)
    if math.isinf(low) or math.isinf(high):
        reach = 2 * min(abs(low), abs(high), 1e307) + 2
        low, high = max(low, -reach), min(high, reach)
    middle, reach = low / 2 + high / 2, high / 4 - low / 4
    roundings = (0.0, *(float(f"{middle:.{digits}e}") for digits in range(16)))
    return as_typed(next((cut for cut in roundings if abs(cut - middle) <= reach and cut > low),
                         high))


def quantile_cuts(steps: Sequence[Step], ranges: int = RANGES) -> list[str]:
    """A quantile ends its range. A value that is several quantiles is a range by itself."""
    total = sum(step.rows for step in steps)
    cuts, rows, reached, after_quantile = [], 0.0, 0, False
    for place, step in enumerate(steps):
        rows += step.rows
        quantiles = min(int(rows * ranges // total), ranges - 1) - reached
        if place and (after_quantile or quantiles > 1):
            cuts.append(cut_between(steps[place - 1].high, step.low))
        reached, after_quantile = reached + quantiles, quantiles > 0
    return cuts


def fine_cuts(steps: Sequence[Step], ranges: int) -> list[str]:
    """After every so many steps, and on both sides of a frequent value, such as the code -999."""
    frequent = sum(step.rows for step in steps) / ranges
    stride = math.ceil(len(steps) / ranges)
    return [cut_between(low.high, high.low)
            for place, (low, high) in enumerate(zip(steps, steps[1:]), 1)
            if place % stride == 0 or max(low.rows, high.rows) > frequent]


def range_number(cell: str, cuts: Sequence[str], first: int = 0) -> str:
    """SQL for the number of the cell's range, or NULL. Among many cuts it is a binary search."""
    if len(cuts) > LONGEST_CASE:
        half = len(cuts) // 2
        return (f"CASE WHEN {cell} < {cuts[half]} THEN {range_number(cell, cuts[:half], first)}\n"
                f"ELSE {range_number(cell, cuts[half + 1:], first + half + 1)} END")
    whens = "".join(f"WHEN {cell} < {cut} THEN {key} " for key, cut in enumerate(cuts, first))
    return f"CASE {whens}WHEN {cell} IS NOT NULL THEN {first + len(cuts)} END"


def ranges_of(cell: str, cuts: Sequence[str]) -> Segments:
    ends = [cut.strip("'") for cut in cuts]
    names = [f"< {ends[0]}", *(f"{low} to < {high}" for low, high in zip(ends, ends[1:])),
             f">= {ends[-1]}"] if cuts else ["any"]
    return Segments(range_number(cell, cuts), names)


def segments_of(run: Runner, rows: str, cell: str, steps: Sequence[Step]) -> Segments:
    """Each of a few values, or ranges of many."""
    if len(steps) <= MOST_VALUES_UNCUT:
        values = sorted(run.values(f"SELECT DISTINCT {cell} FROM {rows} WHERE {cell} IS NOT NULL "
                                   f"LIMIT {MOST_VALUES_UNCUT + 1}"))
        if 0 < len(values) <= MOST_VALUES_UNCUT:
            return Segments(range_number(cell, list(map(cut_between, values, values[1:]))),
                            [each if isinstance(each, str) else as_typed(each) for each in values])
    return ranges_of(cell, quantile_cuts(steps))
