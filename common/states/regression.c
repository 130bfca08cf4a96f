/* Every sum and extreme of (actual, forecast) pairs. Encoded, it is a regression summary. */
#include "base/running_max.h"
#include "formulas.h"
#include "states/error_sums.h"
#include "states/segments.h"

typedef struct {
    Provenance provenance;
    ExactSum sums[STORED_TERMS];
    RunningMax largest_error;
    /* Values of -1 and below, negated, so that rmsle can show the lowest in its error. */
    RunningMax low_actuals, low_forecasts;
} Regression;

static bool note_if_low(RunningMax *lows, Host *host, double x, int sign)
{
    return x > -1 || running_max_add(lows, host, -x, sign);
}

static bool update_regression(void *state, Host *host, const Args *row, int sign)
{
    Regression *r = state;
    provenance_note_weight(&r->provenance, row->weight, sign);
    return stored_sums_state.update(r->sums, host, row, sign) &&
           largest_error_state.update(&r->largest_error, host, row, sign) &&
           note_if_low(&r->low_actuals, host, row->actual, sign) &&
           note_if_low(&r->low_forecasts, host, row->forecast, sign);
}

static bool skip_regression(void *state, Host *host, const Args *row, int sign)
{
    ((Regression *)state)->provenance.skipped += sign;
    return true;
}

static bool encode_regression(void *state, Host *host, Writer *out)
{
    Regression *r = state;
    provenance_encode(r->provenance, out);
    if (!stored_sums_state.encode(r->sums, host, out))
        return false;
    running_max_encode(&r->largest_error, out);
    running_max_encode(&r->low_actuals, out);
    running_max_encode(&r->low_forecasts, out);
    return true;
}

static bool merge_regression(void *state, Host *host, Reader *in, int sign)
{
    Regression *r = state;
    return provenance_merge(&r->provenance, host, in, sign) &&
           stored_sums_state.merge(r->sums, host, in, sign) &&
           largest_error_state.merge(&r->largest_error, host, in, sign) &&
           running_max_merge(&r->low_actuals, host, in, sign, 1, MAX_FORECAST) &&
           running_max_merge(&r->low_forecasts, host, in, sign, 1, MAX_FORECAST);
}

/* Sums that no rows could give would put R squared above 1, or make errors of no rows. */
static bool could_come_from_rows(const Errors *errors)
{
    double n = total_weight_of(errors);
    return n <= MAX_SUMMARY_WEIGHT && (n == 0) == !!isnan(errors->largest) &&
           errors->actual_spread.significand >= 0 && errors->error_spread.significand >= 0;
}

static const void *view_regression(void *state, Host *host, const Args *parameters)
{
    Regression *r = state;
    const Errors *sums = stored_sums_state.view(r->sums, host, parameters);
    if (!sums)
        return NULL;
    Errors errors = *sums;
    errors.largest = running_max_value(&r->largest_error);
    errors.lowest_actual = -running_max_value(&r->low_actuals);
    errors.lowest_forecast = -running_max_value(&r->low_forecasts);
    if (!could_come_from_rows(&errors))
        fail(host, "summary is damaged: no rows could give its sums");
    return copy_view(parameters, &errors, sizeof errors);
}

static void release_regression(void *state, Host *host)
{
    Regression *r = state;
    stored_sums_state.release(r->sums, host);
    running_max_release(&r->largest_error, host);
    running_max_release(&r->low_actuals, host);
    running_max_release(&r->low_forecasts, host);
}

const StateType regression_state = {
    .size = sizeof(Regression),
    .update = update_regression,
    .skip = skip_regression,
    .encode = encode_regression,
    .merge = merge_regression,
    .view = view_regression,
    .release = release_regression,
    .summary = SUMMARY_REGRESSION,
};

DEFINE_SEGMENTS_STATE(regression_segments, regression_state)
