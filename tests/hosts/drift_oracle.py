"""drift_report's row from NumPy and SciPy. A side is an array of values, with no missing ones."""

from fractions import Fraction

import numpy as np
import pandas as pd
from databases import PValue
from scipy import stats
from scipy.spatial.distance import jensenshannon


def edges_of(values, weights, bins):
    """NumPy's inverted_cdf, in fractions so that rounding decides nothing."""
    order = np.argsort(values)
    reached = np.cumsum([Fraction(str(weight)) for weight in weights[order]])
    return values[order][[np.argmax(reached * bins >= reached[-1] * i) for i in range(1, bins)]]


def bins_of(values, edges):
    alone = [edge for edge in edges if np.sum(edges == edge) > 1]
    return 2 * np.searchsorted(edges, values) + np.isin(values, alone)


def psi_of(p, q):
    p, q = (np.where(a == 0, np.minimum(1e-4, b / 10), a) for a, b in [(p, q), (q, p)])
    return np.sum((q - p) * np.log(q / p))


def merged(counts, ordered):
    """Merges the columns of a table until each expects 5 rows on both sides."""
    least = 5 * counts.sum() / counts.sum(axis=1).min()
    if ordered:  # from the highest down, and the remainder joins the bin above it
        bins = []
        for column in counts.T[::-1]:
            bins += [bins.pop() + column if bins and bins[-1].sum() < least else column]
    else:
        rare = counts.sum(axis=0) < least
        bins = [*sorted(counts.T[~rare], key=sum)[::-1], counts.T[rare].sum(axis=0)]
    if len(bins) > 1 and bins[-1].sum() < least:
        bins += [bins.pop() + bins.pop()]
    return np.transpose(bins)


def drift(a, b, a_weights=None, b_weights=None, bins=10):
    """All but the missing rates. Text is categories."""
    a, b = np.asarray(a), np.asarray(b)
    u, v = (np.ones(len(x)) if w is None else np.asarray(w)
            for x, w in [(a, a_weights), (b, b_weights)])
    both, numbers = np.concatenate([a, b]), a.dtype.kind in "fi"
    counts = pd.crosstab(np.repeat([0, 1], [len(a), len(b)]),
                         bins_of(both, edges_of(a, u, bins)) if numbers else both,
                         np.concatenate([u, v]), aggfunc="sum").fillna(0).values
    p, q = counts / counts.sum(axis=1, keepdims=True)
    unseen = (b < a.min()) | (b > a.max()) if numbers else ~np.isin(b, a)
    row = {"reference_n": u.sum(), "n": v.sum(), "psi": psi_of(p, q),
           "js_distance": jensenshannon(p, q), "unseen_rate": np.average(unseen, weights=v),
           **dict.fromkeys(["reference_mean", "mean", "wasserstein_distance", "ks_distance",
                            "p_value"])}
    if np.all(u == 1) and np.all(v == 1) and (tested := merged(counts, numbers)).shape[1] > 1:
        _, p_value, _, expected = stats.chi2_contingency(tested, correction=False)
        assert expected.min() >= 5
        row["p_value"] = PValue(p_value)
    if numbers:
        gaps = [np.average(a <= x, weights=u) - np.average(b <= x, weights=v) for x in set(both)]
        row.update(reference_mean=np.average(a, weights=u), mean=np.average(b, weights=v),
                   wasserstein_distance=stats.wasserstein_distance(a, b, u, v),
                   ks_distance=np.abs(gaps).max())
    return row
