from sklearn import metrics


def roc_auc(label, score, weight=None):
    return metrics.roc_auc_score(label, score, sample_weight=weight)


def average_precision(label, score, weight=None):
    return metrics.average_precision_score(label, score, sample_weight=weight)
