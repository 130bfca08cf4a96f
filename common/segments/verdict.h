/* What the quick tests of the screen and the exact ones of confirm.c have in common. */
#ifndef SQLMETRICS_VERDICT_H
#define SQLMETRICS_VERDICT_H

#include "segments/placements.h"

/* The two-sided p-value if the set is worse, on the side of `direction`; else NaN. */
static inline double pvalue_of_worse(const Comparison *c, double direction, Host *host)
{
    bool worse = is_worse(c->measure, c->value, c->other_value, c->gap);
    return worse && (c->gap > 0) == (direction > 0) ? gap_pvalue(c, host) : NAN;
}

/* For a candidate with this freedom. It is one-sided unless the measure is worse either way. */
static inline double corrected_pvalue(const Measure *measure, double freedom, double pvalue)
{
    bool either_way = measure_has(measure, WORSE_HIGHER) && measure_has(measure, WORSE_LOWER);
    return (either_way ? pvalue : pvalue / 2) * exp(freedom);
}

/* Findings are ranked by this, which is about -2 times the log of a corrected p-value. */
static inline double merit_of(double strength, double freedom)
{
    return strength * strength - 2 * freedom;
}

#endif
