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

/*
 * For each side of a comparison, the mean of the AUCs that it has within each value of a feature.
 */
typedef struct {
    MeanAuc set, other;
} Within;

static inline void move_into_set(Within *within, MeanAuc value, double sign)
{
    mean_auc_add(&within->set, value, sign);
    mean_auc_add(&within->other, value, -sign);
}

/*
 * Pooling values changes an AUC even where each has the same one: it rises if they differ in risk,
 * and falls if they differ only in score. So the set takes the higher of its pooled AUC and its
 * mean within the values, and the other side the lower. With no mean on that side there is no gap.
 */
static inline void compare_within(Comparison *c, const Within *within)
{
    double other = ratio(within->other.sum, within->other.weight);
    c->value = fmax(c->value, ratio(within->set.sum, within->set.weight));
    c->other_value = other >= c->other_value ? c->other_value : other;
    c->gap = c->value - c->other_value;
}

#endif
