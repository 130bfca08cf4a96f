#include "math/interval.h"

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

Interval newcombe_interval(double a, Interval of_a, double b, Interval of_b)
{
    return (Interval){a - b - hypot(a - of_a.lower, of_b.upper - b),
                      a - b + hypot(of_a.upper - a, b - of_b.lower)};
}
