/* Bins of equal width, for probabilities, and of equal weight, for any values. */
#ifndef SQLMETRICS_BINS_H
#define SQLMETRICS_BINS_H

#include <math.h>

/* The i in 1..bins with (i - 1) / bins < p <= i / bins, as division rounds them; 1 for p = 0. */
static inline int uniform_bin(double p, double bins)
{
    /* The product can be one off: 0.28 * 25 is above 7, though 0.28 is 7 / 25. */
    double bin = ceil(p * bins);
    if (p <= (bin - 1) / bins)
        bin--;
    else if (p > bin / bins)
        bin++;
    return bin < 1 ? 1 : (int)bin;
}

/*
 * How many of the shares 1 / bins, ..., (bins - 1) / bins this share reaches. The slack lets three
 * rows in ten reach 0.3 also where each weighs 0.1.
 *
 * It cuts values at their quantiles: edge i is the lowest value with i / bins of the weight at or
 * below it, so a value is as many edges as the share at or below it reaches, less those that the
 * share below it does. A bin includes its upper edge, and a value that is several edges is a bin by
 * itself.
 */
static inline int quantiles_reached(double share, double bins)
{
    double reached = share * bins * (1 + 1e-12);
    return (int)(reached >= bins ? bins - 1 : reached > 0 ? reached : 0);
}

#endif
