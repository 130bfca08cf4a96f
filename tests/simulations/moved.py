"""How often the report calls a column moved: with no drift, and after a change that matters.

A side is drawn as the count of each value, so that a million rows cost no more than a thousand. The
queries on those counts are the report's own.
"""

from contextlib import closing
from typing import NamedTuple

import numpy as np
from scipy import stats

from sqlite_ext.python.sqlmetrics import moved
from tests.simulations.page import Rate, Table
from tools.project import connect_sqlite

TITLE = "Columns that have moved"
RUNS, RUNS_OF_A_CHANGE = 400, 200
SIZES = [(30, 30), (5000, 30), (30, 5000), (2000, 2000), (100_000, 300), (10 ** 6, 10 ** 6)]
SIZES_OF_A_CHANGE = [(2000, 30), (2000, 200), (2000, 2000), (50_000, 50_000), (10 ** 6, 10 ** 6)]
GRID = np.linspace(-5, 5, 201)


class Column(NamedTuple):
    values: list  # floats are numbers, integers are categories, and None is missing
    chances: np.ndarray

    def mixed(self, value, share):
        return Column([*self.values, value], np.append(self.chances * (1 - share), share))


def column(values, weights):
    return Column(np.asarray(values).tolist(), np.asarray(weights) / np.sum(weights))


def normal(mean=0):
    return column(GRID, stats.norm.pdf(GRID, mean))


def amounts(scale=1):
    return column(scale * np.exp(GRID), stats.norm.pdf(GRID))


def categories(count, power=0.0):
    return column(np.arange(count), np.arange(1, count + 1) ** -power)


def flag(share):
    return column([0.0, 1.0], [1 - share, share])


STEADY = [
    normal(), normal(), amounts(), column(np.arange(20.0), stats.poisson.pmf(np.arange(20), 2)),
    *(amounts().mixed(0.0, share) for share in (0.6, 0.95, 0.99)),
    *(normal().mixed(None, share) for share in (0.02, 0.5)), flag(0.02), flag(0.4),
    categories(2), categories(5), categories(50), categories(5).mixed(None, 0.2),
    categories(500), categories(1000, 1.0), categories(1000, 1.5), categories(1000, 2.0),
    categories(200, 1.2).mixed(None, 0.1)]
CHANGES = {
    "a shift of half a standard deviation": (normal(), normal(0.5)),
    "a new category with 10% of the rows, among five": (categories(5),
                                                        categories(5).mixed(-1, 0.1)),
    "the same in a long tail": (categories(1000, 1.0), categories(1000, 1.0).mixed(-1, 0.1)),
    "10 points more missing, from 30%": (normal().mixed(None, 0.3), normal().mixed(None, 0.4)),
    "95% zeros, and the rest a thousand times larger": (amounts().mixed(0.0, 0.95),
                                                        amounts(1000).mixed(0.0, 0.95)),
    "the same with 99% zeros": (amounts().mixed(0.0, 0.99), amounts(1000).mixed(0.0, 0.99))}
TRIFLES = {"a shift of a tenth of a standard deviation": (normal(), normal(0.1)),
           "1 point more missing": (normal().mixed(None, 0.3), normal().mixed(None, 0.31)),
           "a tail of 3,000 categories, each 10% up or down": (categories(3000, 1.0), column(
               np.arange(3000), np.resize([1.1, 0.9], 3000) / np.arange(1, 3001)))}


def draw(db, rng, table, source, size):
    counts = rng.multinomial(size, source.chances).tolist()
    db.execute(f"DELETE FROM {table}")
    db.executemany(f"INSERT INTO {table} VALUES (?, ?)",
                   (pair for pair in zip(source.values, counts) if pair[1]))


def measure(db, rng, name, sources, sizes):
    for table, source, size in zip(("earlier", "later"), sources, sizes):
        draw(db, rng, table, source, size)
    [[commonest]] = db.execute("SELECT max(quote(x)) FROM earlier WHERE typeof(x) = 'real' AND "
                               "2 * n > (SELECT sum(n) FROM earlier WHERE x IS NOT NULL)")
    holds_numbers = isinstance(sources[0].values[0], float)
    earlier, later = ({key: f"as_counts({function}({arguments}, n))" for key, (function, arguments)
                       in moved.summaries("x", holds_numbers, commonest, is_new).items()}
                      for is_new in (False, True))
    db.execute("INSERT INTO drift " + moved.measures(name, earlier, "earlier", later, "later"))
    # A summary skips the missing value's line as one row, whatever its count.
    rates = (f"(SELECT total(n) FROM {table} WHERE x IS NULL) / {size}"
             for table, size in zip(("earlier", "later"), sizes))
    db.execute(f"UPDATE drift SET (reference_missing_rate, missing_rate) = ({', '.join(rates)}) "
               'WHERE "column" = ?', [name])


def verdicts(db, pairs, sizes, runs):
    """For each run, the numbers of the columns that are called moved, among as many as STEADY."""
    rng = np.random.default_rng(sizes)
    for _ in range(runs):
        db.execute("DELETE FROM drift")
        for number, sources in enumerate(pairs):
            measure(db, rng, str(number), sources, sizes)
        db.executemany('INSERT INTO drift ("column") VALUES (?)',
                       [[number] for number in range(len(pairs), len(STEADY))])
        yield {int(row[0]) for row in db.execute(moved.verdicts("drift")) if row[1]}


def header(sizes):
    return [f"{earlier:,} and {later:,} rows" for earlier, later in sizes]


def promise(change, sizes):
    if change in TRIFLES:
        return {"at_most": 0.05}
    return {"at_least": 0.9} if min(sizes) >= 2000 else {}


def tables():
    with closing(connect_sqlite()) as db:
        db.executescript(f"""CREATE TABLE earlier (x, n); CREATE TABLE later (x, n);
            CREATE TABLE drift ("column", {', '.join([*moved.REPORTED, *moved.ADDED])})""")
        steady = [(source, source) for source in STEADY]
        yield Table(
            f"""False alarms: the share of {RUNS} reports with `--reference` that call any of
                {len(STEADY)} columns [moved](report.md#drift), although none has. They are normal
                and skewed numbers, mostly zeros, flags, and categories that are even or have a tail
                of up to 1,000, some with missing values. The reference's size comes first.""",
            ["", *header(SIZES)],
            {"no drift": [Rate.of(map(bool, verdicts(db, steady, sizes, RUNS)), at_most=0.05)
                          for sizes in SIZES]})
        changes = {**CHANGES, **TRIFLES}
        found = {sizes: list(verdicts(db, changes.values(), sizes, RUNS_OF_A_CHANGE))
                 for sizes in SIZES_OF_A_CHANGE}
        yield Table(
            f"""The share of {RUNS_OF_A_CHANGE} reports that call a changed column moved, as one of
                {len(STEADY)}. The last three changes are too small to act on.""",
            ["Change", *header(SIZES_OF_A_CHANGE)],
            {change: [Rate.of((number in run for run in runs), **promise(change, sizes))
                      for sizes, runs in found.items()] for number, change in enumerate(changes)})
