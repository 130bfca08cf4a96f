"""What docs/other-tools.md says to write gives scikit-learn's number."""

import numpy as np
import pytest
from databases import assert_same
from sklearn import metrics

from tools.project import ROOT

ITEMS, LABELS = 15, 5
rng = np.random.default_rng(0)
# Each item has one to four true labels.
label = np.array([rng.permutation(LABELS) <= i % 4 for i in range(ITEMS)], int)
score = (rng.random(label.shape) + 0.3 * label) / 1.3
y, p, flagged = label.ravel(), score.ravel(), (score.ravel() >= 0.5).astype(int)
truth, guess = rng.integers(0, 4, (2, y.size))
actual = rng.gamma(2, 3, y.size)
forecast = actual * rng.uniform(0.5, 1.5, y.size)
constant = np.full(y.size, y.mean())

# The SQL as the page has it, its value, and the columns that differ from the usual ones.
CASES = [
    ("error_rate(label, predicted)", metrics.hamming_loss(label, flagged.reshape(label.shape)), {}),
    ("1 - multiclass_accuracy(truth, predicted)", metrics.hamming_loss(truth, guess),
     {"predicted": guess}),
    ("recall_score(label, predicted) / false_positive_rate(label, predicted)",
     metrics.class_likelihood_ratios(y, flagged)[0], {}),
    ("false_negative_rate(label, predicted) / specificity(label, predicted)",
     metrics.class_likelihood_ratios(y, flagged)[1], {}),
    ("2 * balanced_accuracy(label, predicted) - 1",
     metrics.balanced_accuracy_score(y, flagged, adjusted=True), {}),
    # The two D² scores by their definition, since older versions lack them.
    ("1 - normalized_log_loss(label, score)",
     1 - metrics.log_loss(y, p) / metrics.log_loss(y, constant), {}),
    ("1 - normalized_brier_score(label, score)",
     1 - metrics.brier_score_loss(y, p) / metrics.brier_score_loss(y, constant), {}),
    ("1 - relative_mae(actual, forecast, baseline)",
     metrics.d2_absolute_error_score(actual, forecast), {"baseline": np.median(actual)}),
    ("1 - pinball_loss(actual, forecast, q) / pinball_loss(actual, baseline, q)",
     metrics.d2_pinball_score(actual, forecast, alpha=0.8),
     {"baseline": np.quantile(actual, 0.8), "q": 0.8}),
    ("1 - tweedie_deviance(actual, forecast, power) / tweedie_deviance(actual, baseline, power)",
     metrics.d2_tweedie_score(actual, forecast, power=1.5),
     {"baseline": actual.mean(), "power": 1.5}),
    ("power(rmsle(actual, forecast), 2)", metrics.mean_squared_log_error(actual, forecast), {}),
    ("normalized_mutual_info(truth, predicted)", metrics.v_measure_score(truth, guess),
     {"predicted": guess}),
    ("average_precision_at_k(label, score, NULL, item)",
     metrics.label_ranking_average_precision_score(label, score), {}),
    ("1 - group_auc(label, score, item)", metrics.label_ranking_loss(label, score), {}),
    ("group_auc(label, score, item)", metrics.roc_auc_score(label, score, average="samples"), {}),
]


@pytest.mark.parametrize("sql, expected, other", CASES, ids=[case[0] for case in CASES])
def test_under_another_name(db, sql, expected, other):
    assert f"`{sql}`" in (ROOT / "docs/other-tools.md").read_text()
    columns = {"item": np.arange(y.size) // LABELS, "label": y, "score": p, "predicted": flagged,
               "truth": truth, "actual": actual, "forecast": forecast, **other}
    db.load("t", **{name: np.broadcast_to(values, y.size) for name, values in columns.items()})
    assert_same(db.value(f"SELECT {sql} FROM t"), expected)
