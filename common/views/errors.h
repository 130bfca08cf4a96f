/* What regression formulas see: exact weighted sums of terms, over (actual, forecast) pairs. */
#ifndef SQLMETRICS_ERRORS_H
#define SQLMETRICS_ERRORS_H

#include "math/scaled.h"

/* The limit on the magnitude of an actual or a forecast. */
#define MAX_FORECAST 1e100

/*
 * The terms that a regression summary stores, in this order: a is the actual, f the forecast and
 * e = f - a. The format fixes the list, so a metric that needs another term is a MEAN.
 */
typedef enum {
    TERM_WEIGHT,              /* 1 */
    TERM_ACTUAL,              /* a */
    TERM_ABSOLUTE_ACTUAL,     /* |a| */
    TERM_SQUARED_ACTUAL,      /* a^2, not rounded */
    TERM_ERROR,               /* e, not rounded */
    TERM_ABSOLUTE_ERROR,      /* |e| */
    TERM_SQUARED_ERROR,       /* e^2 */
    TERM_EXACT_SQUARED_ERROR, /* e^2, not rounded: slower, but a variance needs it */
    TERM_PERCENTAGE_ERROR,    /* |e| / |a|, where a is not 0 */
    TERM_ZERO_ACTUAL,         /* 1, where a is 0 */
    TERM_SYMMETRIC_ERROR,     /* 2 |e| / (|a| + |f|), where e is not 0 */
    TERM_SQUARED_LOG_ERROR,   /* (ln(1 + f) - ln(1 + a))^2, where both are above -1 */
    TERM_COUNT
} Term;

static inline Scaled square_of(double x)
{
    return scaled_product(scaled(x), scaled(x));
}

static inline Scaled quotient_or_0(double x, double divisor)
{
    return divisor == 0 ? scaled(0) : scaled_ratio(scaled(x), scaled(divisor));
}

/* One row's term, for all but those that are not rounded and so do not fit a double. */
static ALWAYS_INLINE Scaled rounded_term(Term term, double a, double f)
{
    double miss = fabs(f - a), lower = a < f ? a : f;
    switch (term) {
    case TERM_ACTUAL:
        return scaled(a);
    case TERM_ABSOLUTE_ACTUAL:
        return scaled(fabs(a));
    case TERM_ABSOLUTE_ERROR:
        return scaled(miss);
    case TERM_SQUARED_ERROR:
        return square_of(miss);
    case TERM_PERCENTAGE_ERROR:
        return quotient_or_0(miss, fabs(a));
    case TERM_ZERO_ACTUAL:
        return scaled(a == 0);
    case TERM_SYMMETRIC_ERROR:
        return quotient_or_0(2 * miss, fabs(a) + fabs(f));
    case TERM_SQUARED_LOG_ERROR: /* as one logarithm, which loses nothing when f is near a */
        return square_of(lower > -1 ? log1p(miss / (1 + lower)) : 0);
    default:
        return scaled(1);
    }
}

/* A state fills in what its terms allow; a summary, everything. */
typedef struct Errors {
    Scaled sums[TERM_COUNT];
    Scaled actual_spread, error_spread;    /* n^2 times the variance: 0 only for a constant */
    double largest;                        /* of |e|; NaN over no rows */
    double lowest_actual, lowest_forecast; /* in a summary, if -1 or below; else NaN */
} Errors;

static inline double total_weight_of(const Errors *errors)
{
    return scaled_value(errors->sums[TERM_WEIGHT]);
}

/* The sums of the absolute errors of two forecasts. */
typedef struct BaselineErrors {
    Scaled forecast, baseline;
} BaselineErrors;

#endif
