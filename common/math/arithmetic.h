/* Small floating-point tools. They rely on IEEE doubles: no -ffast-math, no fused contraction. */
#ifndef SQLMETRICS_ARITHMETIC_H
#define SQLMETRICS_ARITHMETIC_H

#include <math.h>

#include "base/bits.h"

/* Undefined, not infinite, where the denominator is 0. */
static inline double ratio(double numerator, double denominator)
{
    return denominator == 0 ? NAN : numerator / denominator;
}

/* NaN stays NaN. */
static inline double clamp(double x, double low, double high)
{
    return x < low ? low : x > high ? high : x;
}

/*
 * The power of two that brings a total weight near 1. Scaling by it rounds nothing, and keeps
 * products of very large or very small weights in range.
 */
static inline double unit_scale(double total)
{
    uint64_t exponent = bits_of(total) >> 52 & 0x7ff;
    return double_of((exponent < 2046 ? 2046 - exponent : 1) << 52);
}

/* a + b, and in *error exactly what rounding lost (Knuth's TwoSum). */
static inline double two_sum(double a, double b, double *error)
{
    double sum = a + b;
    double b_part = sum - a;
    *error = (a - (sum - b_part)) + (b - b_part);
    return sum;
}

/* A running sum that does not drift. It cannot forget a term: states use ExactSum for that. */
typedef struct {
    double high, low;
} Compensated;

static inline void compensated_add(Compensated *sum, double x)
{
    double error;
    sum->high = two_sum(sum->high, x, &error);
    sum->low += error;
}

static inline double compensated_value(Compensated sum)
{
    return sum.high + sum.low;
}

static inline double compensated_difference(Compensated a, Compensated b)
{
    return (a.high - b.high) + (a.low - b.low);
}

#endif
