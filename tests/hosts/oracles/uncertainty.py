import numpy as np
from scipy import optimize, stats
from sklearn import metrics
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint


def pairs_in_order(label, score):
    """A row for each positive and a column for each negative."""
    positive, negative = score[label == 1, None], score[label == 0]
    return (positive > negative) + (positive == negative) / 2


def delong_error(pairs):
    if min(pairs.shape) < 2:
        return np.nan
    return np.hypot(stats.sem(pairs.mean(axis=0)), stats.sem(pairs.mean(axis=1)))


def auc_bounds(auc, error, positives, negatives, level=0.95):
    z = stats.norm.isf((1 - level) / 2)
    lower, upper = np.clip([auc - z * error, auc + z * error], 0, 1)
    few = round(min(positives, negatives) * min(auc, 1 - auc), 9) < 5
    if np.isnan(error) or not (few or error < 1e-15):
        return lower, upper

    def excess(t):
        shared = ((positives + negatives) / 2 - 1) * ((1 - t) / (2 - t) + t / (1 + t))
        return (auc - t) ** 2 - z * z * t * (1 - t) * (1 + shared) / (positives * negatives)

    inside = np.clip(auc, 1e-15, 1 - 1e-15)
    return (min(lower, optimize.brentq(excess, 0, inside, xtol=1e-15)),
            max(upper, optimize.brentq(excess, inside, 1, xtol=1e-15)))


def auc_bound(pairs, side, level):
    error = delong_error(pairs)
    return np.nan if np.isnan(error) else auc_bounds(pairs.mean(), error, *pairs.shape, level)[side]


def difference_bound(pairs, side, level):
    error = delong_error(pairs)
    margin = stats.norm.isf((1 - level) / 2) * error
    return np.clip(pairs.mean() + side * margin, -1, 1) if error > 1e-15 else np.nan


def roc_auc_se(label, score):
    return delong_error(pairs_in_order(label, score))


def roc_auc_lower(label, score, level=0.95):
    return auc_bound(pairs_in_order(label, score), 0, level)


def roc_auc_upper(label, score, level=0.95):
    return auc_bound(pairs_in_order(label, score), 1, level)


def wilson_bound(side, outcomes):
    def oracle(label, score, threshold, level=0.95):
        hits = outcomes(label == 1, score >= threshold)
        return proportion_confint(hits.sum(), len(hits), 1 - level, "wilson")[side]
    return oracle


precision_lower = wilson_bound(0, lambda positive, flagged: positive[flagged])
precision_upper = wilson_bound(1, lambda positive, flagged: positive[flagged])
recall_lower = wilson_bound(0, lambda positive, flagged: flagged[positive])
recall_upper = wilson_bound(1, lambda positive, flagged: flagged[positive])


def pairs_gained(label, score_a, score_b):
    return pairs_in_order(label, score_a) - pairs_in_order(label, score_b)


def roc_auc_diff(**rows):
    pairs = pairs_gained(**rows)
    return pairs.mean() if pairs.size else np.nan


def roc_auc_diff_pvalue(**rows):
    pairs = pairs_gained(**rows)
    error = delong_error(pairs)
    return 2 * stats.norm.sf(abs(pairs.mean()) / error) if error > 1e-15 else np.nan


def roc_auc_diff_lower(level=0.95, **rows):
    return difference_bound(pairs_gained(**rows), -1, level)


def roc_auc_diff_upper(level=0.95, **rows):
    return difference_bound(pairs_gained(**rows), 1, level)


def mcnemar_pvalue(label, predicted_a, predicted_b):
    table = metrics.confusion_matrix(predicted_a == label, predicted_b == label, labels=[0, 1])
    return mcnemar(table, exact=True).pvalue
