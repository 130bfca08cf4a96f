"""The top share of the scores: every candidate is tried, and scikit-learn judges the choice."""

import numpy as np
from sklearn import metrics

from oracles.thresholds import threshold_at_capacity


def threshold_at_alert_rate(score, max_rate, weight=1):
    return threshold_at_capacity(score, max_rate * np.sum(weight * np.ones(len(score))), weight)


def at_alert_rate(metric):
    def oracle(label, score, max_rate, weight=1):
        flagged = score >= threshold_at_alert_rate(score, max_rate, weight)
        return metric(label, flagged, sample_weight=weight * np.ones(len(score)))
    return oracle


precision_at_alert_rate = at_alert_rate(metrics.precision_score)
recall_at_alert_rate = at_alert_rate(metrics.recall_score)
