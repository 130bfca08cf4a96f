"""How often the segment functions find what is not there, and what is."""

import zlib
from contextlib import closing

import numpy as np
from scipy.special import expit

from tests.simulations.page import Rate, Table
from tools.project import connect_sqlite

TITLE = "Segments"
STORES = 300
NULL_RUNS = {500: 400, 5000: 200, 50_000: 50}  # by the number of rows
CLUSTER_RUNS, CLUSTER_ROWS = 100, 6000
PLANTED_RUNS = {5000: 40, 20_000: 20}
CLEAR_FROM = 20_000  # rows
MOST_FALSE, LEAST_OVERLAP = 0.05, 0.8
COLUMNS = ["region", "device", "browser", "age", "store"]
MORE_COLUMNS = ["job", "country", "shop", "day", "income"]  # for the planted segments


class World:
    """Some columns, and ways to draw a truth and a prediction for each row."""

    def __init__(self, name, rows, run):
        self.rng = rng = np.random.default_rng([zlib.crc32(name.encode()), rows, run])
        self.rows = rows
        self.region = rng.integers(0, 5, rows)
        self.device = rng.choice(3, rows, p=[0.45, 0.3, 0.25])
        self.browser = np.where(rng.random(rows) < 0.7, self.device, rng.integers(0, 4, rows))
        self.store = rng.integers(0, STORES, rows)
        self.age = 20 + rng.integers(0, 50, rows)
        self.job = rng.integers(0, 15, rows)
        self.country = np.where(rng.random(rows) < 0.9, 0, rng.integers(1, 40, rows))
        self.shop = rng.integers(0, 40, rows)
        self.day = rng.integers(0, 365, rows)
        self.income = rng.lognormal(10, 1, rows).round(2)
        self.user, self.weight = np.arange(rows), np.ones(rows)
        self.skill = np.zeros(rows)  # that a user's rows share

    def column(self, name):
        values = getattr(self, name)
        if name == "day":
            return (np.datetime64("2025-01-01") + values).astype(str).tolist()
        is_text = name in ("store", "job", "country")
        return [f"{name[0]}{x}" for x in values.tolist()] if is_text else values.tolist()

    def with_users(self, count, inequality=0, skill=0.7):
        """Their sizes are lognormal. The region, age and store are the user's own."""
        sizes = self.rng.lognormal(0, inequality, count)
        self.user = self.rng.choice(count, self.rows, p=sizes / sizes.sum())
        for name in "region", "age", "store":
            setattr(self, name, getattr(self, name)[self.user])
        self.skill = self.rng.normal(0, skill, count)[self.user]
        return self

    def risks(self):
        """From about 2% to 50%."""
        return expit(-3.5 + 0.5 * self.region + (self.age - 20) / 50 + self.store / STORES / 2)

    def labels(self, prevalence):
        return self.rng.binomial(1, prevalence, self.rows)

    def scored(self, prevalence, separation=1.5, shift=0):
        """A separation of 1.5 is an AUC of 0.86, and a recall of 0.77 at 0.5."""
        label = self.labels(prevalence)
        self.weight = np.where(label == 1, 1, self.weight)
        return label, expit(self.rng.normal((separation + self.skill) * label - 0.75 + shift))

    def calibrated(self, risks):
        return self.labels(risks), risks

    def errors(self, scale=1, centred=False, sigma=1):
        """Lognormal."""
        errors = self.rng.lognormal(self.skill, sigma) - centred * np.exp(sigma ** 2 / 2)
        return np.zeros(self.rows), scale * errors

    def sampled(self, weights):
        """Positives keep a weight of 1."""
        self.weight = weights * self.weight
        return self


def tenfold_in_some(world, sigma):
    return world.errors(np.where(world.store < 15, 10, 1), centred=True, sigma=sigma)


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
    "the same, ten times as large in 15 stores":
        ("regression", "'mean_error'", lambda w: tenfold_in_some(w, 1)),
    "the same with σ = 1.5, where the limit is 10%":
        ("regression", "'mean_error'", lambda w: tenfold_in_some(w, 1.5)),
    "`roc_auc`, 2% positives": ("binary", "'roc_auc'", lambda w: w.scored(0.02)),
    "`roc_auc`, prevalence differs": ("binary", "'roc_auc'", lambda w: w.scored(w.risks())),
    "`roc_auc`, prevalence and scores differ":
        ("binary", "'roc_auc'", lambda w: w.scored(w.risks(), shift=w.region / 2 - 1)),
}

DESIGNS = {
    "400 users": lambda w: w.with_users(400),
    "400 users, very unequal": lambda w: w.with_users(400, inequality=1.5),
    "3,000 users, very unequal": lambda w: w.with_users(3000, inequality=1.5),
    "negatives sampled at 1 in 20": lambda w: w.sampled(20),
    "lognormal weights": lambda w: w.sampled(w.rng.lognormal(0, 1, w.rows)),
}

# A metric, and its rows given those that are weak.
METRICS = {
    "`accuracy`": ("binary", "'accuracy', 0.5",
                   lambda w, weak: w.scored(0.3, 1.5 - 1.5 * weak, 0.75 * weak)),
    "`mae`": ("regression", "'mae'", lambda w, weak: w.errors(np.where(weak, 2.5, 1))),
    "`roc_auc`": ("binary", "'roc_auc'", lambda w, weak: w.scored(0.3, 1.5 - 1.25 * weak)),
}

PLANTED = {
    "a tail: age 67 and over, 6% of the rows": lambda w: w.age >= 67,
    "a tail of amounts, 4%": lambda w: w.income > 125_000,
    "4 of 15 jobs": lambda w: np.isin(w.job, [1, 4, 9, 12]),
    "every country but the main one, 10%": lambda w: w.country != 0,
    "one shop of 40, by its number": lambda w: w.shop == 17,
    "a run of 30 days in a year": lambda w: (w.day >= 100) & (w.day < 130),
    "a pair: a region and a device, 5%": lambda w: (w.device == 2) & (w.region == 1),
    "a pair: age 47 and over in a region, 9%": lambda w: (w.age >= 47) & (w.region == 3),
    "a triple, 4%": lambda w: (w.age < 43) & (w.device == 0) & (w.region == 4),
}


def load(world, truth, prediction, columns=tuple(COLUMNS), weak=False):
    db = connect_sqlite()
    db.execute(f"CREATE TABLE t (y, p, weak, user, weight, {', '.join(columns)})")
    db.execute("BEGIN")
    db.executemany(f"INSERT INTO t VALUES ({', '.join('?' * (5 + len(columns)))})",
                   zip(truth.tolist(), prediction.tolist(),
                       np.broadcast_to(weak, world.rows).tolist(),
                       *map(world.column, ["user", "weight", *columns])))
    return closing(db)


def call(function, kind, metric, columns):
    """With a cluster_ function, the users and weights go in too."""
    clustered = function.startswith("cluster_")
    pairs = ", ".join(f"'{name}', {name}" for name in [*columns, *["user"] * clustered])
    weight, key = (", weight", "'user', ") if clustered else ("", "")
    return (f"{function}((SELECT {kind}_summary_by(y, p, json_object({pairs}){weight}) FROM t), "
            f"{key}{metric})")


def finds_any(db, function, kind, metric, columns):
    test = "adjusted_p_value <= 0.05" if function.endswith("report") else "true"
    query = f"SELECT 1 FROM {call(function, kind, metric, columns)} WHERE {test} LIMIT 1"
    return db.execute(query).fetchone() is not None


def best_overlap(db, function, kind, metric, columns):
    """The rows in both the first finding and the weak set, over those in either."""
    for [segment] in db.execute(f"SELECT segment FROM {call(function, kind, metric, columns)}"):
        found = f"(({segment}) IS TRUE)"
        return db.execute(f"SELECT total(weak AND {found}) / total(weak OR {found}) FROM t"
                          ).fetchone()[0]
    return 0


def false_findings(name, rows, runs):
    """For each run, whether weak_segments found anything, and segment_report by two columns."""
    kind, metric, draw = NULLS[name]
    for run in range(runs):
        world = World(name, rows, run)
        with load(world, *draw(world)) as db:
            yield (finds_any(db, "weak_segments", kind, metric, COLUMNS),
                   finds_any(db, "segment_report", kind, metric, ["store"]),
                   finds_any(db, "segment_report", kind, metric, ["region"]))


def false_cluster_findings(design, name, runs):
    kind, metric, draw = METRICS[name]
    for run in range(runs):
        world = DESIGNS[design](World(design + name, CLUSTER_ROWS, run))
        with load(world, *draw(world, False)) as db:
            yield (finds_any(db, "cluster_weak_segments", kind, metric, COLUMNS),
                   finds_any(db, "cluster_segment_report", kind, metric, ["region"]))


def cluster_overlaps(design, name, runs):
    kind, metric, draw = METRICS[name]
    for run in range(runs):
        world = DESIGNS[design](World(design + name, CLEAR_FROM, run))
        weak = world.region == 2
        with load(world, *draw(world, weak), weak=weak) as db:
            yield best_overlap(db, "cluster_weak_segments", kind, metric, COLUMNS)


def overlaps(plant, name, rows, runs):
    kind, metric, draw = METRICS[name]
    columns = COLUMNS[:4] + MORE_COLUMNS
    for run in range(runs):
        world = World(plant + name, rows, run)
        weak = PLANTED[plant](world)
        with load(world, *draw(world, weak), columns, weak) as db:
            yield best_overlap(db, "weak_segments", kind, metric, columns)


def rates(outcomes, at_most=MOST_FALSE):
    return tuple(Rate.of(each, at_most=at_most) for each in zip(*outcomes))


def mean_overlap(each, at_least=0):
    each = list(each)
    return Rate(np.mean(each), len(each), at_least=at_least)


def tables():
    yield Table(
        """Runs that report anything where the metric is the same everywhere: in `weak_segments`,
        then in `segment_report` by 300 stores and by 5 regions, at an `adjusted_p_value` of 0.05.
        The search also has 3 devices, a browser that mostly follows the device, and 50 ages.""",
        ["No real difference in",
         *(f"{rows:,} rows, {runs} runs" for rows, runs in NULL_RUNS.items())],
        {name: [rates(false_findings(name, *size), 0.1 if "10%" in name else MOST_FALSE)
                for size in NULL_RUNS.items()] for name in NULLS})
    yield Table(
        f"""The overlap of the first finding with a planted set, among nine columns: the rows in
        both over the rows in either. It is the mean of
        {", then of ".join(f"{runs} runs of {rows:,} rows" for rows, runs in PLANTED_RUNS.items())}.
        In that set accuracy falls from 0.77 to 0.50, lognormal errors are 2.5 times as large, and
        the AUC falls from 0.86 to 0.57.""",
        ["Planted", *METRICS],
        {plant: [tuple(mean_overlap(overlaps(plant, name, rows, runs),
                                    LEAST_OVERLAP * (rows >= CLEAR_FROM))
                       for rows, runs in PLANTED_RUNS.items()) for name in METRICS]
         for plant in PLANTED})
    yield Table(
        f"""Users who differ in skill, or weights. The first two figures are the false alarms of
        `cluster_weak_segments` and of `cluster_segment_report` by region, in {CLUSTER_RUNS} runs of
        {CLUSTER_ROWS:,} rows. The third is the search's overlap with one weak region, as above, in
        20 runs of {CLEAR_FROM:,} rows. Where a few users hold most rows, little can be found.""",
        ["Rows", *METRICS],
        {design: [(*rates(false_cluster_findings(design, name, CLUSTER_RUNS)),
                   mean_overlap(cluster_overlaps(design, name, 20))) for name in METRICS]
         for design in DESIGNS})
