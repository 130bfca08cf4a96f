import numpy as np
from sklearn import metrics


def brier_score(label, probability, weight=None):
    return metrics.brier_score_loss(label, probability, sample_weight=weight)


def log_loss(label, probability, weight=None):
    return metrics.log_loss(label, probability, sample_weight=weight)


def over_base_rate(loss, label, probability, weight):
    base_rate = np.full(len(label), np.average(label, weights=weight))
    return loss(label, probability, weight) / loss(label, base_rate, weight)


def normalized_brier_score(label, probability, weight=None):
    return over_base_rate(brier_score, label, probability, weight)


def normalized_log_loss(label, probability, weight=None):
    return over_base_rate(log_loss, label, probability, weight)


def binary_aic(label, probability, parameters, weight=None):
    return 2 * parameters + 2 * metrics.log_loss(label, probability, sample_weight=weight,
                                                 normalize=False)


def ece(label, probability, bins=15, weight=None):
    weight = np.ones(len(label)) if weight is None else weight
    bin_of = np.searchsorted(np.arange(1, bins + 1) / bins, probability)
    return sum(weight[rows].sum() * abs(np.average(probability[rows], weights=weight[rows])
                                        - np.average(label[rows], weights=weight[rows]))
               for rows in (bin_of == i for i in set(bin_of))) / weight.sum()
