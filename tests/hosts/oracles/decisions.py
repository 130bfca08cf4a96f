import numpy as np
from sklearn import metrics


def cells(label, score, threshold, weight=None):
    """tn, fp, fn, tp"""
    return metrics.confusion_matrix(label, score >= threshold, sample_weight=weight,
                                    labels=[0, 1]).ravel()


def from_sklearn(metric, **options):
    def oracle(label, score, threshold, weight=None, **parameters):
        return metric(label, (score >= threshold).astype(int), sample_weight=weight,
                      **options, **parameters)
    return oracle


def from_cells(formula):
    def oracle(**arguments):
        return formula(*cells(**arguments))
    return oracle


true_positives = from_cells(lambda tn, fp, fn, tp: tp)
false_positives = from_cells(lambda tn, fp, fn, tp: fp)
false_negatives = from_cells(lambda tn, fp, fn, tp: fn)
true_negatives = from_cells(lambda tn, fp, fn, tp: tn)
confusion_matrix = from_cells(lambda tn, fp, fn, tp: {"tp": tp, "fp": fp, "fn": fn, "tn": tn})
false_positive_rate = from_cells(lambda tn, fp, fn, tp: fp / (fp + tn))
false_negative_rate = from_cells(lambda tn, fp, fn, tp: fn / (fn + tp))
alert_rate = from_cells(lambda tn, fp, fn, tp: (tp + fp) / (tn + fp + fn + tp))
lift = from_cells(lambda tn, fp, fn, tp: tp * (tn + fp + fn + tp) / (tp + fp) / (tp + fn))

accuracy = from_sklearn(metrics.accuracy_score)
error_rate = from_sklearn(metrics.zero_one_loss)
precision_score = from_sklearn(metrics.precision_score)
recall_score = from_sklearn(metrics.recall_score)
specificity = from_sklearn(metrics.recall_score, pos_label=0)
negative_predictive_value = from_sklearn(metrics.precision_score, pos_label=0)
balanced_accuracy = from_sklearn(metrics.balanced_accuracy_score)
f1_score = from_sklearn(metrics.f1_score)
fbeta_score = from_sklearn(metrics.fbeta_score)
jaccard_score = from_sklearn(metrics.jaccard_score)
mcc = from_sklearn(metrics.matthews_corrcoef)
cohen_kappa = from_sklearn(metrics.cohen_kappa_score)


def net_benefit(label, score, threshold, weight=None):
    gain = np.where(label == 1, 1, -threshold / (1 - threshold))
    return np.average(gain * (score >= threshold), weights=weight)


def row_costs(label, score, threshold, cost_fp, cost_fn):
    flagged = score >= threshold
    return np.where(label == 1, cost_fn * ~flagged, cost_fp * flagged)


def total_cost(weight=1, **arguments):
    return np.sum(weight * row_costs(**arguments))


def expected_cost(weight=None, **arguments):
    return np.average(row_costs(**arguments), weights=weight)


def normalized_cost(threshold, **arguments):
    constants = [total_cost(threshold=cut, **arguments) for cut in (-np.inf, np.inf)]
    return total_cost(threshold=threshold, **arguments) / min(constants)
