"""Ranked lists by brute force: the textbook metric, averaged over the arrangements of each tie."""

import itertools
import math
from collections import Counter
from statistics import fmean

import numpy as np
from sklearn import metrics


def _ties(relevance, score):
    rows = sorted(((s, r) for r, s in zip(relevance, score) if s is not None), reverse=True)
    return [[r for _, r in tie] for _, tie in itertools.groupby(rows, lambda row: row[0])]


def _sum_over_ranks(term, relevance, score, k):
    """The mean over all orders of the sum of term(relevance, rank, relevant items above).

    Draws a tie's items one at a time, keeping the chance of each multiset of items that is left.
    """
    total, rank, found = 0, 0, 0
    for tie in _ties(relevance, score):
        found += np.count_nonzero(tie)
        chances = {tuple(tie): 1}
        for rank in range(rank + 1, min(rank + len(tie), k or math.inf) + 1):
            before, chances = chances, Counter()
            for left, chance in before.items():
                for r, copies in Counter(left).items():
                    at, drawn = left.index(r), chance * copies / len(left)
                    total += drawn * term(r, rank, found - np.count_nonzero(left))
                    chances[left[:at] + left[at + 1:]] += drawn
    return total


def _ratio(a, b):
    return a / b if b else math.nan


def _ranked(metric):
    def oracle(relevance, score, k=None, query=None):
        relevance = np.array([max(r or 0, 0) for r in relevance])
        if query is None:
            return metric(relevance, score, k)
        masks = (np.array(query) == name for name in set(query))
        return fmean(np.nan_to_num(metric(relevance[m], np.array(score)[m], k)) for m in masks)
    return oracle


@_ranked
def dcg(relevance, score, k):
    return _sum_over_ranks(lambda r, rank, _: r / math.log2(rank + 1), relevance, score, k)


@_ranked
def ndcg(relevance, score, k):
    return _ratio(dcg(relevance, score, k), dcg(sorted(relevance), range(len(relevance)), k))


@_ranked
def dcg_exp(relevance, score, k):
    return dcg(2.0**relevance - 1, score, k)


@_ranked
def ndcg_exp(relevance, score, k):
    return ndcg(2.0**relevance - 1, score, k)


@_ranked
def precision_at_k(relevance, score, k):
    return _ratio(_sum_over_ranks(lambda r, *_: r > 0, relevance, score, k),
                  k or sum(s is not None for s in score))


@_ranked
def recall_at_k(relevance, score, k):
    return _ratio(_sum_over_ranks(lambda r, *_: r > 0, relevance, score, k),
                  np.count_nonzero(relevance))


@_ranked
def average_precision_at_k(relevance, score, k):
    return _ratio(
        _sum_over_ranks(lambda r, rank, above: (r > 0) * (above + 1) / rank, relevance, score, k),
        np.count_nonzero(relevance))


@_ranked
def hit_rate_at_k(relevance, score, k):
    return _sum_over_ranks(lambda r, _, above: r > 0 and above == 0, relevance, score, k)


@_ranked
def reciprocal_rank(relevance, score, k):
    return _sum_over_ranks(lambda r, rank, above: (r > 0 and above == 0) / rank,
                           relevance, score, k)


def group_auc(label, score, query, average="macro"):
    lists = [rows for name in np.unique(query) if np.ptp(label[rows := query == name])]
    return np.average([metrics.roc_auc_score(label[rows], score[rows]) for rows in lists],
                      weights=[rows.sum() for rows in lists] if average == "weighted" else None)
