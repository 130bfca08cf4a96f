/* A measure is a metric whose uncertainty has a formula, with the parameters of one call. */
#ifndef SQLMETRICS_MEASURE_H
#define SQLMETRICS_MEASURE_H

#include "catalogue/catalogue.h"

typedef struct {
    const Function *metric;
    Args parameters;
    bool defined; /* false if a parameter is NULL */
} Measure;

/* Reads the measure that args->name names. Its parameters start at that SQL argument. */
bool read_measure(const Args *args, int first_parameter, Measure *measure);

static inline bool measure_has(const Measure *measure, unsigned any_of_traits)
{
    return measure->metric->traits & any_of_traits;
}

/* Whether `value` is on the worse side of `other`, which it exceeds by `gap`. False for NaN. */
bool is_worse(const Measure *measure, double value, double other, double gap);

#endif
