"""The bootstrap of independent rows, on each sort of metric."""

import numpy as np

from tests.simulations.page import Table
from tests.simulations.samples import (LEAST_COVERAGE, Design, by_row, forecasts, holds, resampled,
                                       scored)

TITLE = "The bootstrap"
RUNS = 300


def classified(count, skew):
    """Class k has a share in proportion to 1 / k^skew. The model knows 60% and guesses the rest."""
    shares = 1 / np.arange(1, count + 1)**skew

    def draw(rng, rows):
        y, guess = rng.choice(count, (2, rows), p=shares / shares.sum())
        return {"y": y, "p": np.where(rng.random(rows) < 0.6, y, guess)}
    return draw


SCORED = [Design("30 rows", scored(0.3), 30), Design("1% of 500", scored(0.01), 500),
          Design("100 rows, AUC 0.98", scored(0.3, 3), 100),
          Design("200 rows", scored(0.3), 200), Design("3,600 rows", scored(0.3), 3600)]
BINARY = ["'f1_score', 0.1", "'mcc', 0.1", "'expected_cost', 0.1, 1, 10", "'log_loss'", "'roc_auc'",
          "'average_precision'", "'recall_at_fpr', 0.05", "'equal_error_rate'",
          "'threshold_at_recall', 0.9", "'specificity_at_recall', 0.9", "'max_fbeta_threshold', 1",
          "'ks_statistic'", "'min_expected_cost', 1, 10", "'max_fbeta', 1"]

CLASSIFIED = [Design("3 classes, 30 rows", classified(3, 1), 30),
              Design("3, 200", classified(3, 1), 200), Design("10, 100", classified(10, 1), 100),
              Design("30, 200", classified(30, 1.5), 200),
              Design("30, 2,000", classified(30, 1.5), 2000)]
CLASS = ["'multiclass_f1', 'macro'", "'multiclass_balanced_accuracy'", "'multiclass_mcc'",
         "'ordinal_kappa', 'quadratic'", "'adjusted_rand_index'", "'normalized_mutual_info'"]

FORECASTS = [Design("10 rows, normal", forecasts(0), 10), Design("30, normal", forecasts(0), 30),
             Design("30, σ = 1", forecasts(1), 30), Design("200, σ = 1", forecasts(1), 200)]
REGRESSION = ["'mae'", "'mape'", "'rmse'", "'r2_score'"]


def coverage(design, kind, metrics, runs, **limits):
    summary = f"{kind}_summary(y, p)"
    truths = design.truths([f"summary_metric({summary}, {metric})" for metric in metrics])
    way = (("cluster_interval", ["regression_summary_by(y, p, rowid)"]) if kind == "regression"
           else ("bootstrap_interval", [summary]))
    return design.rates([holds(truth, resampled(*way, metric))
                         for truth, metric in zip(truths, metrics)], runs, **limits)


def table(about, designs, kind, metrics, **limits):
    return Table(about, ["Holds the truth", *(design.name for design in designs)],
                 by_row([f"`{metric}`" for metric in metrics],
                        [coverage(design, kind, metrics, RUNS, **limits) for design in designs]))


def tables():
    yield table(f"`bootstrap_interval`, on {RUNS} samples of probabilities like those above.",
                SCORED, "binary", BINARY, at_least=LEAST_COVERAGE)
    yield table("The same on classes, of which the rarest of 30 has 0.3% of the rows.",
                CLASSIFIED, "class", CLASS, at_least=LEAST_COVERAGE)
    yield table("""`cluster_interval` by row, on errors that are normal or lognormal. No promise is
                   made here: a sample that lacks the rare large errors shows no sign of them, and
                   a metric that squares errors depends on those most.""",
                FORECASTS, "regression", REGRESSION)
