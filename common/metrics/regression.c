/* Regression and forecast metrics that follow from sums. */
#include "catalogue/formulas.h"
#include "views/errors.h"

static bool any(const Errors *errors, Term term)
{
    return errors->sums[term].significand != 0;
}

static Scaled mean(const Errors *errors, Term term)
{
    return scaled_ratio(errors->sums[term], errors->sums[TERM_WEIGHT]);
}

double mae(const Errors *errors, const Args *args)
{
    return scaled_value(mean(errors, TERM_ABSOLUTE_ERROR));
}

double mse(const Errors *errors, const Args *args)
{
    return scaled_value(mean(errors, TERM_SQUARED_ERROR));
}

double rmse(const Errors *errors, const Args *args)
{
    return scaled_value(scaled_sqrt(mean(errors, TERM_SQUARED_ERROR)));
}

double mean_error(const Errors *errors, const Args *args)
{
    return scaled_value(mean(errors, TERM_ERROR));
}

double max_error(const Errors *errors, const Args *args)
{
    return errors->largest;
}

double mape(const Errors *errors, const Args *args)
{
    return any(errors, TERM_ZERO_ACTUAL) ? NAN : scaled_value(mean(errors, TERM_PERCENTAGE_ERROR));
}

double smape(const Errors *errors, const Args *args)
{
    return scaled_value(mean(errors, TERM_SYMMETRIC_ERROR));
}

double wape(const Errors *errors, const Args *args)
{
    return scaled_value(
        scaled_ratio(errors->sums[TERM_ABSOLUTE_ERROR], errors->sums[TERM_ABSOLUTE_ACTUAL]));
}

Scaled mase(const Row *row)
{
    return scaled_ratio(scaled(fabs(row->forecast - row->actual)), scaled(row->scale));
}

double relative_mae(const BaselineErrors *errors, const Args *args)
{
    return scaled_value(scaled_ratio(errors->forecast, errors->baseline));
}

/* The MSE over the variance of the actuals. */
static Scaled unexplained_share(const Errors *errors)
{
    return scaled_ratio(scaled_product(errors->sums[TERM_SQUARED_ERROR], errors->sums[TERM_WEIGHT]),
                        errors->actual_spread);
}

double r2_score(const Errors *errors, const Args *args)
{
    return 1 - scaled_value(unexplained_share(errors));
}

double adjusted_r2(const Errors *errors, const Args *args)
{
    double n = total_weight_of(errors), freedom = n - (args->predictors + 1);
    return freedom > 0 ? 1 - scaled_value(unexplained_share(errors)) * ((n - 1) / freedom) : NAN;
}

double explained_variance(const Errors *errors, const Args *args)
{
    return 1 - scaled_value(scaled_ratio(errors->error_spread, errors->actual_spread));
}

double rmsle(const Errors *errors, const Args *args)
{
    return scaled_value(scaled_sqrt(mean(errors, TERM_SQUARED_LOG_ERROR)));
}

Scaled pinball_loss(const Row *row)
{
    double error = row->forecast - row->actual;
    return scaled_product(scaled(error < 0 ? row->q : 1 - row->q), scaled(fabs(error)));
}

Scaled interval_coverage(const Row *row)
{
    return scaled((row->lower_bound <= row->actual) & (row->actual <= row->upper_bound));
}

Scaled interval_score(const Row *row)
{
    double miss = fabs(row->actual - clamp(row->actual, row->lower_bound, row->upper_bound));
    return scaled(row->upper_bound - row->lower_bound + 2 / (1 - row->coverage) * miss);
}

double regression_aic(const Errors *errors, const Args *args)
{
    const double log_of_two_pi = 1.8378770664093456;
    if (!any(errors, TERM_SQUARED_ERROR))
        return NAN;
    double log_mse = scaled_log(mean(errors, TERM_SQUARED_ERROR));
    return 2 * args->parameters + total_weight_of(errors) * (log_of_two_pi + log_mse + 1);
}
