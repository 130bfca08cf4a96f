/*
 * Quantiles of the absolute error, by Hyndman and Fan's second definition: the smallest error with
 * a share q of the weight at or below it, or where that share is just q, midway to the next error.
 */
#include "catalogue/formulas.h"
#include "containers/count_tree.h"
#include "views/error_sizes.h"

/* Summed as the search will sum it, so that the two agree however unequal the weights are. */
static Compensated total_weight(const ErrorSizes *sizes, Host *host)
{
    if (sizes->negated.tree) /* whole weights have one sum in any order */
        return sizes->negated.total;
    Compensated total = {0};
    Scan scan;
    scan_start(&scan, host, &sizes->negated);
    for (double value, weight; scan_next(&scan, &value, &weight);)
        compensated_add(&total, weight);
    return total;
}

/*
 * Whether the weight so far, which is `excess` above the target, is meant to equal it. 0.07 x 100
 * is 7 only to within rounding, but that must not swallow a light row between two heavy ones.
 */
static bool is_on_step(double excess, double target, double weight_below, double weight_above)
{
    return fabs(excess) < 0x1p-50 * target &&
           fabs(excess) < 0x1p-10 * fmin(weight_below, weight_above);
}

static double quantile(const ErrorSizes *sizes, double q, Host *host)
{
    Compensated total = total_weight(sizes, host);
    double scale = unit_scale(total.high), high = scale * total.high, low = scale * total.low;
    double target = q * high;
    Compensated passed = {-target, -(fma(q, high, -target) + q * low)};

    Scan scan;
    scan_start(&scan, host, &sizes->negated);
    uint64_t still_short = last_key_within(&sizes->negated, q * total.high - 1);
    if (still_short)
        compensated_add(&passed, scale * scan_leap(&scan, still_short));
    double value, weight;
    if (!scan_next(&scan, &value, &weight))
        return NAN;
    for (double next, next_weight; scan_next(&scan, &next, &next_weight);) {
        compensated_add(&passed, scale * weight);
        double excess = compensated_value(passed);
        /* At q = 1 the largest error wins, even with a weight too small to show in the total. */
        if (q < 1 && is_on_step(excess, target, scale * weight, scale * next_weight))
            return -(value + next) / 2;
        if (q < 1 && excess >= 0)
            break;
        value = next;
        weight = next_weight;
    }
    return -value;
}

double median_absolute_error(const ErrorSizes *sizes, const Args *args)
{
    return quantile(sizes, 0.5, args->scratch);
}

double absolute_error_quantile(const ErrorSizes *sizes, const Args *args)
{
    return quantile(sizes, args->q, args->scratch);
}
