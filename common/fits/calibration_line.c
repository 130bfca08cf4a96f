/*
 * The slope is the affine calibrator's. The intercept is the shift of the logits at which the
 * expected positives equal those observed. That total rises with the shift, and the range of the
 * logits brackets the answer, so Newton's method falls back on bisection and cannot fail.
 */
#include "fits/calibration_line.h"

#include "fits/fits.h"
#include "math/likelihood.h"

/* What the rows say of the line slope x logit + intercept. Weights are as fitting_weight says. */
typedef struct {
    double excess;          /* expected less observed positives */
    double information;     /* about the intercept: the sum of weight x p x (1 - p) */
    double spread;          /* about the slope: the logits' sum of squares, weighted alike */
    double lowest, highest; /* logit */
} LineSums;

static LineSums sum_along(const Curve *curve, double slope, double intercept, Host *host)
{
    double n = curve_positives(curve) + curve_negatives(curve), centre = 0;
    LineSums sums = {.lowest = INFINITY, .highest = -INFINITY};
    /* Each probability is 0 or 1 and a tail. Where the former cancel, the tails decide the fit. */
    Compensated certain = {0}, tails = {0};
    Walk walk;
    for (walk_start(&walk, curve, host); walk_next(&walk) && keep_going(host, 8);) {
        double x = clipped_logit(walk.score), log_odds = slope * x + intercept;
        double positives = fitting_weight(walk.positives, n);
        double negatives = fitting_weight(walk.negatives, n);
        double unlikely = sigmoid(-fabs(log_odds)), tail = (positives + negatives) * unlikely;
        compensated_add(&certain, log_odds > 0 ? negatives : -positives);
        compensated_add(&tails, log_odds > 0 ? -tail : tail);

        /* West's update of a weighted mean and sum of squares. */
        double variance = tail * (1 - unlikely), before = sums.information, offset = x - centre;
        sums.information += variance;
        double share = variance > 0 ? variance / sums.information : 0;
        centre += share * offset;
        sums.spread += before * share * offset * offset;
        sums.lowest = fmin(sums.lowest, x);
        sums.highest = fmax(sums.highest, x);
    }
    sums.excess = compensated_value(certain) + compensated_value(tails);
    return sums;
}

static double standard_error(double information, const Curve *curve)
{
    double one_row = fitting_weight(1, curve_positives(curve) + curve_negatives(curve));
    return sqrt(ratio(one_row, information));
}

Fitted calibration_intercept(const Curve *curve, Host *scratch)
{
    enum { MAX_STEPS = 200 };
    const double tolerance = 1e-10;
    if (curve_positives(curve) == 0 || curve_negatives(curve) == 0)
        return (Fitted){NAN, NAN};

    double intercept = 0, log_odds = log(curve_positives(curve)) - log(curve_negatives(curve));
    LineSums sums = sum_along(curve, 1, intercept, scratch);
    double low = log_odds - sums.highest - 1, high = log_odds - sums.lowest + 1;
    for (int i = 0; i < MAX_STEPS && !failed(scratch); i++) {
        double step = -sums.excess / sums.information;
        if (fabs(step) <= tolerance || high - low <= tolerance)
            return (Fitted){intercept + (fabs(step) <= tolerance ? step : 0),
                            standard_error(sums.information, curve)};
        if (sums.excess < 0)
            low = fmax(low, intercept);
        else
            high = fmin(high, intercept);
        intercept += step;
        if (!(intercept > low && intercept < high))
            intercept = (low + high) / 2;
        sums = sum_along(curve, 1, intercept, scratch);
    }
    return (Fitted){NAN, NAN};
}

Fitted calibration_slope(const Curve *curve, Host *scratch)
{
    Calibrator line = {.method = WORD_affine};
    if (!fit_logistic(curve, &line, scratch))
        return (Fitted){NAN, NAN};
    LineSums sums = sum_along(curve, line.slope, line.intercept, scratch);
    /* With one logit every slope fits as well, and the calibrator's choice of 1 says nothing. */
    if (sums.lowest == sums.highest)
        return (Fitted){NAN, NAN};
    return (Fitted){line.slope, standard_error(sums.spread, curve)};
}
