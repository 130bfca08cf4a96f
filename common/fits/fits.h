/*
 * Fitting calibrators. Each fit fills in a calibrator whose method is set, with memory from
 * `scratch`. False means a fault, or that there is no best calibrator.
 */
#ifndef SQLMETRICS_FITS_H
#define SQLMETRICS_FITS_H

#include "input/calibrator.h"
#include "math/logit.h"
#include "views/curve.h"
#include "views/losses.h"
#include "views/vector_rows.h"

static inline double clipped_logit(double probability)
{
    return logit(clamp(probability, SMALLEST_PROBABILITY, 1 - SMALLEST_PROBABILITY));
}

bool fit_logistic(const Curve *curve, Calibrator *calibrator, Host *scratch);
bool fit_isotonic(const Curve *curve, Calibrator *calibrator, Host *scratch);
bool fit_softmax(const VectorRows *rows, Calibrator *calibrator, Host *scratch);

/* The values of a row's listed classes, spread over all the classes. */
static inline void spread_row(const VectorRow *row, const double *listed, double others,
                              double *all, size_t class_count)
{
    for (size_t k = 0; k < class_count; k++)
        all[k] = others;
    for (size_t i = 0; i < row->count; i++)
        all[row->classes[i]] = listed[i];
}

static inline double vector_rows_weight(const VectorRows *rows, Host *host)
{
    Compensated total = {0};
    for (size_t i = 0; i < rows->count && keep_going(host, 1); i++)
        compensated_add(&total, rows->rows[i].weight);
    return compensated_value(total);
}

#endif
