/*
 * A binary summary in as few cells as a metric needs. Scores that the metric cannot tell apart
 * share a cell. That leaves a bootstrap exact, since a sum of Poisson draws is a Poisson draw.
 */
#ifndef SQLMETRICS_POOLED_CURVE_H
#define SQLMETRICS_POOLED_CURVE_H

#include "catalogue/catalogue.h"
#include "views/curve.h"

/* The scores of one label, highest first, each with its count. */
typedef struct {
    KeyedItem *items;
    size_t count, capacity;
} ScoreCells;

typedef struct {
    ScoreCells positives, negatives;
} PooledCurve;

/* In parameters->scratch. Unless the metric has a threshold, the distinct scores are limited. */
bool pool_curve(const Curve *curve, const Function *metric, const Args *parameters,
                PooledCurve *pooled);

static inline Curve curve_of_cells(const PooledCurve *cells)
{
    return (Curve){sorted_arrays(NULL, 0, 1, cells->positives.items, cells->positives.count),
                   sorted_arrays(NULL, 0, 1, cells->negatives.items, cells->negatives.count)};
}

#endif
