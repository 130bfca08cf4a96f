/* What formulas see of a model's scores where each mistake has a price. */
#ifndef SQLMETRICS_PRICED_CURVE_H
#define SQLMETRICS_PRICED_CURVE_H

#include "views/curve.h"

/* A mistake at a score costs its weight in the curve, times cost_fp or cost_fn. */
typedef struct PricedCurve {
    Curve curve;
    double cost_fp, cost_fn;
    double n; /* the weight of the rows */
} PricedCurve;

#endif
