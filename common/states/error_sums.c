/*
 * The states of the regression metrics that keep no rows. Each is a set of terms, and holds one
 * ExactSum for each, in the order of Term. The set is a constant where a row is added, so a state
 * runs only the code of its own terms.
 */
#include "catalogue/formulas.h"
#include "math/exact_sum.h"
#include "views/errors.h"

typedef unsigned TermSet;

#define WITH(term) (1U << TERM_##term)

static inline bool has(TermSet terms, Term term)
{
    return terms >> term & 1;
}

/* Where a term's sum is held. */
static int place_of(TermSet terms, Term term)
{
    return __builtin_popcount(terms & ((1U << term) - 1));
}

/* Here a weight is negative for a row that is being removed. */
static ALWAYS_INLINE bool add_term(Term term, ExactSum *sum, Host *host, const Row *row, double w)
{
    double a = row->actual, f = row->forecast;
    switch (term) {
    case TERM_SQUARED_ACTUAL:
        return exact_sum_add_weighted_product(sum, host, w, a, a);
    case TERM_ERROR:
        return exact_sum_add_weighted(sum, host, w, scaled(f)) &&
               exact_sum_add_weighted(sum, host, w, scaled(-a));
    case TERM_EXACT_SQUARED_ERROR:
        return exact_sum_add_weighted_product(sum, host, w, f, f) &&
               exact_sum_add_weighted_product(sum, host, w, -2 * a, f) &&
               exact_sum_add_weighted_product(sum, host, w, a, a);
    default:
        return exact_sum_add_weighted(sum, host, w, rounded_term(term, a, f));
    }
}

static ALWAYS_INLINE bool add_terms(TermSet terms, ExactSum *sum, Host *host, const Row *row,
                                    double weight)
{
#pragma GCC unroll 32
    for (int term = 0; term < TERM_COUNT; term++)
        if (has(terms, term) && !add_term(term, sum++, host, row, weight))
            return false;
    return true;
}

/* The usual row gets code of its own, in which the weight has vanished. */
static ALWAYS_INLINE bool update_sums(TermSet terms, ExactSum *sums, Host *host, const Row *row,
                                      int sign)
{
    return sign > 0 && row->weight == 1 ? add_terms(terms, sums, host, row, 1)
                                        : add_terms(terms, sums, host, row, sign * row->weight);
}

static Scaled spread(TermSet terms, const ExactSum *sums, Term x, Term x_squared, Host *scratch)
{
    if (!has(terms, x_squared))
        return scaled(NAN);
    const ExactSum *n = &sums[place_of(terms, TERM_WEIGHT)];
    const ExactSum *sx = &sums[place_of(terms, x)], *sxx = &sums[place_of(terms, x_squared)];
    return exact_sum_spread(n, sx, sx, sxx, scratch);
}

static const void *view_sums(TermSet terms, const ExactSum *sums, Host *scratch)
{
    Errors errors = {
        .actual_spread = spread(terms, sums, TERM_ACTUAL, TERM_SQUARED_ACTUAL, scratch),
        .error_spread = spread(terms, sums, TERM_ERROR, TERM_EXACT_SQUARED_ERROR, scratch),
    };
    for (int term = 0; term < TERM_COUNT; term++)
        errors.sums[term] = has(terms, term) ? exact_sum_scaled(sums++) : scaled(NAN);
    return copy_view(scratch, &errors, sizeof errors);
}

#define SUMS_STATE(name, held)                                                                     \
    static bool update_##name(void *state, Host *host, const Row *row, int sign)                   \
    {                                                                                              \
        return update_sums(held, state, host, row, sign);                                          \
    }                                                                                              \
    static const void *view_##name(void *state, Host *host, Host *scratch)                         \
    {                                                                                              \
        return view_sums(held, state, scratch);                                                    \
    }                                                                                              \
    const StateType name##_state = {                                                               \
        {ARRAY_OF(ExactSum, __builtin_popcount(held), exact_sum_part)},                            \
        .update = update_##name,                                                                   \
        .view = view_##name,                                                                       \
        .summary = SUMMARY_REGRESSION,                                                             \
        .terms = (held)}

#define ACTUAL_VARIANCE (WITH(WEIGHT) | WITH(ACTUAL) | WITH(SQUARED_ACTUAL))

SUMS_STATE(signed_errors, WITH(WEIGHT) | WITH(ERROR));
SUMS_STATE(absolute_errors, WITH(WEIGHT) | WITH(ABSOLUTE_ERROR));
SUMS_STATE(squared_errors, WITH(WEIGHT) | WITH(SQUARED_ERROR));
SUMS_STATE(log_errors, WITH(WEIGHT) | WITH(SQUARED_LOG_ERROR));
SUMS_STATE(percentage_errors, WITH(WEIGHT) | WITH(PERCENTAGE_ERROR) | WITH(ZERO_ACTUAL));
SUMS_STATE(symmetric_errors, WITH(WEIGHT) | WITH(SYMMETRIC_ERROR));
SUMS_STATE(errors_and_actuals, WITH(ABSOLUTE_ERROR) | WITH(ABSOLUTE_ACTUAL));
SUMS_STATE(fit, ACTUAL_VARIANCE | WITH(SQUARED_ERROR));
SUMS_STATE(variances, ACTUAL_VARIANCE | WITH(ERROR) | WITH(EXACT_SQUARED_ERROR));
SUMS_STATE(all_terms, (1U << TERM_COUNT) - 1);

/* The absolute errors of the forecast, and then of the baseline. */
static bool update_baseline(void *state, Host *host, const Row *row, int sign)
{
    ExactSum *sums = state;
    double weight = sign * row->weight;
    return exact_sum_add_weighted(&sums[0], host, weight,
                                  scaled(fabs(row->forecast - row->actual))) &&
           exact_sum_add_weighted(&sums[1], host, weight,
                                  scaled(fabs(row->baseline - row->actual)));
}

static const void *view_baseline(void *state, Host *host, Host *scratch)
{
    const ExactSum *sums = state;
    BaselineErrors view = {exact_sum_scaled(&sums[0]), exact_sum_scaled(&sums[1])};
    return copy_view(scratch, &view, sizeof view);
}

const StateType baseline_errors_state = {
    {ARRAY_OF(ExactSum, 2, exact_sum_part)}, .update = update_baseline, .view = view_baseline};
