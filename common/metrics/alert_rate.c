/* The top share of the scores: a capacity that is given as a fraction of the rows. */
#include "catalogue/formulas.h"
#include "views/curve.h"

double threshold_at_alert_rate(const Curve *curve, const Args *args)
{
    double n = curve_positives(curve) + curve_negatives(curve);
    return threshold_at_capacity(
        curve, &(Args){.scratch = args->scratch, .max_alerts = args->max_rate * n});
}

typedef double RateOfDecisions(const Confusion *c, const Args *args);

static double at_alert_rate(RateOfDecisions *rate, const Curve *curve, const Args *args)
{
    double threshold = threshold_at_alert_rate(curve, args);
    if (isnan(threshold))
        return NAN;
    Walk walk;
    walk_from_infinity(&walk, curve, args->scratch);
    while (walk.score > threshold && walk_next(&walk))
        continue;
    Confusion c = walk_confusion(&walk);
    return rate(&c, args);
}

double precision_at_alert_rate(const Curve *curve, const Args *args)
{
    return at_alert_rate(precision_score, curve, args);
}

double recall_at_alert_rate(const Curve *curve, const Args *args)
{
    return at_alert_rate(recall_score, curve, args);
}
