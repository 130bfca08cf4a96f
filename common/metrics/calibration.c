/* Fitting and applying calibrators of one probability. */
#include "catalogue/formulas.h"
#include "fits/fits.h"

static bool fit(const Curve *curve, const Args *args, Calibrator *calibrator)
{
    *calibrator = (Calibrator){.method = args->method};
    return calibrator->method == WORD_isotonic ? fit_isotonic(curve, calibrator, args->scratch)
                                               : fit_logistic(curve, calibrator, args->scratch);
}

static double interpolate(const Knot *knots, size_t count, double probability)
{
    const Knot *low = knots, *high = knots + count - 1;
    if (probability <= low->probability)
        return low->calibrated;
    if (probability >= high->probability)
        return high->calibrated;
    while (high - low > 1) {
        const Knot *middle = low + (high - low) / 2;
        *(middle->probability <= probability ? &low : &high) = middle;
    }
    double part = (probability - low->probability) / (high->probability - low->probability);
    return fmin(low->calibrated + part * (high->calibrated - low->calibrated), high->calibrated);
}

static double calibrated(const Calibrator *calibrator, double probability)
{
    if (calibrator->method == WORD_isotonic)
        return interpolate(calibrator->knots, calibrator->knot_count, probability);
    return sigmoid(calibrator->slope * clipped_logit(probability) + calibrator->intercept);
}

SqlValue fit_calibrator(const Curve *curve, const Args *args)
{
    Calibrator calibrator;
    return fit(curve, args, &calibrator) ? calibrator_value(&calibrator, args->scratch)
                                         : null_value();
}

double calibration_loss(const Curve *curve, const Args *args)
{
    Calibrator calibrator;
    if (!fit(curve, args, &calibrator))
        return NAN;
    double (*loss_of)(double, double) = args->loss == WORD_log_loss ? log_loss_of : squared_loss_of;
    double total = curve_positives(curve) + curve_negatives(curve);
    Compensated saved = {0};
    for (int label = 0; label <= 1; label++) {
        Scan scan;
        scan_start(&scan, args->scratch, label ? &curve->positives : &curve->negatives);
        for (double p, weight; scan_next(&scan, &p, &weight);) {
            double saving = loss_of(label, p) - loss_of(label, calibrated(&calibrator, p));
            compensated_add(&saved, weight / total * saving);
        }
    }
    return compensated_value(saved);
}

double calibrate(const Args *args)
{
    return calibrated(args->calibrator, args->score);
}
