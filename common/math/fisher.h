/* Fisher's exact test of two shares. */
#ifndef SQLMETRICS_FISHER_H
#define SQLMETRICS_FISHER_H

#include "base/host.h"

/* Twice the smaller tail, at most 1, for a of a + b against c of c + d. NaN if either has none. */
double fisher_pvalue(double a, double b, double c, double d, Host *host);

#endif
