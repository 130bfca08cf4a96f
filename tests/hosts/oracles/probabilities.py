from sklearn import metrics


def brier_score(label, probability, weight=None):
    return metrics.brier_score_loss(label, probability, sample_weight=weight)


def log_loss(label, probability, weight=None):
    return metrics.log_loss(label, probability, sample_weight=weight)
