/* What plot_intervals sees: a name, a value and an interval for each row, in no fixed order. */
#ifndef SQLMETRICS_ESTIMATES_H
#define SQLMETRICS_ESTIMATES_H

#include "containers/dictionary.h"
#include "math/interval.h"

typedef struct {
    double value;
    Interval bounds;
} Estimate;

typedef struct EstimateList {
    const Estimate *estimates;
    const uint32_t *name_ids; /* for each, its number in `names` */
    const Dictionary *names;
    size_t count;
} EstimateList;

#endif
