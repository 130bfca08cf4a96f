/* How good whole probability vectors are. */
#include "views/vector_losses.h"

#include "catalogue/formulas.h"
#include "views/losses.h"

/* A class's part in the loss of always predicting the shares; `rest` is 1 - share. */
typedef double BaselineTerm(double share, double rest);

static double squared_term(double share, double rest)
{
    return share * rest;
}

static double logarithmic_term(double share, double rest)
{
    return share * (share > 0.5 ? -log1p(-rest) : surprisal(share));
}

static double normalized(const VectorLoss *loss, BaselineTerm *term, Host *host)
{
    /* 1 - share would lose a small rest, so for the largest class the others are added up. */
    Compensated baseline = {0}, rest = {0};
    double largest = 0;
    for (size_t i = 0; i < loss->class_count && keep_going(host, 8); i++) {
        double share = fmin(loss->shares[i], largest);
        largest = fmax(loss->shares[i], largest);
        compensated_add(&baseline, term(share, 1 - share));
        compensated_add(&rest, share);
    }
    compensated_add(&baseline, term(largest, compensated_value(rest)));
    return ratio(loss->mean, compensated_value(baseline));
}

double multiclass_log_loss(const VectorLoss *loss, const Args *args)
{
    return loss->mean;
}

double multiclass_brier_score(const VectorLoss *loss, const Args *args)
{
    return loss->mean;
}

double multiclass_normalized_log_loss(const VectorLoss *loss, const Args *args)
{
    return normalized(loss, logarithmic_term, args->scratch);
}

double multiclass_normalized_brier_score(const VectorLoss *loss, const Args *args)
{
    return normalized(loss, squared_term, args->scratch);
}

double multiclass_ece(const CalibrationGaps *bins, const Args *args)
{
    return ece(bins, args);
}

/* A truth that ties across the k-th place is among the top k in proportion. */
double top_k_accuracy(const TruthRanks *truths, const Args *args)
{
    Compensated hits = {0}, all = {0};
    for (size_t i = 0; i < truths->count && keep_going(args->scratch, 4); i++) {
        TruthRank rank = truths->ranks[i];
        compensated_add(&hits, rank.share * clamp((args->k - rank.above) / rank.tied, 0, 1));
        compensated_add(&all, rank.share);
    }
    return ratio(compensated_value(hits), compensated_value(all));
}
