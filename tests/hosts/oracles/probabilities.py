import numpy as np
from scipy import optimize, special
from sklearn import metrics
from sklearn.isotonic import IsotonicRegression


def brier_score(label, probability, weight=None):
    return metrics.brier_score_loss(label, probability, sample_weight=weight)


def log_loss(label, probability, weight=None):
    return metrics.log_loss(label, probability, sample_weight=weight)


def over_base_rate(loss, label, probability, weight):
    base_rate = np.full(len(label), np.average(label, weights=weight))
    return loss(label, probability, weight) / loss(label, base_rate, weight)


def normalized_brier_score(label, probability, weight=None):
    return over_base_rate(brier_score, label, probability, weight)


def normalized_log_loss(label, probability, weight=None):
    return over_base_rate(log_loss, label, probability, weight)


def binary_aic(label, probability, parameters, weight=None):
    return 2 * parameters + 2 * metrics.log_loss(label, probability, sample_weight=weight,
                                                 normalize=False)


def calibration_bias(label, probability, weight=None):
    return np.average(probability - label, weights=weight)


def ece(label, probability, bins=15, weight=None):
    weight = np.ones(len(label)) if weight is None else weight
    bin_of = np.searchsorted(np.arange(1, bins + 1) / bins, probability)
    return sum(weight[rows].sum() * abs(np.average(probability[rows], weights=weight[rows])
                                        - np.average(label[rows], weights=weight[rows]))
               for rows in (bin_of == i for i in set(bin_of))) / weight.sum()


def fit_softmax(truth, logs, weight, affine):
    """The slope and the intercepts, the first of them 0, by SciPy's root finder."""
    hits = np.eye(logs.shape[1])[truth]
    weight = np.ones(len(truth)) if weight is None else weight / np.mean(weight)

    def unpack(x):
        return x[0], np.append(0, x[1:]) if affine else np.zeros(logs.shape[1])

    def loss(x):
        slope, intercepts = unpack(x)
        return -np.sum(weight @ (hits * special.log_softmax(slope * logs + intercepts, axis=1)))

    def gradient(x):
        slope, intercepts = unpack(x)
        residuals = weight[:, None] * (special.softmax(slope * logs + intercepts, axis=1) - hits)
        return np.append(np.sum(residuals * logs), residuals.sum(axis=0)[1:] if affine else [])

    near = optimize.minimize(loss, np.zeros(logs.shape[1] if affine else 1), jac=gradient)
    return unpack(optimize.root(gradient, near.x, tol=1e-13).x)


def clipped_logit(probability):
    return special.logit(np.clip(probability, 2.0 ** -52, 1 - 2.0 ** -52))


def fit_calibrator(label, probability, method, weight=None):
    logs = np.column_stack([np.zeros(len(label)), clipped_logit(probability)])
    slope, (_, intercept) = fit_softmax(label, logs, weight, method == "affine")
    return {"version": 1, "method": method, "slope": slope,
            **({"intercept": intercept} if method == "affine" else {})}


def calibration_loss(label, probability, method, loss, weight=None):
    if method == "isotonic":
        after = IsotonicRegression().fit_transform(probability, label, sample_weight=weight)
    else:
        fit = fit_calibrator(label, probability, method, weight)
        after = special.expit(fit["slope"] * clipped_logit(probability) + fit.get("intercept", 0))
    score = {"log_loss": log_loss, "brier_score": brier_score}[loss]
    return score(label, probability, weight) - score(label, after.clip(0, 1), weight)


def floored_log(probabilities):
    return np.log(np.maximum(probabilities, 2.0 ** -52))


def multiclass_fit_calibrator(truth, probabilities, method, weight=None):
    slope, intercepts = fit_softmax(truth, floored_log(probabilities), weight, method == "affine")
    return {"version": 1, "method": method, "classes": len(intercepts), "slope": slope,
            **({"intercepts": intercepts} if method == "affine" else {})}


def multiclass_calibration_loss(truth, probabilities, method, loss, weight=None):
    logs, hits = floored_log(probabilities), np.eye(probabilities.shape[1])[truth]
    slope, intercepts = fit_softmax(truth, logs, weight, method == "affine")

    def score(p):
        terms = -hits * floored_log(p) if loss == "log_loss" else (p - hits) ** 2
        return np.average(terms.sum(axis=1), weights=weight)

    return score(probabilities) - score(special.softmax(slope * logs + intercepts, axis=1))
