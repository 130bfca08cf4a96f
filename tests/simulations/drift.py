"""How often drift_report's p-value gives a false alarm, and how often it finds a real change."""

from contextlib import closing

import numpy as np

from tests.simulations.page import Rate, Table
from tools.project import connect_sqlite

TITLE = "Drift"
RUNS = 1000
SIZES = [(100, 100), (5000, 30), (100, 5000), (5000, 500)]  # of the reference, and of the new rows
HEADER = [f"{past:,} and {recent:,} rows" for past, recent in SIZES]


def normal(rng, n):
    return rng.normal(size=n)


def mostly_zero(rng, n):
    return rng.lognormal(size=n) * (rng.random(n) < 0.1)


def rare_flag(rng, n):
    return 1.0 * (rng.random(n) < 0.02)


def five_categories(rng, n):
    return rng.integers(5, size=n)


def long_tail(rng, n):
    return rng.zipf(1.5, n)


STEADY = {"a normal number": normal, "a number that is 0 in 90% of rows": mostly_zero,
          "a flag on 2% of rows": rare_flag, "five equal categories": five_categories,
          "a long-tailed category (Zipf's law, 1.5)": long_tail}
CHANGES = {
    "a shift of half a standard deviation": (normal, lambda rng, n: normal(rng, n) + 0.5),
    "a new category with 10% of the rows":
        (five_categories, lambda rng, n: np.where(rng.random(n) < 0.1, 5, five_categories(rng, n))),
}


def summarize(db, values):
    """Floats are numbers, and integers are categories."""
    kind = "value" if values.dtype.kind == "f" else "category"
    db.execute("DELETE FROM t")
    db.executemany("INSERT INTO t VALUES (?, ?)",
                   zip(*(column.tolist() for column in np.unique(values, return_counts=True))))
    return db.execute(f"SELECT as_counts({kind}_summary(x, n)) FROM t").fetchone()[0]


def alarms(db, draw_past, draw_recent, sizes):
    rng = np.random.default_rng(sizes)
    for _ in range(RUNS):
        sides = summarize(db, draw_past(rng, sizes[0])), summarize(db, draw_recent(rng, sizes[1]))
        [[p_value]] = db.execute("SELECT p_value FROM drift_report(?, ?)", sides)
        yield None if p_value is None else p_value < 0.05


def tables():
    with closing(connect_sqlite()) as db:
        db.execute("CREATE TABLE t (x, n)")
        yield Table(
            f"""False alarms: the share of {RUNS:,} runs in which `drift_report` gives a p-value
                below 0.05, although the reference and the new rows come from one distribution.""",
            ["No drift in", *HEADER],
            {name: [Rate.of(alarms(db, draw, draw, sizes), at_most=0.05) for sizes in SIZES]
             for name, draw in STEADY.items()})
        yield Table(
            "The same share where the new rows have changed.", ["Change", *HEADER],
            {name: [Rate.of(alarms(db, *draws, sizes)) for sizes in SIZES]
             for name, draws in CHANGES.items()})
