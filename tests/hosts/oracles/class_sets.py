import json

from sklearn import metrics
from sklearn.preprocessing import MultiLabelBinarizer


def from_indicators(metric):
    def oracle(truth, predicted, average, weight=None):
        rows = MultiLabelBinarizer().fit_transform(map(json.loads, [*truth, *predicted]))
        return metric(rows[:len(truth)], rows[len(truth):], average=average, sample_weight=weight,
                      zero_division=0)
    return oracle


multilabel_precision = from_indicators(metrics.precision_score)
multilabel_recall = from_indicators(metrics.recall_score)
multilabel_f1 = from_indicators(metrics.f1_score)
