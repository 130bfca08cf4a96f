/* The state of every MEAN in the catalogue: the exact weighted sum of a term of each row. */
#ifndef SQLMETRICS_MEAN_H
#define SQLMETRICS_MEAN_H

#include "contract/state.h"
#include "math/tally.h"

typedef struct {
    Tally weight;
    int64_t undefined; /* rows whose term is NaN */
    ExactSum sum;
} Mean;

extern const PartType mean_part;

/* An infinite term is an error. */
bool mean_add(Mean *mean, Host *host, Scaled term, double weight, int sign);

/* NaN over no rows, and while any term is. The view is a double that holds this. */
double mean_value(Mean *mean, Host *host);
const void *view_mean(void *state, Host *host, Host *scratch);

#endif
