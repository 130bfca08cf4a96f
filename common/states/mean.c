#include "states/mean.h"

const PartType mean_part = {PARTS_OF(Mean, PART(Mean, weight, tally_part),
                                     PART(Mean, undefined, counter_part),
                                     PART(Mean, sum, exact_sum_part))};

bool mean_add(Mean *mean, Host *host, Scaled term, double weight, int sign)
{
    if (UNLIKELY(!isfinite(term.significand))) {
        mean->undefined += sign;
        return isnan(term.significand) || fail(host, "the loss of a row overflows a double");
    }
    return tally_add(&mean->weight, host, weight, sign) &&
           exact_sum_add_weighted(&mean->sum, host, sign * weight, term);
}

double mean_value(Mean *mean, Host *host)
{
    return mean->undefined > 0 ? NAN : exact_sum_over(&mean->sum, tally_value(&mean->weight, host));
}

const void *view_mean(void *state, Host *host, Host *scratch)
{
    double mean = mean_value(state, host);
    return copy_view(scratch, &mean, sizeof mean);
}
