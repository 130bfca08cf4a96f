/*
 * The mean and variance of weighted terms, for sets that are merged and never taken apart (Chan,
 * Golub and LeVeque). The sum has twice a double's digits, so 1e9 + {1, 2, 3} loses none of them.
 */
#ifndef SQLMETRICS_MOMENTS_H
#define SQLMETRICS_MOMENTS_H

#include "math/arithmetic.h"

/* All-zero bytes are no terms. */
typedef struct {
    double n;
    Compensated sum;
    double squares; /* of the distances from the mean */
} Moments;

/* n terms that are all x. */
static inline Moments moments_of(double x, double n)
{
    double sum = x * n;
    return (Moments){n, {sum, fma(x, n, -sum)}, 0};
}

static inline Compensated moments_precise_mean(const Moments *m)
{
    double mean = compensated_value(m->sum) / m->n;
    return (Compensated){mean, (fma(-mean, m->n, m->sum.high) + m->sum.low) / m->n};
}

/* NaN for no terms. */
static inline double moments_mean(const Moments *m)
{
    return compensated_value(moments_precise_mean(m));
}

/* a's mean less b's. */
static inline double moments_gap(const Moments *a, const Moments *b)
{
    return compensated_difference(moments_precise_mean(a), moments_precise_mean(b));
}

/* The sample variance; NaN for fewer than 2 terms. */
static inline double moments_variance(const Moments *m)
{
    return m->n < 2 ? NAN : m->squares / (m->n - 1);
}

static inline void moments_merge(Moments *into, const Moments *more)
{
    if (into->n > 0 && more->n > 0) {
        double gap = moments_gap(into, more);
        into->squares += gap * gap * (into->n / (into->n + more->n) * more->n);
    }
    into->n += more->n;
    into->squares += more->squares;
    compensated_add(&into->sum, more->sum.high);
    into->sum.low += more->sum.low;
}

#endif
