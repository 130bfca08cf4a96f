/* The losses of one probability, and what formulas see of their sum. */
#ifndef SQLMETRICS_LOSSES_H
#define SQLMETRICS_LOSSES_H

#include <math.h>
#include <stddef.h>

/* scikit-learn's clipping: a certain mistake costs 36.04, not infinity. */
#define SMALLEST_PROBABILITY 0x1p-52

static inline double surprisal(double probability)
{
    return -log(probability > SMALLEST_PROBABILITY ? probability : SMALLEST_PROBABILITY);
}

static inline double squared_loss_of(double label, double probability)
{
    return (probability - label) * (probability - label);
}

static inline double log_loss_of(double label, double probability)
{
    return surprisal(fabs((1 - label) - probability)); /* p or 1 - p, with no branch */
}

typedef struct Loss {
    double mean; /* NaN over no rows */
    double positives, negatives;
} Loss;

/* For each bin in use: its sum of weight x (probability - outcome), over the weight of all rows. */
typedef struct CalibrationGaps {
    const double *gaps;
    size_t count;
} CalibrationGaps;

#endif
