"""The tests that docs/segments.md says a weak segment has passed, made on the rows."""

import numpy as np
from comparison_oracle import METRICS, Comparison, Sample


def mean_auc_within(rows, mask, values):
    parts = [Sample("roc_auc", rows, mask & (values == x)) for x in set(values[mask])]
    return np.average([s.value for s in parts],
                      weights=[len(s.groups[0]) * len(s.groups[1]) / s.n for s in parts])


def largest_pvalue(name, rows, conditions, left):
    """Before its correction. A condition is its mask, and each row's value or bin in its column.
    `left` marks the rows that no earlier finding has.
    """
    masks = [np.asarray(mask) for mask, _ in conditions]
    inside = np.all(masks, axis=0)
    tests = [Comparison(name, rows, inside & left, ~inside & left),
             Comparison(name, rows, inside & left, ~(inside & left)),
             Comparison(name, rows, inside, ~inside)]
    for k, (_, values) in enumerate(conditions):
        rest = np.all([left, ~inside, *masks[:k], *masks[k + 1:]], axis=0)
        c = Comparison(name, rows, inside & left, rest)
        if name == "roc_auc":
            c.gap = (max(c.a.value, mean_auc_within(rows, c.a.mask, np.asarray(values)))
                     - min(c.other, mean_auc_within(rows, rest, np.asarray(values))))
        tests.append(c)
    return max(c.pvalue() for c in tests) / (2 if METRICS[name].worse else 1)
