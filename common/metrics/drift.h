/* How far one distribution lies from another, its reference. */
#ifndef SQLMETRICS_DRIFT_H
#define SQLMETRICS_DRIFT_H

#include "views/categories.h"
#include "views/curve.h"

/* Each is NaN where it is undefined, or was not asked for. */
typedef struct {
    struct {
        double n, mean;
    } reference, current;
    double psi, js_distance;
    double p_value; /* it treats the weights as counts */
    double wasserstein_distance, ks_distance, unseen_rate;
} Drift;

/*
 * Compares two curves' scores, whatever their labels. `bins` may be NaN, for nothing that needs
 * bins. All the rest but n is measured only if `exact`.
 */
Drift drift_of_numbers(const Curve *reference, const Curve *current, double bins, bool exact,
                       Host *host);

/* Each category is a bin, unless `bins` is NaN. */
Drift drift_of_categories(Categories reference, Categories current, double bins, Host *host);

#endif
