/* What formulas see of the sums kept over rows of (truth, probabilities). */
#ifndef SQLMETRICS_VECTOR_LOSSES_H
#define SQLMETRICS_VECTOR_LOSSES_H

#include <stddef.h>

typedef struct VectorLoss {
    double mean;          /* NaN over no rows */
    const double *shares; /* of each true class in the weight, in no set order; some may be 0 */
    size_t class_count;
} VectorLoss;

/* A share of the rows, whose true class has `above` likelier classes and is one of `tied` equals.
 */
typedef struct {
    double above, tied, share;
} TruthRank;

typedef struct TruthRanks {
    const TruthRank *ranks;
    size_t count;
} TruthRanks;

#endif
