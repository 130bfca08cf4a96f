from fractions import Fraction

import numpy as np
from scipy import stats
from sklearn import metrics


def from_sklearn(metric, **options):
    def oracle(actual, forecast, weight=None):
        return metric(actual, forecast, sample_weight=weight, **options)
    return oracle


mae = from_sklearn(metrics.mean_absolute_error)
mse = from_sklearn(metrics.mean_squared_error)
mape = from_sklearn(metrics.mean_absolute_percentage_error)
r2_score = from_sklearn(metrics.r2_score)
explained_variance = from_sklearn(metrics.explained_variance_score)


def rmse(actual, forecast, weight=None):
    return np.sqrt(mse(actual, forecast, weight))


def rmsle(actual, forecast, weight=None):
    return np.sqrt(metrics.mean_squared_log_error(actual, forecast, sample_weight=weight))


def mean_error(actual, forecast, weight=None):
    return np.average(forecast - actual, weights=weight)


def max_error(actual, forecast, weight=None):
    return metrics.max_error(actual, forecast)


def absolute_error_quantile(actual, forecast, q, weight=None):
    """NumPy takes no weights here, so each row is copied once for each tenth of its weight."""
    tenths = [1] * len(actual) if weight is None else [Fraction(str(w)) * 10 for w in weight]
    assert all(copies == int(copies) for copies in tenths)
    return np.quantile(np.repeat(abs(forecast - actual), list(map(int, tenths))), q,
                       method="averaged_inverted_cdf")


def median_absolute_error(actual, forecast, weight=None):
    return absolute_error_quantile(actual, forecast, 0.5, weight)


def smape(actual, forecast, weight=None):
    return np.average(2 * abs(forecast - actual) / (abs(actual) + abs(forecast)), weights=weight)


def wape(actual, forecast, weight=None):
    return mae(actual, forecast, weight) / np.average(abs(actual), weights=weight)


def mase(actual, forecast, scale, weight=None):
    return mae(actual / scale, forecast / scale, weight)


def relative_mae(actual, forecast, baseline, weight=None):
    return mae(actual, forecast, weight) / mae(actual, baseline, weight)


def adjusted_r2(actual, forecast, predictors, weight=None):
    n = len(actual) if weight is None else weight.sum()
    return 1 - (1 - r2_score(actual, forecast, weight)) * (n - 1) / (n - predictors - 1)


def pinball_loss(actual, forecast, q, weight=None):
    return np.average([metrics.mean_pinball_loss([a], [f], alpha=alpha)
                       for a, f, alpha in np.broadcast(actual, forecast, q)], weights=weight)


def interval_coverage(actual, lower_bound, upper_bound, weight=None):
    return np.average(np.clip(actual, lower_bound, upper_bound) == actual, weights=weight)


def interval_score(actual, lower_bound, upper_bound, level, weight=None):
    """It is in proportion to the pinball loss of the two ends, as quantiles."""
    tail = (1 - level) / 2
    return sum(metrics.mean_pinball_loss(actual, bound, sample_weight=weight, alpha=q)
               for bound, q in [(lower_bound, tail), (upper_bound, 1 - tail)]) / tail


def tweedie_deviance(actual, forecast, power, weight=None):
    return metrics.mean_tweedie_deviance(actual, forecast, sample_weight=weight, power=power)


def regression_aic(actual, forecast, parameters, weight=None):
    log_density = stats.norm.logpdf(actual, forecast, rmse(actual, forecast, weight))
    return 2 * parameters - 2 * np.sum(log_density * (1 if weight is None else weight))
