/* Intervals for rates. */
#include "metrics/interval.h"

#include "base/decimal.h"
#include "formulas.h"
#include "states/confusion.h"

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

double precision_lower(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fp, args->level).lower;
}

double precision_upper(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fp, args->level).upper;
}

double recall_lower(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fn, args->level).lower;
}

double recall_upper(const Confusion *c, const Args *args)
{
    return wilson_interval(c->tp, c->fn, args->level).upper;
}

/* `group` ends the names of the two arguments. */
static Interval rate_interval(double successes, double trials, const char *group, const Args *args)
{
    if (successes <= trials)
        return wilson_interval(successes, trials - successes, args->level);
    fail(args->scratch, "successes%s must be at most trials%s, got %s of %s", group, group,
         format_number(successes).text, format_number(trials).text);
    hint(args->scratch, "the successes come first, and the trials include them");
    return (Interval){NAN, NAN};
}

double wilson_lower(const Args *args)
{
    return rate_interval(args->successes, args->trials, "", args).lower;
}

double wilson_upper(const Args *args)
{
    return rate_interval(args->successes, args->trials, "", args).upper;
}

/* Newcombe's hybrid score interval (1998), which adds the two Wilson margins as errors add. */
static Interval gap_interval(const Args *args)
{
    Interval a = rate_interval(args->successes, args->trials, "_a", args);
    Interval b = rate_interval(args->successes_b, args->trials_b, "_b", args);
    double rate_a = ratio(args->successes, args->trials);
    double rate_b = ratio(args->successes_b, args->trials_b);
    return (Interval){clamp(rate_a - rate_b - hypot(rate_a - a.lower, b.upper - rate_b), -1, 1),
                      clamp(rate_a - rate_b + hypot(a.upper - rate_a, rate_b - b.lower), -1, 1)};
}

double rate_diff_lower(const Args *args)
{
    return gap_interval(args).lower;
}

double rate_diff_upper(const Args *args)
{
    return gap_interval(args).upper;
}
