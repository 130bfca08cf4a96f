"""Intervals and gaps where each user has several rows, or rows have sampling weights."""

import numpy as np

from tests.simulations.page import Table
from tests.simulations.samples import LEAST_COVERAGE, MOST_ALARMS, Design, by_row, holds, resampled

TITLE = "Clusters and weights"
RUNS = 500
MOST_FALSE, LEAST_FOUND = 0.05, 0.9
FEW, MANY = 30, 200  # clusters


def users(sizes):
    """Labels y and scores p and q from two equally good models. Half of an error's variance is
    shared by a user's rows with that label.
    """
    def draw(rng, count):
        user = np.repeat(np.arange(count), sizes(rng, count))
        y = rng.binomial(1, 0.3, len(user))
        shared = rng.normal(size=(2, count, 2))[:, user, y]
        p, q = y + (shared + rng.normal(size=shared.shape)) / np.sqrt(2)
        return {"u": user, "y": y, "p": p, "q": q, "w": np.ones(len(user))}
    return draw


def sampled_negatives(rng, rows):
    """Independent rows, of which one negative in 20 was kept."""
    y = rng.binomial(1, 0.3, rows)
    p, q = y + rng.normal(size=(2, rows))
    return {"u": np.arange(rows), "y": y, "p": p, "q": q, "w": np.where(y, 1, 20)}


EQUAL = users(lambda rng, count: 10)
UNEQUAL = users(lambda rng, count: np.ceil(rng.lognormal(0.5, 1.75, count)).astype(int))
DESIGNS = [Design("10 users", EQUAL, 10), Design("30 users", EQUAL, 30),
           Design("200 users", EQUAL, 200), Design("100 very unequal", UNEQUAL, 100),
           Design("400 very unequal", UNEQUAL, 400),
           Design("400 weighted rows", sampled_negatives, 400)]

# The kind of summary, and the metric.
METRICS = [("binary", "'roc_auc'"), ("binary", "'f1_score', 0.5"), ("regression", "'mae'")]
CORRECT = "(p >= 0.5) = y"


def summary(kind, score, rows="1"):
    return f"{kind}_summary_by(y, {score}, u, w) FILTER (WHERE {rows})"


def alarms(kind, metric, reference, other):
    sides = [summary(kind, *reference), summary(kind, *other)]
    return f"SELECT NOT ({holds(0, resampled('cluster_gap', sides, metric))})"


INTERVALS = [f"`cluster_interval` of `{metric}`" for _, metric in METRICS] + [
    "`mean_lower` of accuracy, by user", "the same, with rows taken as independent"]

GAPS = {
    **{f"two models, `{metric}`": alarms(kind, metric, ["p"], ["q"]) for kind, metric in METRICS},
    "two groups of users, `'roc_auc'`":
        alarms("binary", "'roc_auc'", ["p", "u % 2 = 0"], ["p", "u % 2 = 1"]),
    "two periods that share users, `'mae'`":
        alarms("regression", "'mae'", ["p", "rowid % 2 = 0"], ["p", "rowid % 2 = 1"]),
}
CLEAR_GAP = alarms("binary", "'roc_auc'", ["p"], ["q + y"])


def coverage(design, runs):
    *truths, accuracy = design.truths(
        [*(f"summary_metric({kind}_summary(y, p, w), {metric})" for kind, metric in METRICS),
         f"avg({CORRECT})"], size=200_000)
    queries = [holds(truth, resampled("cluster_interval", [summary(kind, "p")], metric))
               for truth, (kind, metric) in zip(truths, METRICS)]
    by_user, by_rows = (holds(accuracy, f"""SELECT mean_lower({CORRECT}, 0.95{cluster}),
                                                   mean_upper({CORRECT}, 0.95{cluster}) FROM t""")
                        for cluster in (", u", ""))
    return (design.rates([*queries, by_user], runs, at_least=LEAST_COVERAGE)
            + design.rates([by_rows], runs))


def false_alarms(design, runs):
    return design.rates(list(GAPS.values()), runs,
                        at_most=MOST_ALARMS if design.size <= FEW else MOST_FALSE)


def power(design, runs):
    return design.rates([CLEAR_GAP], runs, at_least=LEAST_FOUND if design.size >= MANY else 0)


def tables():
    names = [design.name for design in DESIGNS]
    yield Table(f"""{RUNS:,} samples. A user has 10 rows, which share half of their error's
                    variance. Very unequal users have a lognormal number of rows, with σ = 1.75. The
                    weighted rows are independent, and one negative in 20 was kept.""",
                ["Holds the truth", *names],
                by_row(INTERVALS, [coverage(design, RUNS) for design in DESIGNS]))
    yield Table("""`cluster_gap` on the same samples. There is no real gap but in the last row,
                   which shows how often one is found in a fifth as many samples. With over 30
                   clusters, the promise is at most 5% false alarms.""",
                ["The bounds leave out 0", *names],
                by_row([*GAPS, "a real gap: an AUC of 0.92 against 0.76"],
                       [false_alarms(design, RUNS) + power(design, RUNS // 5)
                        for design in DESIGNS]))
