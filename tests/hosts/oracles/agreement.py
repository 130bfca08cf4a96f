import numpy as np
from scipy import stats
from sklearn import metrics


def pearson_corr(a, b, weight=None):
    if weight is None:
        return stats.pearsonr(a, b)[0]
    covariance = np.cov(a, b, aweights=weight)
    return covariance[0, 1] / np.sqrt(covariance[0, 0] * covariance[1, 1])


def spearman_corr(a, b):
    return stats.spearmanr(a, b)[0]


def kendall_tau(a, b):
    return stats.kendalltau(a, b)[0]


def ordinal_kappa(truth, predicted, penalty, weight=None):
    grades = np.arange(min(*truth, *predicted), max(*truth, *predicted) + 1)
    return metrics.cohen_kappa_score(truth, predicted, labels=grades, weights=penalty,
                                     sample_weight=weight)


def concordance_index(duration, event, score):
    """Looks at every pair, with the earlier row along the first axis."""
    outlasted = (duration[:, None] < duration) | (duration[:, None] == duration) & (event == 0)
    won = (score[:, None] > score) + (score[:, None] == score) / 2
    return won[(event[:, None] == 1) & outlasted].mean()
