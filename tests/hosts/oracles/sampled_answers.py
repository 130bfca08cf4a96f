import numpy as np
from scipy import stats


def at_least(wanted, correct, k, task):
    tasks = [correct] if task is None else [correct[task == name] for name in np.unique(task)]
    return np.mean([stats.hypergeom.sf(wanted - 1, len(samples), samples.sum(), k)
                    for samples in tasks])


def pass_at_k(correct, k, task=None):
    return at_least(1, correct, k, task)


def pass_all_k(correct, k, task=None):
    return at_least(k, correct, k, task)
