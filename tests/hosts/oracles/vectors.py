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
