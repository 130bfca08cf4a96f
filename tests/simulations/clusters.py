"""How often a 95% interval holds the true value, when each user has several rows. Prints the table
of docs/uncertainty.md, and fails if a promise there is broken.
"""

import sys
from contextlib import closing

import numpy as np
from scipy.stats import norm

from tools.project import connect_sqlite

PREVALENCE, RUNS = 0.3, 1000
ENOUGH_USERS, LEAST_COVERAGE, MOST_COVERAGE = 200, 0.92, 0.97
# The number of users, and whether they differ in their number of rows.
DESIGNS = {"10 users": (10, False), "30 users": (30, False), "200 users": (200, False),
           "200 of unequal size": (200, True)}

# Over all users, a score is its label plus a standard normal error. So at a threshold of 0.5 the
# recall and the specificity are both this.
RIGHT = norm.cdf(0.5)


def of_mean(value, cluster=""):
    return f"SELECT mean_lower({value}, 0.95{cluster}), mean_upper({value}, 0.95{cluster}) FROM t"


def resampled(function, summary, metric):
    return f"SELECT lower_bound, upper_bound FROM {function}((SELECT {summary} FROM t), {metric})"


CORRECT = "(score >= 0.5) = label"
BY_USER = "binary_summary_by(label, score, user_id)"

# What a table's row is called: the true value, and its interval with clusters and without.
INTERVALS = {
    "accuracy, by `mean_lower`": (RIGHT, of_mean(CORRECT, ", user_id"), of_mean(CORRECT)),
    "a lognormal loss, by `mean_lower`":
        (np.exp(0.5), of_mean("loss", ", user_id"), of_mean("loss")),
    "`roc_auc`, by `cluster_interval`": (
        norm.cdf(1 / np.sqrt(2)), resampled("cluster_interval", BY_USER, "'roc_auc', 0.95"),
        "SELECT roc_auc_lower(label, score), roc_auc_upper(label, score) FROM t"),
    "`f1_score`, by `cluster_interval`": (
        2 * PREVALENCE * RIGHT / (2 * PREVALENCE * RIGHT + 1 - RIGHT),
        resampled("cluster_interval", BY_USER, "'f1_score', 0.95, 0.5"),
        resampled("bootstrap_interval", "binary_summary(label, score)", "'f1_score', 0.95, 0.5")),
    "`mae`, by `cluster_interval`": (
        np.sqrt(2 / np.pi),
        resampled("cluster_interval", "regression_summary_by(label, score, user_id)",
                  "'mae', 0.95"),
        of_mean("abs(score - label)")),
}


def draw(db, users, unequal, run):
    """Ten rows a user on average. Half of an error's variance is shared by the user's rows with
    that label.
    """
    rng = np.random.default_rng([users, unequal, run])
    user = np.repeat(np.arange(users), rng.geometric(0.1, users) if unequal else 10)
    label = rng.binomial(1, PREVALENCE, len(user))
    error = (rng.normal(size=(users, 2))[user, label] + rng.normal(size=len(user))) / np.sqrt(2)
    columns = user + run * users, label, label + error, np.exp(error)
    db.executescript("DROP TABLE IF EXISTS t; CREATE TABLE t (user_id, label, score, loss); BEGIN")
    db.executemany("INSERT INTO t VALUES (?, ?, ?, ?)", zip(*(x.tolist() for x in columns)))


def covers(db, query, truth):
    lower, upper = db.execute(query).fetchone()
    return lower is not None and lower <= truth <= upper


def coverage(users, unequal, runs):
    """For each of INTERVALS, the shares of runs that were covered with clusters and without."""
    covered = []
    with closing(connect_sqlite()) as db:
        for run in range(runs):
            draw(db, users, unequal, run)
            covered.append([[covers(db, query, truth) for query in queries]
                            for truth, *queries in INTERVALS.values()])
    return dict(zip(INTERVALS, np.mean(covered, axis=0)))


def main():
    results = {design: coverage(*design, RUNS) for design in DESIGNS.values()}
    print(f"| Interval | {' | '.join(DESIGNS)} |\n|---|{'---:|' * len(DESIGNS)}")
    for name in INTERVALS:
        cells = ("{:.1%}; {:.1%}".format(*shares[name]) for shares in results.values())
        print(f"| {name} | {' | '.join(cells)} |")
    broken = {name for (users, _), shares in results.items() if users >= ENOUGH_USERS
              for name, (clustered, _) in shares.items()
              if not LEAST_COVERAGE <= clustered <= MOST_COVERAGE}
    if broken:
        sys.exit(f"A promise is broken for: {'; '.join(sorted(broken))}")


if __name__ == "__main__":
    main()
