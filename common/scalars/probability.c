/* Arithmetic on one probability. */
#include "catalogue/formulas.h"
#include "math/logit.h"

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
