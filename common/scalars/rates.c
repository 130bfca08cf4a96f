/* Intervals for a rate, and for the gap between two, from their counts. */
#include "base/decimal.h"
#include "catalogue/formulas.h"
#include "math/interval.h"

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
