"""Two sets of rows compared from the rows themselves, with SciPy and statsmodels.

Rows are a DataFrame with `y`, the truth, and `p`, the prediction.
"""

from dataclasses import dataclass

import numpy as np
from oracles.uncertainty import auc_bounds
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

THRESHOLD = 0.4
NO_BOUNDS = [np.nan, np.nan]


@dataclass
class Metric:
    kind: str
    terms: object  # rows to a list of groups of terms
    worse: int  # the sign of a worse gap, or 0 for either
    parameters: str = ""
    summary: str = "binary"


def share(hit, counted, worse):
    def terms(rows):
        y, flag = rows.y == 1, rows.p >= THRESHOLD
        return [hit(y, flag)[counted(y, flag)].astype(float)]
    return Metric("share", terms, worse, f", {THRESHOLD}")


def mean(term, worse=1, **options):
    return Metric("mean", lambda rows: [term(rows.y, rows.p)], worse, **options)


def placements(rows):
    y, p = rows.y == 1, rows.p
    ranks = stats.rankdata(p)
    with np.errstate(invalid="ignore"):
        return [(ranks[y] - stats.rankdata(p[y])) / np.sum(~y),
                1 - (ranks[~y] - stats.rankdata(p[~y])) / np.sum(y)]


def every(y, flag):
    return y | ~y


METRICS = {
    "accuracy": share(np.equal, every, -1),
    "error_rate": share(np.not_equal, every, 1),
    "precision_score": share(np.equal, lambda y, flag: flag, -1),
    "recall_score": share(np.equal, lambda y, flag: y, -1),
    "specificity": share(np.equal, lambda y, flag: ~y, -1),
    "false_positive_rate": share(np.not_equal, lambda y, flag: ~y, 1),
    "false_negative_rate": share(np.not_equal, lambda y, flag: y, 1),
    "negative_predictive_value": share(np.equal, lambda y, flag: ~flag, -1),
    "alert_rate": share(lambda y, flag: flag, every, 0),
    "jaccard_score": share(np.equal, np.logical_or, -1),
    "f1_score": share(np.equal, np.logical_or, -1),
    "multiclass_accuracy": Metric("share", lambda rows: [(rows.y == rows.p).astype(float)], -1,
                                  summary="class"),
    "brier_score": mean(lambda y, p: (p - y) ** 2),
    "log_loss": mean(lambda y, p: -np.log(np.where(y == 1, p, 1 - p))),
    "expected_cost": mean(lambda y, p: np.where(p >= THRESHOLD, 2.0 * (1 - y), 7.0 * y),
                          parameters=f", {THRESHOLD}, 2, 7"),
    "calibration_bias": mean(lambda y, p: p - y, 0),
    "mae": mean(lambda y, p: abs(p - y), summary="regression"),
    "mean_error": mean(lambda y, p: p - y, 0, summary="regression"),
    "roc_auc": Metric("auc", placements, -1),
}


def variance(terms):
    return terms.var(ddof=1) if len(terms) > 1 else np.nan


class Sample:
    def __init__(self, name, rows, mask):
        self.name, self.kind, self.mask = name, METRICS[name].kind, np.asarray(mask)
        self.y, self.p = rows.y.values[self.mask], rows.p.values[self.mask]
        self.n, self.groups = len(self.y), METRICS[name].terms(self)
        self.mean = self.groups[0].mean() if all(map(len, self.groups)) else np.nan
        self.value = self.of_share(self.mean)
        self.hits, self.trials = self.groups[0].sum(), len(self.groups[0])

    def of_share(self, x):
        return 2 * x / (1 + x) if self.name == "f1_score" else x

    def bounds(self):
        if np.isnan(self.value):
            return NO_BOUNDS
        if self.kind == "share":
            return [self.of_share(x)
                    for x in proportion_confint(self.hits, self.trials, method="wilson")]
        reach = np.array([-1, 1]) * np.sqrt(sum(variance(g) / len(g) for g in self.groups))
        if self.kind == "auc":
            return auc_bounds(self.value, reach[1], *map(len, self.groups))
        if reach[1] < 1e-12:
            return NO_BOUNDS
        return self.value + stats.t.ppf(0.975, self.trials - 1) * reach


class Comparison:
    """The rows `inside` against those `outside`, both masks."""

    def __init__(self, name, rows, inside, outside):
        self.a, self.b, self.both = (Sample(name, rows, mask)
                                     for mask in (inside, outside, inside | outside))
        self.other, self.gap = self.b.value, self.a.value - self.b.value

    def guarded(self):
        """The standard error, and the degrees of freedom."""
        smallest = min(len(group) for side in (self.a, self.b) for group in side.groups)
        if smallest < 2:
            return np.nan, np.nan
        total = 0
        for side in self.a, self.b:
            risk = (side.p * (1 - side.p)).mean() * (side.name == "calibration_bias")
            skew = 2 * abs(self.gap) * (side.name == "mean_error")
            total += sum(max(variance(own) + skew * np.sqrt(variance(own)), variance(common), risk)
                         / len(own)
                         for own, common in zip(side.groups, self.both.groups))
        return np.sqrt(total) or np.nan, smallest - 1

    def pvalue(self):
        a, b = self.a, self.b
        if np.isnan(self.gap):
            return np.nan
        if a.kind == "share":
            margins = a.trials + b.trials, a.hits + b.hits, a.trials
            return min(1, 2 * stats.hypergeom.cdf(a.hits, *margins),
                       2 * stats.hypergeom.sf(a.hits - 1, *margins))
        error, freedom = self.guarded()
        return 2 * stats.t.sf(abs(self.gap) / error, freedom)

    def bounds(self):
        a, b = self.a, self.b
        if a.kind == "share":
            (a_low, a_high), (b_low, b_high) = a.bounds(), b.bounds()
            return [self.gap - np.hypot(a.value - a_low, b_high - b.value),
                    self.gap + np.hypot(a_high - a.value, b.value - b_low)]
        error, freedom = self.guarded()
        bounds = self.gap + np.array([-1, 1]) * stats.t.ppf(0.975, freedom) * error
        return np.clip(bounds, -1, 1) if a.kind == "auc" else bounds

    def ratio_bounds(self):
        a, b = self.a, self.b
        if a.kind != "share" or a.name == "f1_score" or not 0 < a.value * b.value < 1:
            return NO_BOUNDS
        return confint_proportions_2indep(a.hits, a.trials, b.hits, b.trials, method="log",
                                          compare="ratio")

    def strength(self):
        """The gap in standard errors, under one common variance."""
        groups = zip(self.a.groups, self.b.groups, self.both.groups)
        return abs(self.a.mean - self.b.mean) / np.sqrt(
            sum(variance(both) * (1 / len(a) + 1 / len(b)) for a, b, both in groups))


class AucAgainstTheOthers(Comparison):
    """One segment's AUC against the weighted mean of the other segments' own."""

    def __init__(self, rows, segment):
        each = {x: Sample("roc_auc", rows, rows.segment == x) for x in set(rows.segment)}
        self.a = each[segment]
        self.defined = [s for s in each.values() if not np.isnan(s.value)]
        self.others = [s for s in self.defined if s is not self.a]
        self.weights = np.array([len(s.groups[0]) * len(s.groups[1]) / s.n for s in self.others])
        self.other = np.average([s.value for s in self.others], weights=self.weights)
        self.gap, self.b = self.a.value - self.other, None

    def guarded(self):
        def of_label(samples, label):
            return np.concatenate([s.groups[label] for s in samples])

        def guarded_variance(sample):
            return sum(np.fmax(variance(own), variance(of_label(self.defined, label))) / len(own)
                       for label, own in enumerate(sample.groups))

        smallest = min(len(of_label(side, label)) for side in ([self.a], self.others)
                       for label in (0, 1))
        if smallest < 2:
            return np.nan, np.nan
        of_others = np.dot((self.weights / self.weights.sum()) ** 2,
                           [guarded_variance(s) for s in self.others])
        return np.sqrt(guarded_variance(self.a) + of_others), smallest - 1


def against_its_rest(name, rows, segment):
    """As segment_report compares it."""
    if name == "roc_auc":
        return AucAgainstTheOthers(rows, segment)
    return Comparison(name, rows, rows.segment == segment, rows.segment != segment)
