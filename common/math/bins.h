/* Equal-width bins of probability, for every metric and table of calibration. */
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

#endif
