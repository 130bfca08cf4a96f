import numpy as np
from scipy import stats
from sklearn import metrics


def roc_auc(label, score, weight=None):
    return metrics.roc_auc_score(label, score, sample_weight=weight)


def average_precision(label, score, weight=None):
    return metrics.average_precision_score(label, score, sample_weight=weight)


def partial_roc_auc(label, score, max_fpr, weight=None):
    return metrics.roc_auc_score(label, score, sample_weight=weight, max_fpr=max_fpr)


def gini(**arguments):
    return 2 * roc_auc(**arguments) - 1


def ks_statistic(label, score, weight=None):
    fpr, tpr, _ = metrics.roc_curve(label, score, sample_weight=weight)
    return np.abs(tpr - fpr).max()


def equal_error_rate(label, score, weight=None):
    fpr, tpr, _ = metrics.roc_curve(label, score, sample_weight=weight)
    return np.interp(1, fpr + tpr, fpr)


def roc_auc_tie_bound(label, score, weight=None):
    ties_broken_well = 2 * stats.rankdata(score, "dense") + label
    return roc_auc(label, ties_broken_well, weight) - roc_auc(label, score, weight)
