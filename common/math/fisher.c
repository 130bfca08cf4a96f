/*
 * The chance of the table itself comes from Loader's saddle-point form, since logarithms of large
 * factorials would cancel. Each further table of the tail follows from the one before by a ratio.
 */
#include "math/fisher.h"

#include <math.h>

#include "math/stirling.h"

/* Past this variance a tail has millions of terms, and is normal to about six digits. */
#define NORMAL_FROM 1e12

/* ln x! less x ln x - x. */
static double factorial_excess(double x)
{
    if (x >= STIRLING_FROM)
        return stirling_error(x) + log(TWO_PI * x) / 2;
    double product = 1;
    for (int i = 1; i <= x; i++)
        product *= i / x;
    return log(product) + x;
}

/* What a cell, which is `excess` above what the margins expect, takes from the log chance. */
static double cell_surprisal(double x, double expected, double excess)
{
    return factorial_excess(x) + (x > 0 ? x * log1p(excess / expected) : 0);
}

/* The chance that the first cell is a or less, where a is no more than expected. */
static double lower_tail(double a, double b, double c, double d, Host *host)
{
    double n = (a + b) + (c + d), excess = (a * d - b * c) / n;
    double top = (a + b) / n, bottom = (c + d) / n, left = a + c, right = b + d;
    double variance = top * bottom * left * (right / n);
    if (variance > NORMAL_FROM)
        return erfc(-(excess + 0.5) / sqrt(2 * variance)) / 2;

    double margins = factorial_excess(a + b) + factorial_excess(c + d) + factorial_excess(left) +
                     factorial_excess(right) - factorial_excess(n);
    double cells = cell_surprisal(a, top * left, excess) + cell_surprisal(b, top * right, -excess) +
                   cell_surprisal(c, bottom * left, -excess) +
                   cell_surprisal(d, bottom * right, excess);
    double sum = 1, term = 1;
    for (int64_t step = 1; term > 0x1p-60 * sum && keep_going(host, 2); step++) {
        double moved = (double)step;
        term *= (a - moved + 1) / (b + moved) * ((d - moved + 1) / (c + moved));
        sum += term;
    }
    return exp(margins - cells + log(sum));
}

double fisher_pvalue(double a, double b, double c, double d, Host *host)
{
    if (!(a + b > 0 && c + d > 0))
        return NAN;
    if (a * d == b * c)
        return 1;
    double tail = a * d < b * c ? lower_tail(a, b, c, d, host) : lower_tail(c, d, a, b, host);
    return tail > 0.5 ? 1 : 2 * tail;
}
