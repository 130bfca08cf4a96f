/* How well scores put positives above negatives. */
#include "formulas.h"
#include "states/curve.h"

double roc_auc(const Curve *curve, const Args *args)
{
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
