/* How good the probabilities of one binary model are, and arithmetic on one probability. */
#include "formulas.h"
#include "metrics/logit.h"
#include "states/binned_gaps.h"
#include "states/losses.h"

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

double ece(const CalibrationGap *gap, const Args *args)
{
    return gap->mean;
}

double bayes_threshold(const Args *args)
{
    return ratio(args->cost_fp, args->cost_fp + args->cost_fn);
}

double adjust_prior(const Args *args)
{
    /* A model that has seen one class says nothing about the odds of two. */
    if (args->from_prior == 0 || args->from_prior == 1)
        return NAN;
    double shift = logit(args->to_prior) - logit(args->from_prior);
    return shift == 0 ? args->score : sigmoid(logit(args->score) + shift);
}
