/* Probabilities to log-odds and back. 0 and 1 are the infinities. */
#ifndef SQLMETRICS_LOGIT_H
#define SQLMETRICS_LOGIT_H

#include <math.h>

static inline double logit(double probability)
{
    return log(probability / (1 - probability));
}

static inline double sigmoid(double log_odds)
{
    double odds = exp(-fabs(log_odds)); /* of the less likely outcome, so it cannot overflow */
    return (log_odds < 0 ? odds : 1) / (1 + odds);
}

#endif
