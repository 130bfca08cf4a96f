/*
 * How well scores put positives above negatives. A metric here walks down the sorted scores, with
 * the running confusion matrix of views/curve.h. The AUC, for example, adds up for each positive
 * the negatives below it, and half of those tied with it. In a window the frame index has that
 * count ready, and no walk is needed.
 */
#include "catalogue/formulas.h"
#include "views/curve.h"

double roc_auc(const Curve *curve, const Args *args)
{
    double counted = curve_pairs_won(curve);
    if (!isnan(counted))
        return clamp(ratio(counted, curve_positives(curve) * curve_negatives(curve)), 0, 1);

    double positive_scale = unit_scale(curve_positives(curve));
    double negative_scale = unit_scale(curve_negatives(curve));
    Compensated won = {0};
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);) {
        double beaten =
            walk_confusion(&walk).tn * negative_scale + walk.negatives * negative_scale / 2;
        compensated_add(&won, walk.positives * positive_scale * beaten);
    }
    double pairs =
        curve_positives(curve) * positive_scale * (curve_negatives(curve) * negative_scale);
    return clamp(ratio(compensated_value(won), pairs), 0, 1);
}

double average_precision(const Curve *curve, const Args *args)
{
    double scale = unit_scale(curve_positives(curve));
    Compensated sum = {0};
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);) {
        Confusion c = walk_confusion(&walk);
        compensated_add(&sum, walk.positives * scale * precision_score(&c, args));
    }
    return clamp(ratio(compensated_value(sum), curve_positives(curve) * scale), 0, 1);
}

double gini(const Curve *curve, const Args *args)
{
    return 2 * roc_auc(curve, args) - 1;
}

static bool has_both_classes(const Curve *curve)
{
    return curve_positives(curve) > 0 && curve_negatives(curve) > 0;
}

/* Where the ROC curve climbs: straight up, or aslant where negatives have the same score. */
typedef struct {
    struct {
        double fpr, tpr;
    } from, to;
} Climb;

static inline Climb climb_at(const Walk *walk, const Curve *curve)
{
    double fp = compensated_value(walk->fp), negatives = curve_negatives(curve);
    double tp = compensated_value(walk->tp), positives = curve_positives(curve);
    return (Climb){.from = {(fp - walk->negatives) / negatives, (tp - walk->positives) / positives},
                   .to = {fp / negatives, tp / positives}};
}

double partial_roc_auc(const Curve *curve, const Args *args)
{
    if (!has_both_classes(curve))
        return NAN;
    /* Each climb raises the curve over the share of the range that lies to its right. */
    Compensated mean_height = {0};
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);) {
        Climb climb = climb_at(&walk, curve);
        double start = climb.from.fpr / args->max_fpr, end = climb.to.fpr / args->max_fpr;
        if (start >= 1)
            break;
        double raised =
            end <= 1 ? 1 - (start + end) / 2 : (1 - start) * (1 - start) / (end - start) / 2;
        compensated_add(&mean_height, walk.positives / curve_positives(curve) * raised);
    }
    /* McClish's standardization */
    double chance = args->max_fpr / 2;
    return clamp((1 + (compensated_value(mean_height) - chance) / (1 - chance)) / 2, 0, 1);
}

double ks_statistic(const Curve *curve, const Args *args)
{
    if (!has_both_classes(curve))
        return NAN;
    double widest = 0;
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);) {
        Climb climb = climb_at(&walk, curve);
        widest = fmax(widest, fabs(climb.from.tpr - climb.from.fpr));
        widest = fmax(widest, fabs(climb.to.tpr - climb.to.fpr));
    }
    return clamp(widest, 0, 1);
}

double equal_error_rate(const Curve *curve, const Args *args)
{
    if (!has_both_classes(curve))
        return NAN;
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);) {
        Climb climb = climb_at(&walk, curve);
        double short_by = 1 - climb.from.tpr - climb.from.fpr;
        double past_by = climb.to.fpr - (1 - climb.to.tpr);
        if (short_by <= 0) /* they crossed on the level stretch before this climb */
            return clamp(1 - climb.from.tpr, 0, 1);
        if (past_by >= 0)
            return (climb.from.fpr * past_by + climb.to.fpr * short_by) / (short_by + past_by);
    }
    return 0; /* only where rounding left the last recall a little short of 1 */
}

double roc_auc_tie_bound(const Curve *curve, const Args *args)
{
    if (!has_both_classes(curve))
        return NAN;
    double positives = curve_positives(curve), negatives = curve_negatives(curve);
    Compensated tied = {0};
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);)
        compensated_add(&tied, walk.positives / positives * (walk.negatives / negatives));
    return compensated_value(tied) / 2;
}
