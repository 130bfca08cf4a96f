/*
 * Pooling a feature's values changes an AUC even where each value has the same one: it rises if
 * they differ in risk, and falls if they differ only in score. So a condition on a feature is also
 * judged by the mean of the AUCs within that feature's values.
 */
#ifndef SQLMETRICS_WITHIN_H
#define SQLMETRICS_WITHIN_H

#include "segments/table.h"

/* That mean, for each side of a comparison. */
typedef struct {
    MeanAuc set, other;
} Within;

static inline void move_into_set(Within *within, MeanAuc value, double sign)
{
    mean_auc_add(&within->set, value, sign);
    mean_auc_add(&within->other, value, -sign);
}

/*
 * The set takes the higher of its pooled AUC and its mean, and the other side the lower. With no
 * mean on that side there is no gap.
 */
static inline void compare_within(Comparison *c, const Within *within)
{
    double other = ratio(within->other.sum, within->other.weight);
    c->value = fmax(c->value, ratio(within->set.sum, within->set.weight));
    c->other_value = other >= c->other_value ? c->other_value : other;
    c->gap = c->value - c->other_value;
}

/*
 * The same from the exact scores, with a standard error to suit. `groups` has the side of each cell
 * in the comparison, or NO_GROUP, and is overwritten.
 */
bool compare_exactly_within(Comparison *c, const SearchedTable *table, const Feature *feature,
                            uint32_t *groups);

#endif
