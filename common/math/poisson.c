/*
 * For a small whole mean, a draw inverts the distribution: a table holds the highest random word
 * that gives each count, and the word's first byte says where in that table to start looking. A
 * larger mean uses rejection sampling.
 */
#include "math/poisson.h"

#include <math.h>

#include "math/stirling.h"

static void fill_table(PoissonTable *table, int mean, double chance_of_0)
{
    double chance = chance_of_0, at_most = 0;
    for (int draw = 0; draw < POISSON_TABLED_DRAWS; draw++) {
        at_most += chance;
        chance *= mean / (draw + 1.0);
        bool last = at_most >= 1 || draw == POISSON_TABLED_DRAWS - 1;
        table->highest[draw] = last ? UINT64_MAX : (uint64_t)(at_most * 0x1p64);
    }
    uint8_t draw = 0;
    for (uint64_t byte = 0; byte < COUNT_OF(table->start); byte++) {
        while (byte << 56 > table->highest[draw])
            draw++;
        table->start[byte] = draw;
    }
}

Poisson *poisson_open(Host *scratch)
{
    const double one_over_e = 0.36787944117144233;
    Poisson *stream = host_alloc(scratch, 1, sizeof *stream);
    if (!stream)
        return NULL;
    stream->position = 0;
    double chance_of_0 = 1;
    for (int mean = 0; mean < POISSON_TABLED_MEANS; mean++) {
        fill_table(&stream->tables[mean], mean, chance_of_0);
        chance_of_0 *= one_over_e;
    }
    return stream;
}

/* Strictly between 0 and 1. */
static double uniform(Poisson *stream)
{
    return ((double)(poisson_random_word(stream) >> 12) + 0.5) * 0x1p-52;
}

/* ln P(X = k), with Stirling's series for k! and the large terms cancelled by hand. */
static double log_chance(double k, double mean)
{
    if (k == 0)
        return -mean;
    double excess = k - mean;
    return excess - k * log1p(excess / mean) - log(TWO_PI * k) / 2 - stirling_error(k);
}

/*
 * Hörmann's transformed rejection with squeeze (PTRS). The squeeze alone accepts over half of the
 * attempts, so the loop also ends for a mean so large that the full test has lost its digits.
 */
double poisson_draw_large(Poisson *stream, double mean)
{
    double b = 0.931 + 2.53 * sqrt(mean), a = -0.059 + 0.02483 * b;
    double squeeze = 0.9277 - 3.6224 / (b - 2);
    for (;;) {
        double u = uniform(stream) - 0.5, v = uniform(stream), edge = 0.5 - fabs(u);
        double k = mean + floor((2 * a / edge + b) * u + 0.43);
        if (edge >= 0.07 && v <= squeeze)
            return k;
        if (k < 0 || (edge < 0.013 && v > edge))
            continue;
        double hat = (1.1239 + 1.1328 / (b - 3.4)) / (a / (edge * edge) + b);
        if (log(v * hat) <= log_chance(k, mean))
            return k;
    }
}
