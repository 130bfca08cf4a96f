/* Proper scoring rules for the probabilities of one binary model. */
#include "formulas.h"
#include "states/losses.h"

double brier_score(const Loss *loss, const Args *args)
{
    return loss->mean;
}

double log_loss(const Loss *loss, const Args *args)
{
    return loss->mean;
}
