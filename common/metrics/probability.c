/* How good the probabilities of one binary model are. */
#include "catalogue/formulas.h"
#include "views/losses.h"

double brier_score(const Loss *loss, const Args *args)
{
    return loss->mean;
}

double log_loss(const Loss *loss, const Args *args)
{
    return loss->mean;
}

static double rarer_label_share(const Loss *loss)
{
    return ratio(fmin(loss->positives, loss->negatives), loss->positives + loss->negatives);
}

double normalized_brier_score(const Loss *loss, const Args *args)
{
    double share = rarer_label_share(loss);
    return ratio(loss->mean, share * (1 - share));
}

double normalized_log_loss(const Loss *loss, const Args *args)
{
    double share = rarer_label_share(loss);
    return ratio(loss->mean, share * surprisal(share) - (1 - share) * log1p(-share));
}

double binary_aic(const Loss *loss, const Args *args)
{
    return 2 * args->parameters + 2 * (loss->positives + loss->negatives) * loss->mean;
}

Scaled calibration_bias(const Row *row)
{
    return scaled(row->score - row->label);
}

double ece(const CalibrationGaps *bins, const Args *args)
{
    Compensated sum = {0};
    for (size_t i = 0; i < bins->count; i++)
        compensated_add(&sum, fabs(bins->gaps[i]));
    return bins->count > 0 ? clamp(compensated_value(sum), 0, 1) : NAN;
}
