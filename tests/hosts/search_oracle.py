"""weak_segments as docs/segments.md states it, by trying every candidate on the rows."""

from collections import Counter
from itertools import combinations, product

import numpy as np
from comparison_oracle import METRICS, Comparison, Sample

MIN_ROWS = 30


def conditions_on(name, column):
    """The SQL and mask of each condition, and each row's bin. Numbers must be whole."""
    if column.dtype == object:
        return [(f"\"{name}\" = '{x}'", (column == x).to_numpy()) for x in set(column)], column
    values = column.to_numpy()
    edges = np.quantile(values, [0.2, 0.4, 0.6, 0.8], method="inverted_cdf")
    cuts = [None, *(values[values > edge].min() for edge in edges), None]
    bins = np.searchsorted(edges, values)
    return [(" AND ".join(f'"{name}" {test} {cut}' for test, cut in
                          [(">=", cuts[first]), ("<", cuts[end])] if cut is not None),
             (bins >= first) & (bins < end))
            for first, end in combinations(range(6), 2) if end - first < 5], bins


def all_of(masks, rows):
    return np.logical_and.reduce([np.ones(len(rows), bool), *masks])


def is_worse(c):
    worse = METRICS[c.a.name].worse
    if c.a.name in ("mean_error", "calibration_bias"):
        return abs(c.a.value) > abs(c.other)
    return c.gap * worse > 0 if worse else abs(c.gap) > 0


def lowered_within(c, rows, bins):
    """The rest's AUC is at most its mean within the bins."""
    parts = [Sample("roc_auc", rows, c.b.mask & (bins == x)) for x in set(bins[c.b.mask])]
    weights = [len(s.groups[0]) * len(s.groups[1]) / s.n for s in parts]
    c.other = min(c.other, np.average([s.value for s in parts], weights=weights))
    c.gap = c.a.value - c.other
    return c


def weak_segments(name, rows, columns):
    """Yields the SQL, the corrected p-value and the mask of each finding."""
    conditions, bins = zip(*(conditions_on(column, rows[column]) for column in sorted(columns)))
    candidates = [(chosen, *zip(*parts)) for depth in (1, 2, 3)
                  for chosen in combinations(range(len(columns)), depth)
                  for parts in product(*(conditions[i] for i in chosen))]

    def large_enough(inside, among):
        return min(np.sum(inside & among), np.sum(~inside & among)) >= MIN_ROWS

    left = all_of([], rows)
    census = Counter(len(masks) for *_, masks in candidates
                     if large_enough(all_of(masks, rows), left))

    def corrected(c, depth, direction):
        if not (is_worse(c) and c.gap * direction > 0):
            return 1
        return c.pvalue() / (2 if METRICS[name].worse else 1) * len(census) * census[depth]

    def tested(chosen, sql, masks):
        inside = all_of(masks, rows)
        first = Comparison(name, rows, inside & left, ~inside & left)
        if first.strength() < 2:  # which no corrected test passes
            return None
        tests = [first, Comparison(name, rows, inside & left, ~(inside & left))]
        for k, column in enumerate(chosen):
            rest = all_of(masks[:k] + masks[k + 1:], rows) & ~inside & left
            c = Comparison(name, rows, inside & left, rest)
            tests.append(lowered_within(c, rows, np.asarray(bins[column]))
                         if name == "roc_auc" and c.other >= 0 else c)
        pvalue = np.max([corrected(c, len(masks), first.gap) for c in tests])
        overall = Comparison(name, rows, inside, ~inside)
        if pvalue <= 0.05 and is_worse(overall) and overall.gap * first.gap > 0:
            return -first.strength(), len(masks), np.sum(inside), " AND ".join(sql), pvalue, inside
        return None

    while passed := list(filter(None, (tested(*candidate) for candidate in candidates
                                       if large_enough(all_of(candidate[2], rows), left)))):
        *_, sql, pvalue, inside = min(passed, key=lambda found: found[:4])
        yield sql, pvalue, inside
        left = left & ~inside
