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

typedef enum { ANY_SCORES, LIMITED_SCORES } ScoreLimit;

/* In parameters->scratch. The limit on distinct scores spares a metric that has a threshold. */
bool pool_curve(const Curve *curve, const Function *metric, const Args *parameters,
                ScoreLimit limit, PooledCurve *pooled);

/* What that does for a metric with a threshold: each label has a cell on either side, or fewer. */
bool pool_at_threshold(const Curve *curve, double threshold, Host *host, PooledCurve *pooled);

static inline Curve curve_of_cells(const PooledCurve *cells)
{
    return (Curve){sorted_arrays(NULL, 0, 1, cells->positives.items, cells->positives.count),
                   sorted_arrays(NULL, 0, 1, cells->negatives.items, cells->negatives.count)};
}

#endif
