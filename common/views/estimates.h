/* What plot_intervals and plot_trend see: their rows, in no fixed order. */
#ifndef SQLMETRICS_ESTIMATES_H
#define SQLMETRICS_ESTIMATES_H

#include "containers/dictionary.h"
#include "math/interval.h"

typedef struct {
    double value; /* NaN where the row has none, as are the bounds */
    Interval bounds;
    double reference;
} Estimate;

typedef struct EstimateList {
    const Estimate *estimates;
    const uint32_t *name_ids, *series_ids; /* for each, its numbers in the dictionaries */
    const Dictionary *names, *series;
    size_t count;
} EstimateList;

#endif
