/* Every sum and extreme of (actual, forecast) pairs. Encoded, it is a regression summary. */
#include "catalogue/formulas.h"
#include "containers/running_max.h"
#include "math/exact_sum.h"
#include "states/segments.h"
#include "views/errors.h"

typedef struct {
    Provenance provenance;
    ExactSum sums[TERM_COUNT];
    RunningMax largest_error;
    /* Values of -1 and below, negated, so that a metric which refuses them can show the lowest. */
    RunningMax low_actuals, low_forecasts;
} Regression;

static bool note_if_low(RunningMax *lows, Host *host, double x, int sign)
{
    return x > -1 || running_max_add(lows, host, -x, sign);
}

static bool update_regression(void *state, Host *host, const Row *row, int sign)
{
    Regression *r = state;
    provenance_note_weight(&r->provenance, row->weight, sign);
    return all_terms_state.update(r->sums, host, row, sign) &&
           largest_error_state.update(&r->largest_error, host, row, sign) &&
           note_if_low(&r->low_actuals, host, row->actual, sign) &&
           note_if_low(&r->low_forecasts, host, row->forecast, sign);
}

/* Sums that no rows could give would put R squared above 1, or make errors of no rows. */
static bool could_come_from_rows(const Errors *errors)
{
    double n = total_weight_of(errors);
    return n <= MAX_SUMMARY_WEIGHT && (n == 0) == !!isnan(errors->largest) &&
           errors->actual_spread.significand >= 0 && errors->error_spread.significand >= 0;
}

static const void *view_regression(void *state, Host *host, Host *scratch)
{
    Regression *r = state;
    const Errors *sums = all_terms_state.view(r->sums, host, scratch);
    if (!sums)
        return NULL;
    Errors errors = *sums;
    errors.largest = running_max_value(&r->largest_error);
    errors.lowest_actual = -running_max_value(&r->low_actuals);
    errors.lowest_forecast = -running_max_value(&r->low_forecasts);
    if (!could_come_from_rows(&errors))
        fail(host, "summary is damaged: no rows could give its sums");
    return copy_view(scratch, &errors, sizeof errors);
}

/* An encoded sum begins with its sign, and only two of the terms can have a negative one. */
static bool merge_terms(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    for (int term = 0; term < TERM_COUNT; term++) {
        Reader ahead = *in;
        if (!intact(in, host,
                    term == TERM_ACTUAL || term == TERM_ERROR || get_signed(&ahead) >= 0) ||
            !part_merge(&exact_sum_part, (ExactSum *)part + term, host, in, sign))
            return false;
    }
    return true;
}

static const PartType terms_part = {ARRAY_OF(ExactSum, TERM_COUNT, exact_sum_part),
                                    .merge = merge_terms};
static const PartType lows_part = {RUNNING_MAX_OF(1, MAX_FORECAST)};

const StateType regression_state = {
    .parts = {PARTS_OF(Regression, PART(Regression, provenance, provenance_part),
                       PART(Regression, sums, terms_part),
                       PART(Regression, largest_error, largest_error_state.parts),
                       PART(Regression, low_actuals, lows_part),
                       PART(Regression, low_forecasts, lows_part))},
    .update = update_regression,
    .skip = count_skipped,
    .view = view_regression,
    .summary = SUMMARY_REGRESSION,
};

SEGMENTS_STATE(regression_segments, regression_state, NULL);
