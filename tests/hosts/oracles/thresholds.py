"""Brute force: every candidate is tried on every row."""

from types import SimpleNamespace

import numpy as np

SLACK = 1e-12


def divide(numerator, denominator):
    return numerator / np.where(denominator == 0, np.nan, denominator)


def at_each_candidate(label, score, weight=1):
    thresholds = np.unique(np.append(score, np.inf))[::-1]
    flagged = score >= thresholds[:, None]
    tp, fp, fn, tn = ((weight * (decided & (label == truth))).sum(axis=1)
                      for decided in (flagged, ~flagged) for truth in (1, 0))
    return SimpleNamespace(thresholds=thresholds, tp=tp, fp=fp, fn=fn, tn=tn,
                           recall=divide(tp, tp + fn), precision=divide(tp, tp + fp),
                           fpr=divide(fp, fp + tn))


def best_candidate(table, merits, qualifies=True):
    """The threshold and the merit."""
    merits = np.where(qualifies, merits, np.nan)
    if np.isnan(merits).all():
        return np.nan, np.nan
    best = np.nanmax(merits)
    return table.thresholds[merits >= best - SLACK * abs(best)].max(), best


def cheapest_candidate(label, score, cost_fp, cost_fn, weight=1):
    table = at_each_candidate(label, score, weight * np.where(label == 1, cost_fn, cost_fp))
    threshold, saving = best_candidate(table, -(table.fp + table.fn))
    return threshold, -saving, min(table.tp[-1], table.fp[-1])


def min_cost_threshold(**arguments):
    return cheapest_candidate(**arguments)[0]


def min_expected_cost(label, weight=1, **arguments):
    cost = cheapest_candidate(label, weight=weight, **arguments)[1]
    return cost / np.sum(weight * np.ones(len(label)))


def min_normalized_cost(**arguments):
    return divide(*cheapest_candidate(**arguments)[1:])


def best_fbeta(beta, **rows):
    t = at_each_candidate(**rows)
    hits = (1 + beta**2) * t.tp
    return best_candidate(t, divide(hits, hits + beta**2 * t.fn + t.fp), t.tp[-1] > 0)


def max_fbeta_threshold(**arguments):
    return best_fbeta(**arguments)[0]


def max_fbeta(**arguments):
    return best_fbeta(**arguments)[1]


def max_mcc_threshold(**rows):
    t = at_each_candidate(**rows)
    spread = np.sqrt((t.tp + t.fp) * (t.tp + t.fn) * (t.tn + t.fp) * (t.tn + t.fn))
    return best_candidate(t, divide(t.tp * t.tn - t.fp * t.fn, spread))[0]


def best_given_recall(merit, side):
    def oracle(min_recall, **rows):
        t = at_each_candidate(**rows)
        return best_candidate(t, merit(t), t.recall >= min_recall * (1 - SLACK))[side]
    return oracle


threshold_at_recall = best_given_recall(lambda t: 1, 0)
precision_at_recall = best_given_recall(lambda t: t.precision, 1)
specificity_at_recall = best_given_recall(lambda t: 1 - t.fpr, 1)


def most_recall(table, qualifies):
    threshold, recall = best_candidate(table, table.recall, qualifies)
    return threshold, np.nan_to_num(recall) if table.tp[-1] > 0 else np.nan


def most_recall_given_precision(min_precision, **rows):
    t = at_each_candidate(**rows)
    return most_recall(t, t.precision >= min_precision * (1 - SLACK))


def threshold_at_precision(**arguments):
    return most_recall_given_precision(**arguments)[0]


def recall_at_precision(**arguments):
    return most_recall_given_precision(**arguments)[1]


def most_recall_given_fpr(max_fpr, **rows):
    t = at_each_candidate(**rows)
    return most_recall(t, t.fpr <= max_fpr * (1 + SLACK)) if t.fp[-1] > 0 else (np.nan, np.nan)


def threshold_at_fpr(**arguments):
    return most_recall_given_fpr(**arguments)[0]


def recall_at_fpr(**arguments):
    return most_recall_given_fpr(**arguments)[1]


def recall_at_capacity(max_alerts, **rows):
    t = at_each_candidate(**rows)
    return most_recall(t, t.tp + t.fp <= max_alerts * (1 + SLACK))[1]


def threshold_at_capacity(score, max_alerts, weight=1):
    t = at_each_candidate(np.ones(len(score)), score, weight)
    return min(t.thresholds[t.tp <= max_alerts * (1 + SLACK)], default=np.nan)
