"""How often the segment functions find what is not there, and what is. Prints the tables of
docs/segments.md, and fails if a promise there is broken.
"""

import sys
import zlib
from contextlib import closing

import numpy as np
from scipy.special import expit
from scipy.stats import binom

from tools.project import connect_sqlite

STORES = 300
NULL_RUNS = {500: 1000, 5000: 400, 50_000: 100}  # by the number of rows
PLANTED_RUNS = {5000: 100, 20_000: 100, 80_000: 20}
CLEAR_FROM = 20_000  # rows
MOST_FALSE, LEAST_FOUND, MOST_EXTRAS = 0.05, 0.9, 0.1  # for each run


class World:
    """Five columns, and ways to draw a truth and a prediction for each row."""

    def __init__(self, name, rows, run):
        self.rng = rng = np.random.default_rng([zlib.crc32(name.encode()), rows, run])
        self.rows = rows
        self.region = rng.integers(0, 5, rows)
        self.device = rng.choice(3, rows, p=[0.45, 0.3, 0.25])
        self.browser = np.where(rng.random(rows) < 0.7, self.device, rng.integers(0, 4, rows))
        self.store = rng.integers(0, STORES, rows)
        # Evenly, so that each fifth of the rows ends at the same age in every run.
        self.age = rng.permutation(20 + np.arange(rows) % 50)

    def risks(self):
        """From about 2% to 50%."""
        return expit(-3.5 + 0.5 * self.region + (self.age - 20) / 50 + self.store / STORES / 2)

    def labels(self, prevalence):
        return self.rng.binomial(1, prevalence, self.rows)

    def scored(self, prevalence, separation=1.5, shift=0):
        """A separation of 1.5 is an AUC of 0.86, and a recall of 0.77 at 0.5."""
        label = self.labels(prevalence)
        return label, expit(self.rng.normal(separation * label - 0.75 + shift))

    def calibrated(self, risks):
        return self.labels(risks), risks

    def errors(self, scale=1, centred=False):
        """Lognormal."""
        errors = self.rng.lognormal(size=self.rows) - centred * np.exp(0.5)
        return np.zeros(self.rows), scale * errors


# What a table's row is called: the kind of summary, the metric, and its rows.
NULLS = {
    "`accuracy`": ("binary", "'accuracy', 0.5", lambda w: w.scored(0.3)),
    "`precision_score`, 2% positives":
        ("binary", "'precision_score', 0.5", lambda w: w.scored(0.02)),
    "`recall_score`, prevalence differs":
        ("binary", "'recall_score', 0.5", lambda w: w.scored(w.risks())),
    "`log_loss`, 2% positives":
        ("binary", "'log_loss'", lambda w: w.scored(0.02, shift=-3.5)),
    "`expected_cost`, rare misses that cost 450":
        ("binary", "'expected_cost', 0.5, 1, 450", lambda w: w.scored(0.02)),
    "`calibration_bias`, prevalence differs":
        ("binary", "'calibration_bias'", lambda w: w.calibrated(w.risks())),
    "`mae`, lognormal errors": ("regression", "'mae'", lambda w: w.errors()),
    "`mean_error`, lognormal errors whose scale differs threefold":
        ("regression", "'mean_error'", lambda w: w.errors(1 + w.region / 2, centred=True)),
    "`roc_auc`, 2% positives": ("binary", "'roc_auc'", lambda w: w.scored(0.02)),
    "`roc_auc`, prevalence differs": ("binary", "'roc_auc'", lambda w: w.scored(w.risks())),
    "`roc_auc`, prevalence and scores differ":
        ("binary", "'roc_auc'", lambda w: w.scored(w.risks(), shift=w.region / 2 - 1)),
}

# Measured, and not promised: a summary has no third moment by which to allow for this skew.
EXCEPTIONS = {
    "The exception: `mean_error`, lognormal errors ten times as large in 15 stores":
        ("regression", "'mean_error'",
         lambda w: w.errors(np.where(w.store < 15, 10, 1), centred=True)),
}

# Each weak set as weak_segments must spell it.
SETS = {
    "pair": ('"device" = 2 AND "region" = 1', lambda w: (w.device == 2) & (w.region == 1)),
    "range": ('"age" >= 50 AND "region" = 3', lambda w: (w.age >= 50) & (w.region == 3)),
    "triple": ('"age" < 40 AND "device" = 0 AND "region" = 4',
               lambda w: (w.age < 40) & (w.device == 0) & (w.region == 4)),
}


def recall_falls(world, weak):
    return world.scored(0.3, np.where(weak, 0.25, 1.5))


def errors_grow(world, weak):
    return world.errors(np.where(weak, 2.5, 1))


PLANTED = {
    "`recall_score` 0.77 to 0.31 in a pair":
        ("binary", "'recall_score', 0.5", recall_falls, ["pair"]),
    "the same in a triple": ("binary", "'recall_score', 0.5", recall_falls, ["triple"]),
    "the same in a pair and in a range":
        ("binary", "'recall_score', 0.5", recall_falls, ["pair", "range"]),
    "`mae` × 2.5, lognormal, in a pair": ("regression", "'mae'", errors_grow, ["pair"]),
    "the same in a range": ("regression", "'mae'", errors_grow, ["range"]),
    "`calibration_bias` 0 to −0.15 in a pair":
        ("binary", "'calibration_bias'",
         lambda w, weak: (w.labels(w.risks() + 0.15 * weak), w.risks()), ["pair"]),
    "`roc_auc` 0.86 to 0.64 in a pair":
        ("binary", "'roc_auc'", lambda w, weak: w.scored(0.3, np.where(weak, 0.5, 1.5)), ["pair"]),
}


def load(world, truth, prediction):
    db = connect_sqlite()
    db.execute("CREATE TABLE t (y, p, region, device, browser, age, store)")
    db.execute("BEGIN")
    columns = truth, prediction, world.region, world.device, world.browser, world.age, world.store
    db.executemany("INSERT INTO t VALUES (?, ?, ?, ?, ?, ?, ?)",
                   zip(*(column.tolist() for column in columns)))
    return closing(db)


def search(db, kind, metric):
    return {segment for [segment] in db.execute(f"""
        SELECT segment FROM weak_segments((
            SELECT {kind}_summary_by(y, p, json_object('region', region, 'device', device,
                                     'browser', browser, 'age', age, 'store', 's' || store))
            FROM t), {metric})""")}


def stores_that_differ(db, kind, metric):
    return db.execute(f"""
        SELECT segment FROM segment_report((SELECT {kind}_summary_by(y, p, store) FROM t), {metric})
        WHERE adjusted_p_value <= 0.05""").fetchall()


def false_findings(name, rows, runs):
    """The shares of runs in which weak_segments, and segment_report, found anything."""
    kind, metric, draw = (NULLS | EXCEPTIONS)[name]
    found = []
    for run in range(runs):
        world = World(name, rows, run)
        with load(world, *draw(world)) as db:
            found.append([bool(find(db, kind, metric)) for find in (search, stores_that_differ)])
    return np.mean(found, axis=0)


def recoveries(name, rows, runs):
    """The share of runs that found every planted set exactly, and the other rows for each run."""
    kind, metric, draw, sets = PLANTED[name]
    planted = {SETS[key][0] for key in sets}
    outcomes = []
    for run in range(runs):
        world = World(name, rows, run)
        weak = np.any([SETS[key][1](world) for key in sets], axis=0)
        with load(world, *draw(world, weak)) as db:
            found = search(db, kind, metric)
        outcomes.append([planted <= found, len(found - planted)])
    return np.mean(outcomes, axis=0)


def too_many_false(shares):
    """Over all sizes, or at one size by more than its few runs can explain."""
    runs = np.array(list(NULL_RUNS.values()))[:, np.newaxis]
    counts = np.round(shares * runs)
    return (np.any(counts.sum(axis=0) > MOST_FALSE * runs.sum())
            or np.any(counts > binom.ppf(0.95, runs, MOST_FALSE)))


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_header(title, runs):
    print()
    print_row(title, *(f"{rows:,} rows, {count:,} runs" for rows, count in runs.items()))
    print_row("---", *["---:"] * len(runs))


def main():
    broken = []
    print_header("No real difference", NULL_RUNS)
    for name in NULLS | EXCEPTIONS:
        shares = [false_findings(name, *size) for size in NULL_RUNS.items()]
        print_row(name, *(f"{searched:.1%}; {reported:.1%}" for searched, reported in shares))
        if name in NULLS and too_many_false(shares):
            broken.append(name)

    print_header("Planted", PLANTED_RUNS)
    for name in PLANTED:
        results = {rows: recoveries(name, rows, runs) for rows, runs in PLANTED_RUNS.items()}
        print_row(name, *(f"{found:.0%}; {extras:.2f}" for found, extras in results.values()))
        if any(found < LEAST_FOUND or extras > MOST_EXTRAS
               for rows, (found, extras) in results.items() if rows >= CLEAR_FROM):
            broken.append(name)
    if broken:
        sys.exit(f"A promise is broken for: {'; '.join(broken)}")


if __name__ == "__main__":
    main()
