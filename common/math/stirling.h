/* Stirling's series for the logarithm of a factorial. */
#ifndef SQLMETRICS_STIRLING_H
#define SQLMETRICS_STIRLING_H

#define TWO_PI 6.283185307179586

enum { STIRLING_FROM = 16 }; /* where five terms of the series give every digit */

/* ln x! less Stirling's approximation of it, x ln x - x + ln(2 pi x) / 2. */
static inline double stirling_error(double x)
{
    double y = 1 / (x * x);
    return (1. / 12 - y * (1. / 360 - y * (1. / 1260 - y * (1. / 1680 - y / 1188)))) / x;
}

#endif
