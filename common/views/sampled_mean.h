/* A mean, and how sure it is. */
#ifndef SQLMETRICS_SAMPLED_MEAN_H
#define SQLMETRICS_SAMPLED_MEAN_H

#include "math/arithmetic.h"

typedef struct SampledMean {
    Compensated mean;      /* to twice a double's digits, for its distance from a number close by */
    double standard_error; /* 0 only where every cluster has the same mean; NaN for fewer than 2 */
    double clusters;       /* a row that names none is one by itself */
} SampledMean;

#endif
