import numpy as np
from sklearn import metrics


def _one_hot(truth, probabilities):
    return np.eye(probabilities.shape[1])[truth]


def _against_the_rest(metric, truth, probabilities, average, weight):
    present = np.unique(truth)
    return metric(_one_hot(truth, probabilities)[:, present], probabilities[:, present],
                  average=average, sample_weight=weight)


def multiclass_roc_auc(truth, probabilities, average, weight=None):
    return _against_the_rest(metrics.roc_auc_score, truth, probabilities, average, weight)


def multiclass_average_precision(truth, probabilities, average, weight=None):
    return _against_the_rest(metrics.average_precision_score, truth, probabilities, average, weight)


def _shares(truth, probabilities, weight):
    shares = np.average(_one_hot(truth, probabilities), axis=0, weights=weight)
    return np.tile(shares, (len(truth), 1))


def multiclass_log_loss(truth, probabilities, weight=None):
    # scikit-learn's own log_loss would rescale rows that do not quite sum to 1.
    given = probabilities[np.arange(len(truth)), truth]
    return np.average(-np.log(given.clip(2.0 ** -52)), weights=weight)


def multiclass_brier_score(truth, probabilities, weight=None):
    return metrics.mean_squared_error(_one_hot(truth, probabilities), probabilities,
                                      sample_weight=weight, multioutput="raw_values").sum()


def multiclass_normalized_log_loss(truth, probabilities, weight=None):
    return (multiclass_log_loss(truth, probabilities, weight)
            / multiclass_log_loss(truth, _shares(truth, probabilities, weight), weight))


def multiclass_normalized_brier_score(truth, probabilities, weight=None):
    return (multiclass_brier_score(truth, probabilities, weight)
            / multiclass_brier_score(truth, _shares(truth, probabilities, weight), weight))


def multiclass_ece(truth, probabilities, bins=15, weight=None):
    top, right = probabilities.max(axis=1), probabilities.argmax(axis=1) == truth
    weight = np.ones(len(truth)) if weight is None else weight
    bin_of = np.searchsorted(np.arange(1, bins + 1) / bins, top)
    return np.abs(np.bincount(bin_of, weight * (top - right))).sum() / weight.sum()


def top_k_accuracy(truth, probabilities, k, weight=None):
    """Over these rotations, each of several tied classes takes each of their places equally."""
    def chance(true_class, row):
        tied = np.flatnonzero(row == row[true_class])
        above = np.flatnonzero(row > row[true_class]).tolist()
        return np.mean([true_class in (above + np.roll(tied, turn).tolist())[:k]
                        for turn in range(len(tied))])
    return np.average([chance(*row) for row in zip(truth, probabilities)], weights=weight)
