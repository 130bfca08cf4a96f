/*
 * The variance of an AUC, after DeLong, DeLong and Clarke-Pearson (1988).
 *
 * A row's placement is the share of its pairs with the other class that are in the right order.
 * The AUC is the mean placement in either class, and its variance is the sum of those two means'.
 */
#include "formulas.h"
#include "metrics/interval.h"
#include "states/curve.h"

typedef struct {
    double value, standard_error;
} Estimate;

static Interval normal_interval(Estimate estimate, double level, double min, double max)
{
    double margin = normal_critical_value(level) * estimate.standard_error;
    return (Interval){clamp(estimate.value - margin, min, max),
                      clamp(estimate.value + margin, min, max)};
}

/* From the sum of squared deviations. */
static double variance_of_mean(Compensated squares, double count)
{
    return count < 2 ? NAN : compensated_value(squares) / (count - 1) / count;
}

static void add_squares(Compensated *squares, double count, double deviation)
{
    compensated_add(squares, count * deviation * deviation);
}

static Estimate estimate_auc(const Curve *curve, const Args *args)
{
    double auc = roc_auc(curve, args);
    double positives = curve_positives(curve), negatives = curve_negatives(curve);
    Compensated positive_squares = {0}, negative_squares = {0};
    Confusion before = {.tn = negatives};
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);) {
        Confusion c = walk_confusion(&walk);
        double passed = c.fp - walk.negatives - before.fp;
        add_squares(&negative_squares, passed, before.tp / positives - auc);
        add_squares(&negative_squares, walk.negatives, (before.tp + c.tp) / 2 / positives - auc);
        add_squares(&positive_squares, walk.positives,
                    (c.tn + walk.negatives / 2) / negatives - auc);
        before = c;
    }
    add_squares(&negative_squares, before.tn, 1 - auc);
    return (Estimate){auc, sqrt(variance_of_mean(positive_squares, positives) +
                                variance_of_mean(negative_squares, negatives))};
}

double roc_auc_se(const Curve *curve, const Args *args)
{
    return estimate_auc(curve, args).standard_error;
}

double roc_auc_lower(const Curve *curve, const Args *args)
{
    return normal_interval(estimate_auc(curve, args), args->level, 0, 1).lower;
}

double roc_auc_upper(const Curve *curve, const Args *args)
{
    return normal_interval(estimate_auc(curve, args), args->level, 0, 1).upper;
}
