/*
 * How far probabilities are from outcomes in each equal-width bin: all that an expected calibration
 * error needs. Only bins that have been used take memory. All-zero bytes are empty.
 */
#ifndef SQLMETRICS_BINNED_GAPS_H
#define SQLMETRICS_BINNED_GAPS_H

#include "base/dictionary.h"
#include "base/tally.h"
#include "states/state.h"

typedef struct {
    Tally weight;
    Dictionary bins; /* numbers the bins in use */
    ExactSum *gaps;  /* for each, the sum of weight x (probability - outcome) */
    size_t capacity;
} BinnedGaps;

typedef struct CalibrationGap {
    double mean; /* NaN over no rows */
} CalibrationGap;

/* The outcome is 0 or 1. The row gives the weight and the number of bins. */
bool binned_gaps_add(BinnedGaps *binned, Host *host, const Args *row, double probability,
                     double outcome, int sign);

/* The other operations of a StateType whose state is a BinnedGaps. The view is a CalibrationGap. */
bool binned_gaps_encode(void *state, Host *host, Writer *out);
bool binned_gaps_merge(void *state, Host *host, Reader *in, int sign);
const void *binned_gaps_view(void *state, Host *host, const Args *parameters);
void binned_gaps_release(void *state, Host *host);

#endif
