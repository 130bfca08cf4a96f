#include "math/interval.h"

#include <float.h>
#include <stdbool.h>

#include "math/arithmetic.h"

static double erf_slope(double x)
{
    const double two_over_root_pi = 1.1283791670955126;
    return two_over_root_pi * exp(-x * x);
}

/*
 * Newton's method on erf(x) = level, or for a high level on ln erfc(x) = ln(1 - level), so that
 * neither end loses digits. Both curves are concave, so the steps close in from one side.
 */
double normal_critical_value(double level)
{
    enum { MAX_STEPS = 16 };
    bool high = level > 0.5;
    double tail = 1 - level, x = high ? sqrt(-log(tail)) : 0;
    for (int i = 0; i < MAX_STEPS; i++) {
        double reached = high ? erfc(x) : erf(x);
        double step = (high ? reached * log(reached / tail) : level - reached) / erf_slope(x);
        x += step;
        if (fabs(step) <= 1e-9 * x) /* what is left is about its square */
            break;
    }
    return sqrt(2) * x;
}

Interval wilson_interval(double successes, double failures, double level)
{
    double trials = successes + failures;
    if (trials == 0)
        return (Interval){NAN, NAN};
    double z = normal_critical_value(level), rate = successes / trials;
    double reach = successes + z * z / 2 + z * sqrt(rate * failures + z * z / 4);
    /* The bounds are a quadratic's roots. Their product gives the lower with all its digits. */
    return (Interval){.lower = successes == 0 ? 0 : rate * (successes / reach),
                      .upper = failures == 0 ? 1 : clamp(reach / (trials + z * z), rate, 1)};
}

Interval normal_interval(double estimate, double standard_error, double level, double min,
                         double max)
{
    double margin = normal_critical_value(level) * standard_error;
    return (Interval){clamp(estimate - margin, min, max), clamp(estimate + margin, min, max)};
}

/* The variance that an AUC would have if its true value were theta: Newcombe (2006), method 5. */
static double auc_variance_at(double theta, double positives, double negatives)
{
    double shared = (1 - theta) / (2 - theta) + theta / (1 + theta);
    return theta * (1 - theta) * (1 + ((positives + negatives) / 2 - 1) * shared) /
           (positives * negatives);
}

/* The true value nearest to `end` that leaves the AUC within z standard errors, by bisection. */
static double auc_score_bound(double auc, double end, double z, double positives, double negatives)
{
    double inside = auc, outside = end;
    for (int step = 0; step < DBL_MANT_DIG; step++) {
        double theta = (inside + outside) / 2;
        if ((auc - theta) * (auc - theta) <= z * z * auc_variance_at(theta, positives, negatives))
            inside = theta;
        else
            outside = theta;
    }
    return inside;
}

/*
 * DeLong's variance rests on the rarer label's rows that are out of order, and is far too low when
 * they are few: it is 0 for six separated rows. There the interval also takes in Newcombe's score
 * interval, which needs no estimate of the variance.
 */
Interval auc_interval(double auc, double variance, double positives, double negatives, double level)
{
    const double enough_rows = 5 - 1e-9; /* 25 * (1 - 0.8) is enough, however it is rounded */
    Interval delong = normal_interval(auc, sqrt(variance), level, 0, 1);
    double rows_out_of_order = fmin(positives, negatives) * fmin(auc, 1 - auc);
    if (isnan(delong.lower) || (variance > 0 && rows_out_of_order >= enough_rows))
        return delong;
    double z = normal_critical_value(level);
    return (Interval){fmin(delong.lower, auc_score_bound(auc, 0, z, positives, negatives)),
                      fmax(delong.upper, auc_score_bound(auc, 1, z, positives, negatives))};
}

Interval newcombe_interval(double a, Interval of_a, double b, Interval of_b)
{
    return (Interval){a - b - hypot(a - of_a.lower, of_b.upper - b),
                      a - b + hypot(of_a.upper - a, b - of_b.lower)};
}
