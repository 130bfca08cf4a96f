/* Exact weighted sums over (actual, forecast) pairs, and what regression formulas see of them. */
#ifndef SQLMETRICS_ERROR_SUMS_H
#define SQLMETRICS_ERROR_SUMS_H

#include "base/exact_sum.h"
#include "states/state.h"

/* The limit on the magnitude of an actual or a forecast. */
#define MAX_FORECAST 1e100

/* What a row adds to each sum, times its weight: a is the actual, f the forecast, e = f - a. */
typedef enum {
    /* A regression summary stores these, in this order. */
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
    STORED_TERMS,

    /* These need a further argument. */
    TERM_SCALED_ERROR = STORED_TERMS, /* |e| / scale, where scale is not 0 */
    TERM_ZERO_SCALE,                  /* 1, where scale is 0 */
    TERM_BASELINE_ERROR,              /* |baseline - a| */
    TERM_PINBALL_LOSS,                /* q |e| for a forecast too low, else (1 - q) |e| */
    TERM_COUNT
} Term;

/* A state fills in what its terms allow; a summary, all that it stores. */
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

/* The part of a regression summary that is an ExactSum[STORED_TERMS]. */
extern const StateType stored_sums_state;

/* The derive_view of a state whose formulas can read a summary's Errors as they are. */
const void *errors_of_summary(const void *summary_view, const Args *parameters);

static inline double absolute_error_of(const Args *row)
{
    return fabs(row->forecast - row->actual);
}

#endif
