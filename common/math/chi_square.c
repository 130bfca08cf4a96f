/*
 * The tail is the regularized upper incomplete gamma function Q(a, x), at half the degrees of
 * freedom and half the statistic. Below the distribution's middle a power series gives 1 - Q, and
 * above it a continued fraction gives Q itself, so a small tail is never a difference. Either takes
 * at most some ten times the square root of a steps.
 */
#include "math/chi_square.h"

#include <float.h>
#include <math.h>

#include "math/stirling.h"

/* x^a e^-x / Gamma(a), which both expansions multiply. */
static double gamma_factor(double a, double x)
{
    if (a < STIRLING_FROM)
        return exp(a * log(x) - x) / tgamma(a);
    /* The logarithms of the three parts are huge, and Stirling's formula cancels them on paper. */
    double excess = (x - a) / a;
    return sqrt(a / TWO_PI) * exp(-a * (excess - log1p(excess)) - stirling_error(a));
}

/* 1/a + x/(a(a+1)) + x^2/(a(a+1)(a+2)) + ... */
static double lower_series(double a, double x)
{
    double term = 1 / a, sum = term;
    for (int k = 1; term > sum * DBL_EPSILON / 16; k++) {
        term *= x / (a + k);
        sum += term;
    }
    return sum;
}

/* Legendre's 1/(x+1-a + 1(a-1)/(x+3-a + 2(a-2)/(x+5-a + ...))), by Lentz's method. */
static double upper_fraction(double a, double x)
{
    enum { MAX_STEPS = 1 << 20 };
    double value = x + 1 - a, forward = value, backward = 0;
    for (int k = 1; k < MAX_STEPS; k++) {
        double numerator = k * (a - k), denominator = x - a + (2 * k + 1);
        forward = denominator + numerator / forward;
        backward = 1 / (denominator + numerator * backward);
        value *= forward * backward;
        if (fabs(forward * backward - 1) <= 2 * DBL_EPSILON)
            break;
    }
    return 1 / value;
}

double chi_square_tail(double statistic, double degrees_of_freedom)
{
    double a = degrees_of_freedom / 2, x = statistic / 2;
    if (!(a > 0 && x >= 0))
        return NAN;
    if (isinf(x))
        return 0;
    double factor = gamma_factor(a, x);
    if (x < a + 1)
        return 1 - factor * lower_series(a, x);
    return factor == 0 ? 0 : factor * upper_fraction(a, x);
}
