/*
 * With a = freedom / 2, x = freedom / (freedom + t^2) and y = 1 - x, the chance beyond +-t is the
 * incomplete beta function I_x(a, 1/2), and the chance within is I_y(1/2, a). Near 0 a series gives
 * the second, and elsewhere a continued fraction gives the first, so that a small chance is never
 * a difference. Nor is y, which is tiny where the freedom is huge.
 */
#include "math/student.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

#include "math/interval.h"
#include "math/stirling.h"

enum { MAX_TERMS = 200 }; /* about 70 are needed where the series and the fraction meet */

/* 1 / B(a, 1/2). A difference of two lgamma values would lose a digit for each digit of a. */
static double inverse_beta(double a)
{
    double factor = 1;
    while (a < STIRLING_FROM) {
        factor *= a / (a + 0.5);
        a++;
    }
    double excess = a * log1p(0.5 / a) - 0.5 + stirling_error(a + 0.5) - stirling_error(a);
    return factor * sqrt(2 * a / TWO_PI) * exp(excess);
}

static double series_within(double a, double y)
{
    double sum = 2, term = 2;
    for (int n = 0; n < MAX_TERMS && term > DBL_EPSILON / 4 * sum; n++) {
        term *= (a + 0.5 + n) * y / (1.5 + n);
        sum += term;
    }
    return sum;
}

/* DiDonato and Morris's fraction, in which nothing cancels as a grows, by Lentz's method. */
static double fraction_beyond(double a, double x, double y)
{
    double lead = a * y - x / 2 + 1, value = lead * a / (a + 1), forward = value, backward = 0;
    for (int m = 1; m < MAX_TERMS; m++) {
        double span = a + 2 * m - 1, shared = m * (0.5 - m) * x;
        double numerator = shared * x * ((a + m - 1) / span) * ((a + m - 0.5) / span);
        double denominator = m + shared / span + (a + m) / (span + 2) * (lead + m * (1 + y));
        forward = denominator + numerator / forward;
        backward = 1 / (denominator + numerator * backward);
        value *= forward * backward;
        if (fabs(forward * backward - 1) <= DBL_EPSILON)
            break;
    }
    return 1 / value;
}

typedef struct {
    double within, beyond;
    double slope; /* of `within`, against ln t */
} Chances;

static Chances chances_at(double t, double freedom)
{
    double a = freedom / 2, r = fabs(t) / sqrt(freedom), length = hypot(1, r);
    double root_y = r / length, x = 1 / length / length, y = root_y * root_y;
    double log_x = r < 1 ? -log1p(r * r) : -2 * log(length);
    double front = exp(a * log_x) * (root_y * inverse_beta(a));
    if (y < 1.5 / (a + 2.5)) {
        double within = front * series_within(a, y);
        return (Chances){within, 1 - within, 2 * front};
    }
    double beyond = front * fraction_beyond(a, x, y);
    return (Chances){1 - beyond, beyond, 2 * front};
}

static bool is_freedom(double freedom)
{
    return freedom >= 1 && isfinite(freedom);
}

double student_pvalue(double t, double freedom)
{
    if (!is_freedom(freedom) || isnan(t))
        return NAN;
    return isinf(t) ? 0 : chances_at(t, freedom).beyond;
}

/*
 * Newton's method from the normal's value, on the logarithms of t and of the smaller chance. That
 * curve is concave, and nearly straight in a heavy tail.
 */
double student_critical_value(double level, double freedom)
{
    enum { MAX_STEPS = 32 };
    if (!is_freedom(freedom) || isnan(level))
        return NAN;
    double t = normal_critical_value(level);
    for (int i = 0; i < MAX_STEPS; i++) {
        Chances at = chances_at(t, freedom);
        if (at.slope == 0) /* a level too small for a double to follow */
            break;
        double step = level > 0.5 ? log(at.beyond / (1 - level)) * (at.beyond / at.slope)
                                  : log(level / at.within) * (at.within / at.slope);
        t *= exp(step);
        if (fabs(step) <= 1e-9) /* what is left is about its square */
            break;
    }
    return t;
}
