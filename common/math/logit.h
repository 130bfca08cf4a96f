/* Probabilities to log-odds and back. 0 and 1 are the infinities. */
#ifndef SQLMETRICS_LOGIT_H
#define SQLMETRICS_LOGIT_H

#include <math.h>
#include <stddef.h>

static inline double logit(double probability)
{
    return log(probability / (1 - probability));
}

static inline double sigmoid(double log_odds)
{
    double odds = exp(-fabs(log_odds)); /* of the less likely outcome, so it cannot overflow */
    return (log_odds < 0 ? odds : 1) / (1 + odds);
}

/*
 * Turns finite log-odds into probabilities in place, and returns the position of the largest. The
 * last may stand for several classes that are alike.
 */
static inline size_t softmax_in_place(double *values, size_t count, double copies_of_last)
{
    size_t top = 0;
    for (size_t k = 1; k < count; k++)
        top = values[k] > values[top] ? k : top;
    double largest = values[top], sum = 0;
    for (size_t k = 0; k < count; k++) {
        values[k] = exp(values[k] - largest);
        sum += values[k];
    }
    sum += (copies_of_last - 1) * values[count - 1];
    for (size_t k = 0; k < count; k++)
        values[k] /= sum;
    return top;
}

#endif
