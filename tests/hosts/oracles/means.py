import numpy as np
from statsmodels.api import OLS


def constant_fitted(value, cluster):
    model = OLS(np.asarray(value, float), np.ones(len(value)))
    if cluster is None:
        return model.fit()
    names = [f"row {i}" if name is None else f"cluster {name}" for i, name in enumerate(cluster)]
    groups = np.unique(names, return_inverse=True)[1]
    return model.fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)


def mean_se(value, cluster=None):
    return constant_fitted(value, cluster).bse[0]


def mean_lower(value, level=0.95, cluster=None):
    return constant_fitted(value, cluster).conf_int(1 - level)[0, 0]


def mean_upper(value, level=0.95, cluster=None):
    return constant_fitted(value, cluster).conf_int(1 - level)[0, 1]


def mean_pvalue(value, null_mean=0, cluster=None):
    return constant_fitted(value - null_mean, cluster).pvalues[0]
