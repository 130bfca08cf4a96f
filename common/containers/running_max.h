/*
 * The largest of some values, of which the oldest can be removed. All-zero bytes are empty.
 *
 * A value that a later one exceeds can never be the largest again, so it is dropped. The rest wait
 * in a queue, oldest and largest first. Of n values that keeps one if they rise, about ln n if they
 * are in random order, and all if they fall.
 */
#ifndef SQLMETRICS_RUNNING_MAX_H
#define SQLMETRICS_RUNNING_MAX_H

#include "base/part.h"

typedef struct {
    struct Contender *contenders; /* those in [start, end), oldest and largest first */
    size_t start, end, capacity;
} RunningMax;

/* Adds x, or with a sign of -1 removes it, in which case it must be the oldest. */
bool running_max_add(RunningMax *max, Host *host, double x, int sign);

/* NaN if there are no values. */
double running_max_value(const RunningMax *max);

/* Only the largest value is encoded. A merge refuses it unless it is from `low` to `high`. */
#define RUNNING_MAX_OF(low, high)                                                                  \
    PARTS_OF(RunningMax, PART(RunningMax, contenders, block_part)),                                \
        .encode = running_max_encode, .merge = running_max_merge, .detail = (const double[])       \
    {                                                                                              \
        low, high                                                                                  \
    }

void running_max_encode(void *part, Host *host, Writer *out);
bool running_max_merge(const PartType *type, void *part, Host *host, Reader *in, int sign);

#endif
