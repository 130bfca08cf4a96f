/*
 * The Tweedie deviance of an actual y from a forecast f. With q = 2 - power, half of it is
 *
 *     y^q / (q (q - 1)) - y f^(q - 1) / (q - 1) + f^q / q.
 *
 * Written so, it cancels where y is near f and where the power is near 1 or 2. But with
 * L = ln(y / f) and g(t) = f^q e^(t L), the three numerators are g(q), g(1) and g(0), and the whole
 * is the slope of g from 1 to q, less its slope from 0 to q. expm1 gives a slope to full precision,
 * however short its run. Where y is so near f that the two slopes cancel, a series in L takes over.
 */
#include "base/decimal.h"
#include "catalogue/formulas.h"
#include "views/errors.h"

static double log_of_ratio(double y, double f)
{
    return y < 2 * f && f < 2 * y ? log1p((y - f) / f)
                                  : scaled_log(scaled_ratio(scaled(y), scaled(f)));
}

/* (end - start) / run, given that end = start e^(run L). */
static double slope(double start, double end, double run, double L)
{
    if (run == 0)
        return start * L;
    return run * L > 0 ? -end * expm1(-run * L) / run : start * expm1(run * L) / run;
}

/* Half the deviance over f^q: the sum from n = 2 of (1 + q + ... + q^(n - 2)) L^n / n!. */
static double series_near_forecast(double q, double L)
{
    double sum = 0, term = L * L / 2, plain = term;
    for (int n = 3; n <= 9; n++) {
        sum += term;
        plain *= L / n;
        term = term * (q * L) / n + plain;
    }
    return sum;
}

/* Infinite or NaN where it overflows. The forecast is above 0. */
static double half_deviance(double y, double f, double power)
{
    if (y == f)
        return 0;
    double q = 2 - power, at_0 = power == 1 ? f : power == 2 ? 1 : pow(f, q);
    if (y == 0)
        return at_0 / q;
    double at_1 = scaled_value(scaled_product(scaled(at_0), scaled_ratio(scaled(y), scaled(f))));
    if (y < 0)
        return at_0 / q - at_1 / (q - 1);
    double L = log_of_ratio(y, f);
    if (fabs(L) < 0.02 && fabs(q * L) < 0.02)
        return at_0 * series_near_forecast(q, L);
    if (power == 1)
        return y * L - (y - f);
    if (power == 2)
        return (y - f) / f - L;
    double at_q = pow(y, q);
    return slope(at_1, at_q, q - 1, L) - slope(at_0, at_q, q, L);
}

Scaled tweedie_deviance(const Row *row)
{
    return row->power == 0 ? square_of(row->forecast - row->actual)
                           : scaled(2 * half_deviance(row->actual, row->forecast, row->power));
}

/* Spares the usual row a second computation. False if a value is missing. */
static bool overflows(const Row *row)
{
    double y = fabs(row->actual), f = row->forecast;
    if (fabs(row->power) <= 4 && f > 1e-40 && f < 1e40 && (y == 0 || (y > 1e-40 && y < 1e40)))
        return false;
    return !isnan(y + f + row->power) && !isfinite(tweedie_deviance(row).significand);
}

static bool fail_range(Host *host, const char *name, const char *range, double x, double power)
{
    return fail(host, "%s must be %s for a power of %s, got %s", name, range,
                format_number(power).text, format_number(x).text);
}

bool deviance_exists(const Row *row, Host *host)
{
    double y = row->actual, f = row->forecast, power = row->power;
    if (power > 0 && power < 1) {
        fail(host, "power must not be between 0 and 1, got %s", format_number(power).text);
        hint(host, "use 1 for counts, 2 for amounts above 0, and one between them for amounts "
                   "that may be 0; a weight goes after the power");
    } else if (f <= 0 && fabs(power) > 0) {
        fail_range(host, "forecast", "above 0", f, power);
        hint(host, "pass the expected value itself, not its logarithm");
    } else if (y < 0 && power >= 1) {
        fail_range(host, "actual", power < 2 ? "at least 0" : "above 0", y, power);
        hint(host, "only a power of 0 or below takes a negative actual");
    } else if (y == 0 && power >= 2) {
        fail_range(host, "actual", "above 0", y, power);
        hint(host, "a power below 2, such as 1.5, takes an actual of 0");
    } else if (overflows(row)) {
        fail(host, "the deviance overflows for a power of %s, with actual %s and forecast %s",
             format_number(power).text, format_number(y).text, format_number(f).text);
        hint(host, "use a power nearer to 2, or rescale the actual and the forecast");
    } else {
        return true;
    }
    return false;
}
