/*
 * An exact sum for terms that are usually all the same, as weights and costs are. Terms equal to
 * the first are only counted. All-zero bytes are an empty tally.
 */
#ifndef SQLMETRICS_TALLY_H
#define SQLMETRICS_TALLY_H

#include "base/exact_sum.h"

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
void tally_encode(const Tally *tally, Writer *out);
bool tally_merge(Tally *tally, Host *host, Reader *in, int sign);
void tally_release(Tally *tally, Host *host);

/* The same for each of an array. */
void tallies_encode(const Tally *tallies, size_t count, Writer *out);
bool tallies_merge(Tally *tallies, size_t count, Host *host, Reader *in, int sign);
void tallies_release(Tally *tallies, size_t count, Host *host);

#endif
