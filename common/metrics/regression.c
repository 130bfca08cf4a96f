/* Regression and forecast metrics that follow from sums. */
#include "formulas.h"
#include "states/error_sums.h"

static bool any(const Errors *errors, Term term)
{
    return errors->sums[term].significand != 0;
}

static Scaled mean(const Errors *errors, Term term)
{
    return scaled_ratio(errors->sums[term], errors->sums[TERM_WEIGHT]);
}

static double absolute_error_over(const Errors *errors, Term term)
{
    return scaled_value(scaled_ratio(errors->sums[TERM_ABSOLUTE_ERROR], errors->sums[term]));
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
    return absolute_error_over(errors, TERM_ABSOLUTE_ACTUAL);
}

double mase(const Errors *errors, const Args *args)
{
    return any(errors, TERM_ZERO_SCALE) ? NAN : scaled_value(mean(errors, TERM_SCALED_ERROR));
}

double relative_mae(const Errors *errors, const Args *args)
{
    return absolute_error_over(errors, TERM_BASELINE_ERROR);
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

double pinball_loss(const Errors *errors, const Args *args)
{
    return scaled_value(mean(errors, TERM_PINBALL_LOSS));
}

double regression_aic(const Errors *errors, const Args *args)
{
    const double log_of_two_pi = 1.8378770664093456;
    if (!any(errors, TERM_SQUARED_ERROR))
        return NAN;
    double log_mse = scaled_log(mean(errors, TERM_SQUARED_ERROR));
    return 2 * args->parameters + total_weight_of(errors) * (log_of_two_pi + log_mse + 1);
}
