"""Timing, and the figures that come of it."""

import math
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bench.hosts import Columns, Host

SECONDS_FOR_A_CONTENDER = 12  # one that has used these up is not run again


@dataclass
class Figure:
    section: str
    name: str
    host: str
    value: float
    at_most: float | None = None
    at_least: float | None = None

    @property
    def target(self) -> str:
        if self.at_most is not None:
            return f"≤ {self.at_most:g}"
        return "" if self.at_least is None else f"≥ {self.at_least:g}"

    @property
    def missed(self) -> bool:
        return not (self.at_least or 0) <= round(self.value, 2) <= (self.at_most or math.inf)

    @property
    def shown(self) -> str:
        return f"{self.value:,.{2 if self.value < 10 else 1 if self.value < 100 else 0}f}"


@dataclass
class Timing:
    seconds: float
    result: Any


def check_agree(name: str, *results: Any) -> None:
    if not all(a == results[0] or math.isclose(a, results[0], rel_tol=1e-7) for a in results):
        raise SystemExit(f"The contenders for {name} disagree: {results}")


@dataclass
class Bench:
    columns: Columns
    hosts: list[Host]
    runs: int
    section: str = ""
    figures: list[Figure] = field(default_factory=list)
    results: dict[str, Any] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return len(self.columns["label"])

    def race(self, contenders: Mapping[str, Callable[[], Any]]) -> dict[str, Timing]:
        """The first contender is the yardstick, and runs before and after each of the others.

        A shared machine can halve its speed for seconds at a time. So a contender's time is the
        yardstick's median, times the median of its ratios to the yardstick's runs beside it.
        """
        seconds: dict[str, list[float]] = {name: [] for name in contenders}
        results = {}

        def timed(name: str) -> float:
            start = time.perf_counter()
            results[name] = contenders[name]()
            seconds[name].append(time.perf_counter() - start)
            return seconds[name][-1]

        yardstick, *others = contenders
        ratios: dict[str, list[float]] = {yardstick: [1], **{name: [] for name in others}}
        before = timed(yardstick)
        for name in others * self.runs:
            if sum(seconds[name]) < SECONDS_FOR_A_CONTENDER:
                taken, after = timed(name), timed(yardstick)
                ratios[name].append(2 * taken / (before + after))
                before = after
        unit = statistics.median(seconds[yardstick])
        return {name: Timing(unit * statistics.median(ratios[name]), results[name])
                for name in contenders}

    def race_queries(self, host: Host, queries: Mapping[str, str]) -> dict[str, Timing]:
        """Each query gives one number, which must be the same on both hosts."""
        timings = self.race({name: partial(host.value, sql) for name, sql in queries.items()})
        for name, sql in queries.items():
            earlier = self.results.setdefault(f"{self.section}/{name}/{sql}", timings[name].result)
            check_agree(sql, earlier, timings[name].result)
        return timings

    def record(self, name: str, host: str, value: float, at_most: float | None = None,
               at_least: float | None = None) -> None:
        figure = Figure(self.section, name, host, value, at_most, at_least)
        self.figures.append(figure)
        verdict = "missed" if figure.missed else ""
        print(f"  {name:72} {host:10} {figure.shown:>8} {figure.target:7} {verdict}".rstrip(),
              flush=True)
