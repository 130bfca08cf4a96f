"""What the simulations of intervals share: populations, and seeded samples from them."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from sqlite3 import Connection

import numpy as np
from scipy.special import expit, logit

from tests.simulations.page import Rate
from tools.project import connect_sqlite

Draw = Callable[[np.random.Generator, int], dict[str, np.ndarray]]

LEAST_COVERAGE, MOST_ALARMS = 0.85, 0.10
POPULATION = 400_000  # rows, whose metric stands for the true one


@dataclass(frozen=True)
class Design:
    name: str
    draw: Draw
    size: int

    def samples(self, runs: int, size: int = 0) -> Iterator[Connection]:
        """The same connection each time, with a new sample in its table t."""
        rng = np.random.default_rng([zlib.crc32(self.name.encode()), size])
        with closing(connect_sqlite()) as db:
            for _ in range(runs):
                columns = self.draw(rng, size or self.size)
                db.executescript(
                    f"DROP TABLE IF EXISTS t; CREATE TABLE t ({', '.join(columns)}); BEGIN")
                db.executemany(f"INSERT INTO t VALUES ({', '.join('?' * len(columns))})",
                               zip(*(column.tolist() for column in columns.values())))
                yield db

    def truths(self, values: list[str], size: int = POPULATION) -> list[float]:
        return [db.execute(f"SELECT {value} FROM t").fetchone()[0]
                for db in self.samples(1, size) for value in values]

    def rates(self, questions: list[str], runs: int, **limits: float) -> list[Rate]:
        """How often each query gives true."""
        answers = [[db.execute(question).fetchone()[0] for question in questions]
                   for db in self.samples(runs)]
        return [Rate.of(each, **limits) for each in zip(*answers)]


def holds(truth: float, bounds: str) -> str:
    return f"WITH b(low, high) AS ({bounds}) SELECT {truth!r} BETWEEN low AND high FROM b"


def resampled(function: str, summaries: list[str], metric: str) -> str:
    """The query for a 95% interval. `metric` is a name in quotes, and any parameters."""
    name, comma, parameters = metric.partition(",")
    arguments = ", ".join(f"(SELECT {summary} FROM t)" for summary in summaries)
    return (f"SELECT lower_bound, upper_bound "
            f"FROM {function}({arguments}, {name}, 0.95{comma}{parameters})")


def by_row(names: list[str], columns: list[list[Rate]]) -> dict[str, list]:
    return {name: list(cells) for name, cells in zip(names, zip(*columns), strict=True)}


def scored(prevalence: float, separation: float = 1.5) -> Draw:
    """Labels y, and calibrated probabilities p and q from two models that are equally good and
    often err alike. A separation of 1.5 is an AUC of 0.86, and 3 one of 0.98.
    """
    def draw(rng: np.random.Generator, rows: int) -> dict[str, np.ndarray]:
        y = rng.binomial(1, prevalence, rows)
        errors = (rng.normal(size=rows) + rng.normal(size=(2, rows))) / np.sqrt(2)
        p, q = expit(logit(prevalence) + separation * (errors + separation * (y - 0.5)))
        return {"y": y, "p": p, "q": q, "cut": np.full(rows, prevalence)}
    return draw


def forecasts(skew: float) -> Draw:
    """Actuals y, and forecasts p and q whose errors are lognormal with that σ, or else normal."""
    def draw(rng: np.random.Generator, rows: int) -> dict[str, np.ndarray]:
        y, errors = 10 + rng.gamma(4, 5, rows), rng.normal(size=(2, rows))
        p, q = y + 2 * (np.exp(skew * errors) if skew else errors)
        return {"y": y, "p": p, "q": q}
    return draw
