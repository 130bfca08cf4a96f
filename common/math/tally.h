/*
 * An exact sum for terms that are usually all the same, as weights and costs are. Terms equal to
 * the first are only counted. All-zero bytes are an empty tally.
 */
#ifndef SQLMETRICS_TALLY_H
#define SQLMETRICS_TALLY_H

#include "math/exact_sum.h"

typedef struct {
    double unit;
    int64_t count;
    ExactSum *others;
} Tally;

bool tally_add_other(Tally *tally, Host *host, double x, int64_t times);

/* Adds x, or with a sign of -1 removes it. */
static inline bool tally_add(Tally *tally, Host *host, double x, int sign)
{
    if (UNLIKELY(x != tally->unit))
        return tally_add_other(tally, host, x, sign);
    tally->count += sign;
    return true;
}

/* The total, rounded once; NaN on failure. */
double tally_value(Tally *tally, Host *host);

/* For partial states. The bytes depend on the order of the terms, so they are not for storage. */
extern const PartType tally_part;

#endif
