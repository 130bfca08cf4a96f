import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import entropy
from sklearn import metrics


def of_classes(metric):
    def oracle(truth, predicted, weight=None):
        return metric(truth, predicted, sample_weight=weight)
    return oracle


def averaged(metric):
    def oracle(truth, predicted, average, weight=None):
        labels = np.unique(truth) if average == "macro_truth" else None
        return metric(truth, predicted, average=average.removesuffix("_truth"), labels=labels,
                      sample_weight=weight, zero_division=0)
    return oracle


multiclass_accuracy = of_classes(metrics.accuracy_score)
multiclass_balanced_accuracy = of_classes(metrics.balanced_accuracy_score)
multiclass_mcc = of_classes(metrics.matthews_corrcoef)
multiclass_kappa = of_classes(metrics.cohen_kappa_score)
multiclass_precision = averaged(metrics.precision_score)
multiclass_recall = averaged(metrics.recall_score)
multiclass_f1 = averaged(metrics.f1_score)


def multiclass_expected_cost(truth, predicted, costs, weight=None):
    return np.average(np.array(costs)[truth, predicted], weights=weight)


def multiclass_normalized_cost(truth, predicted, costs, weight=None):
    constants = np.average(np.array(costs)[truth], axis=0, weights=weight)
    return multiclass_expected_cost(truth, predicted, costs, weight) / constants.min()


def pairs_together(truth, predicted, weight):
    """In both, in the truth, in the prediction, and all pairs. scikit-learn takes no weights."""
    table = metrics.confusion_matrix(truth, predicted, sample_weight=weight)
    return [np.sum(n * (n - 1) / 2) for n in (table, table.sum(1), table.sum(0), table.sum())]


def rand_index(truth, predicted, weight=None):
    if weight is None:
        return metrics.rand_score(truth, predicted)
    both, first, second, pairs = pairs_together(truth, predicted, weight)
    return (pairs + 2 * both - first - second) / pairs


def adjusted_rand_index(truth, predicted, weight=None):
    if weight is None:
        return metrics.adjusted_rand_score(truth, predicted)
    both, first, second, pairs = pairs_together(truth, predicted, weight)
    chance = first * second / pairs
    return (both - chance) / ((first + second) / 2 - chance)


def normalized_mutual_info(truth, predicted, weight=None):
    if weight is None:
        return metrics.normalized_mutual_info_score(truth, predicted)
    table = metrics.confusion_matrix(truth, predicted, sample_weight=weight)
    return 2 - 2 * entropy(table.ravel()) / (entropy(table.sum(0)) + entropy(table.sum(1)))


def silhouette(cluster, point):
    return metrics.silhouette_score(cdist(point, point), cluster, metric="precomputed")


def davies_bouldin(cluster, point):
    return metrics.davies_bouldin_score(point, cluster)
