/*
 * McNemar's exact test. If two models are equally good, each of their n disagreements is the toss
 * of a fair coin, and the p-value is twice the chance of k heads or fewer.
 */
#include "catalogue/formulas.h"
#include "math/stirling.h"
#include "views/paired.h"

enum { MAX_DIRECT_TOSSES = 1000 }; /* so that every binomial coefficient fits a double */

static double tail_by_coefficients(int64_t k, int64_t n)
{
    double ways = 1, sum = 1;
    for (int64_t i = 1; i <= k; i++) {
        ways = ways * (double)(n - i + 1) / (double)i;
        sum += ways;
    }
    return ldexp(sum, (int)-fmin((double)n, 4 * DBL_MAX_EXP));
}

/* The chance of exactly k heads. Log-factorials would cancel; Loader's saddle point does not. */
static double chance_of(double k, double n)
{
    double lean = (n - 2 * k) / n;
    double deviance = n * (lean * atanh(lean) + log1p(-lean * lean) / 2);
    double correction = stirling_error(n) - stirling_error(k) - stirling_error(n - k);
    return sqrt(n / (TWO_PI * k * (n - k))) * exp(correction - deviance);
}

/* Sums down from k until the terms vanish, which takes at most about 5 sqrt(n) of them. */
static double tail_by_ratios(int64_t k, int64_t n, Host *host)
{
    Compensated sum = {1, 0};
    double term = 1;
    for (int64_t i = k; i > 0 && term > 1e-20 && keep_going(host, 1); i--) {
        term *= (double)i / (double)(n - i + 1);
        compensated_add(&sum, term);
    }
    return chance_of((double)k, (double)n) * compensated_value(sum);
}

double mcnemar_pvalue(const PairedDecisions *counts, const Args *args)
{
    if (counts->rows == 0)
        return NAN;
    int64_t a = counts->only_a_right, b = counts->only_b_right;
    int64_t k = a < b ? a : b, n = a + b;
    if (n - 2 * k <= 1) /* the two tails cover everything */
        return 1;
    bool direct = n <= MAX_DIRECT_TOSSES || k < STIRLING_FROM;
    return 2 * (direct ? tail_by_coefficients(k, n) : tail_by_ratios(k, n, args->scratch));
}
