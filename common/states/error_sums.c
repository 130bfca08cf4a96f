/*
 * The states of the regression metrics that keep no rows. Each is a set of terms, and holds one
 * ExactSum for each, in the order of Term. The set is a constant where a row is added, so a state
 * runs only the code of its own terms.
 */
#include "states/error_sums.h"

#include "formulas.h"

typedef unsigned TermSet;

#define WITH(term) (1U << TERM_##term)

static inline bool has(TermSet terms, Term term)
{
    return terms >> term & 1;
}

/* Where a term's sum is held; for TERM_COUNT, how many sums there are. */
static int place_of(TermSet terms, Term term)
{
    return __builtin_popcount(terms & ((1U << term) - 1));
}

/* Here a weight is negative for a row that is being removed. */
static ALWAYS_INLINE bool add(ExactSum *sum, Host *host, double weight, Scaled x)
{
    if (fabs(weight) != 1)
        return exact_sum_add_multiple(sum, host, weight, x);
    int exponent;
    int64_t whole = significand_of(weight * x.significand, &exponent);
    return exact_sum_add_scaled(sum, host, whole, exponent + x.exponent);
}

static ALWAYS_INLINE bool add_weight(ExactSum *sum, Host *host, double weight)
{
    return fabs(weight) == 1 ? exact_sum_add_scaled(sum, host, (int64_t)weight, 0)
                             : exact_sum_add(sum, host, weight);
}

static ALWAYS_INLINE bool add_product(ExactSum *sum, Host *host, double weight, double a, double b)
{
    if (fabs(weight) != 1)
        return exact_sum_add_triple(sum, host, weight, a, b);
    int a_exponent, b_exponent;
    int64_t whole_a = significand_of(a, &a_exponent), whole_b = significand_of(b, &b_exponent);
    return exact_sum_add_whole_product(sum, host, (int64_t)weight * whole_a, whole_b,
                                       a_exponent + b_exponent);
}

static inline Scaled square(double x)
{
    return scaled_product(scaled(x), scaled(x));
}

static inline Scaled quotient(double x, double divisor)
{
    return divisor == 0 ? scaled(0) : scaled_ratio(scaled(x), scaled(divisor));
}

/* |ln(1 + f) - ln(1 + a)| as one logarithm, which loses nothing when f is near a. */
static inline double log_error(double a, double f)
{
    double lower = a < f ? a : f;
    return lower > -1 ? log1p(fabs(f - a) / (1 + lower)) : 0;
}

static ALWAYS_INLINE bool add_term(Term term, ExactSum *sum, Host *host, const Args *row, double w)
{
    double a = row->actual, f = row->forecast, miss = absolute_error_of(row);
    switch (term) {
    case TERM_WEIGHT:
        return add_weight(sum, host, w);
    case TERM_ACTUAL:
        return add(sum, host, w, scaled(a));
    case TERM_ABSOLUTE_ACTUAL:
        return add(sum, host, w, scaled(fabs(a)));
    case TERM_SQUARED_ACTUAL:
        return add_product(sum, host, w, a, a);
    case TERM_ERROR:
        return add(sum, host, w, scaled(f)) && add(sum, host, w, scaled(-a));
    case TERM_ABSOLUTE_ERROR:
        return add(sum, host, w, scaled(miss));
    case TERM_SQUARED_ERROR:
        return add(sum, host, w, square(miss));
    case TERM_EXACT_SQUARED_ERROR:
        return add_product(sum, host, w, f, f) && add_product(sum, host, w, -2 * a, f) &&
               add_product(sum, host, w, a, a);
    case TERM_PERCENTAGE_ERROR:
        return add(sum, host, w, quotient(miss, fabs(a)));
    case TERM_ZERO_ACTUAL:
        return a != 0 || add_weight(sum, host, w);
    case TERM_SYMMETRIC_ERROR:
        return add(sum, host, w, quotient(2 * miss, fabs(a) + fabs(f)));
    case TERM_SQUARED_LOG_ERROR:
        return add(sum, host, w, square(log_error(a, f)));
    case TERM_SCALED_ERROR:
        return add(sum, host, w, quotient(miss, row->scale));
    case TERM_ZERO_SCALE:
        return row->scale != 0 || add_weight(sum, host, w);
    case TERM_BASELINE_ERROR:
        return add(sum, host, w, scaled(fabs(row->baseline - a)));
    case TERM_PINBALL_LOSS:
        return add(sum, host, w, scaled_product(scaled(f < a ? row->q : 1 - row->q), scaled(miss)));
    case TERM_COUNT:
        break;
    }
    return true;
}

static ALWAYS_INLINE bool add_terms(TermSet terms, ExactSum *sum, Host *host, const Args *row,
                                    double weight)
{
#pragma GCC unroll 32
    for (int term = 0; term < TERM_COUNT; term++)
        if (has(terms, term) && !add_term(term, sum++, host, row, weight))
            return false;
    return true;
}

/* The usual row gets code of its own, in which the weight has vanished. */
static ALWAYS_INLINE bool update_sums(TermSet terms, ExactSum *sums, Host *host, const Args *row,
                                      int sign)
{
    return sign > 0 && row->weight == 1 ? add_terms(terms, sums, host, row, 1)
                                        : add_terms(terms, sums, host, row, sign * row->weight);
}

/* n Sxx - Sx Sx with no rounding before the end, so that nothing is lost when the two cancel. */
static Scaled spread(TermSet terms, const ExactSum *sums, Term x, Term x_squared, Host *scratch)
{
    if (!has(terms, x_squared))
        return scaled(NAN);
    const ExactSum *n = &sums[place_of(terms, TERM_WEIGHT)];
    const ExactSum *sx = &sums[place_of(terms, x)], *sxx = &sums[place_of(terms, x_squared)];
    ExactSum difference = {0};
    bool ok = exact_sum_add_product_of_sums(&difference, scratch, n, sxx, 1) &&
              exact_sum_add_product_of_sums(&difference, scratch, sx, sx, -1);
    return ok ? exact_sum_scaled(&difference) : scaled(NAN);
}

static const void *view_sums(TermSet terms, const ExactSum *sums, const Args *parameters)
{
    Host *scratch = parameters->scratch;
    Errors errors = {
        .actual_spread = spread(terms, sums, TERM_ACTUAL, TERM_SQUARED_ACTUAL, scratch),
        .error_spread = spread(terms, sums, TERM_ERROR, TERM_EXACT_SQUARED_ERROR, scratch),
    };
    for (int term = 0; term < TERM_COUNT; term++)
        errors.sums[term] = has(terms, term) ? exact_sum_scaled(sums++) : scaled(NAN);
    return copy_view(parameters, &errors, sizeof errors);
}

static bool encode_sums(TermSet terms, const ExactSum *sums, Writer *out)
{
    for (int i = 0; i < place_of(terms, TERM_COUNT); i++)
        exact_sum_encode(&sums[i], out);
    return true;
}

static bool merge_sums(TermSet terms, ExactSum *sum, Host *host, Reader *in, int sign)
{
    for (int term = 0; term < TERM_COUNT; term++) {
        if (!has(terms, term))
            continue;
        bool has_sign = term == TERM_ACTUAL || term == TERM_ERROR;
        if (!intact(in, host, has_sign || !exact_sum_next_is_negative(*in)) ||
            !exact_sum_merge(sum++, host, in, sign))
            return false;
    }
    return true;
}

static void release_sums(TermSet terms, ExactSum *sums, Host *host)
{
    for (int i = 0; i < place_of(terms, TERM_COUNT); i++)
        exact_sum_release(&sums[i], host);
}

const void *errors_of_summary(const void *summary_view, const Args *parameters)
{
    return summary_view;
}

/* A summary takes values that have no logarithm, so rmsle's objection to them comes late. */
static const void *log_errors_of_summary(const void *summary_view, const Args *parameters)
{
    const Errors *errors = summary_view;
    const Function *function = &catalogue[FUNCTION_rmsle];
    bool valid =
        check_number(argument_of(function, 0), errors->lowest_actual, parameters->scratch) &&
        check_number(argument_of(function, 1), errors->lowest_forecast, parameters->scratch);
    return valid ? errors : NULL;
}

/* The number of bits set in a TermSet, as a constant expression. */
#define BITS_IN_4(set) (((set)&1) + ((set) >> 1 & 1) + ((set) >> 2 & 1) + ((set) >> 3 & 1))
#define BITS_IN_16(set)                                                                            \
    (BITS_IN_4(set) + BITS_IN_4((set) >> 4) + BITS_IN_4((set) >> 8) + BITS_IN_4((set) >> 12))
_Static_assert(TERM_COUNT <= 16, "BITS_IN_16 must count every term");

#define FROM_SUMMARY(derive) .summary = SUMMARY_REGRESSION, .derive_view = (derive)
#define IN_SUMMARY FROM_SUMMARY(errors_of_summary)
#define NOT_IN_SUMMARY .summary = SUMMARY_NONE

#define SUMS_STATE(name, terms, ...)                                                               \
    static bool update_##name(void *state, Host *host, const Args *row, int sign)                  \
    {                                                                                              \
        return update_sums(terms, state, host, row, sign);                                         \
    }                                                                                              \
    static bool encode_##name(void *state, Host *host, Writer *out)                                \
    {                                                                                              \
        return encode_sums(terms, state, out);                                                     \
    }                                                                                              \
    static bool merge_##name(void *state, Host *host, Reader *in, int sign)                        \
    {                                                                                              \
        return merge_sums(terms, state, host, in, sign);                                           \
    }                                                                                              \
    static const void *view_##name(void *state, Host *host, const Args *parameters)                \
    {                                                                                              \
        return view_sums(terms, state, parameters);                                                \
    }                                                                                              \
    static void release_##name(void *state, Host *host)                                            \
    {                                                                                              \
        release_sums(terms, state, host);                                                          \
    }                                                                                              \
    const StateType name##_state = {.size = BITS_IN_16(terms) * sizeof(ExactSum),                  \
                                    .update = update_##name,                                       \
                                    .encode = encode_##name,                                       \
                                    .merge = merge_##name,                                         \
                                    .view = view_##name,                                           \
                                    .release = release_##name,                                     \
                                    __VA_ARGS__}

#define ACTUAL_VARIANCE (WITH(WEIGHT) | WITH(ACTUAL) | WITH(SQUARED_ACTUAL))

SUMS_STATE(signed_errors, WITH(WEIGHT) | WITH(ERROR), IN_SUMMARY);
SUMS_STATE(absolute_errors, WITH(WEIGHT) | WITH(ABSOLUTE_ERROR), IN_SUMMARY);
SUMS_STATE(squared_errors, WITH(WEIGHT) | WITH(SQUARED_ERROR), IN_SUMMARY);
SUMS_STATE(log_errors, WITH(WEIGHT) | WITH(SQUARED_LOG_ERROR), FROM_SUMMARY(log_errors_of_summary));
SUMS_STATE(percentage_errors, WITH(WEIGHT) | WITH(PERCENTAGE_ERROR) | WITH(ZERO_ACTUAL),
           IN_SUMMARY);
SUMS_STATE(symmetric_errors, WITH(WEIGHT) | WITH(SYMMETRIC_ERROR), IN_SUMMARY);
SUMS_STATE(errors_and_actuals, WITH(ABSOLUTE_ERROR) | WITH(ABSOLUTE_ACTUAL), IN_SUMMARY);
SUMS_STATE(fit, ACTUAL_VARIANCE | WITH(SQUARED_ERROR), IN_SUMMARY);
SUMS_STATE(variances, ACTUAL_VARIANCE | WITH(ERROR) | WITH(EXACT_SQUARED_ERROR), IN_SUMMARY);
SUMS_STATE(scaled_errors, WITH(WEIGHT) | WITH(SCALED_ERROR) | WITH(ZERO_SCALE), NOT_IN_SUMMARY);
SUMS_STATE(baseline_errors, WITH(ABSOLUTE_ERROR) | WITH(BASELINE_ERROR), NOT_IN_SUMMARY);
SUMS_STATE(pinball_losses, WITH(WEIGHT) | WITH(PINBALL_LOSS), NOT_IN_SUMMARY);
SUMS_STATE(stored_sums, (1U << STORED_TERMS) - 1, NOT_IN_SUMMARY);
