/*
 * A double with a second exponent, for products and quotients that would leave a double's range:
 * the square of 1e-200, or 1e100 over 1e-300. Each operation rounds as a double's would.
 */
#ifndef SQLMETRICS_SCALED_H
#define SQLMETRICS_SCALED_H

#include "base/compiler.h"
#include "math/arithmetic.h"

/* significand x 2^exponent */
typedef struct {
    double significand;
    int exponent;
} Scaled;

static inline Scaled scaled(double x)
{
    return (Scaled){x, 0};
}

/* Here, and only here, a number out of range becomes 0 or infinite. */
static inline double scaled_value(Scaled x)
{
    return ldexp(x.significand, x.exponent);
}

/* The same number, with a significand of 0 or from 1/2 to 1. */
static inline Scaled scaled_normalized(Scaled x)
{
    int shift = 0;
    double significand = frexp(x.significand, &shift);
    return (Scaled){significand, x.exponent + shift};
}

static inline Scaled scaled_product(Scaled a, Scaled b)
{
    if (UNLIKELY(!isnormal(a.significand * b.significand))) {
        a = scaled_normalized(a);
        b = scaled_normalized(b);
    }
    return (Scaled){a.significand * b.significand, a.exponent + b.exponent};
}

/* NaN where b is 0. */
static inline Scaled scaled_ratio(Scaled a, Scaled b)
{
    if (UNLIKELY(!isnormal(ratio(a.significand, b.significand)))) {
        a = scaled_normalized(a);
        b = scaled_normalized(b);
    }
    return (Scaled){ratio(a.significand, b.significand), a.exponent - b.exponent};
}

static inline Scaled scaled_sqrt(Scaled x)
{
    x = scaled_normalized(x);
    int odd = x.exponent & 1;
    return (Scaled){sqrt(x.significand * (1 + odd)), (x.exponent - odd) / 2};
}

static inline double scaled_log(Scaled x)
{
    double value = scaled_value(x);
    return isnormal(value) ? log(value) : log(x.significand) + x.exponent * log(2);
}

#endif
