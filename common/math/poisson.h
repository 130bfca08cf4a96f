/* A repeatable stream of Poisson draws. A draw takes a few nanoseconds, whatever its mean. */
#ifndef SQLMETRICS_POISSON_H
#define SQLMETRICS_POISSON_H

#include "base/host.h"

enum {
    POISSON_TABLED_MEANS = 32,
    POISSON_TABLED_DRAWS = 96, /* at those means, a larger draw has a chance below 2^-53 */
};

typedef struct {
    uint8_t start[256];                     /* the least draw for a random word's top byte */
    uint64_t highest[POISSON_TABLED_DRAWS]; /* the highest word that gives each draw */
} PoissonTable;

typedef struct {
    uint64_t position;
    PoissonTable tables[POISSON_TABLED_MEANS];
} Poisson;

/* Every stream is the same. NULL on failure. */
Poisson *poisson_open(Host *scratch);

/* SplitMix64 */
static inline uint64_t poisson_random_word(Poisson *stream)
{
    uint64_t word = stream->position += UINT64_C(0x9E3779B97F4A7C15);
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return word ^ word >> 31;
}

double poisson_draw_large(Poisson *stream, double mean);

/* The mean is a count, from 0 to 1e300. */
static inline double poisson_draw(Poisson *stream, double mean)
{
    if (mean >= POISSON_TABLED_MEANS)
        return poisson_draw_large(stream, mean);
    const PoissonTable *table = &stream->tables[(int)mean];
    uint64_t word = poisson_random_word(stream);
    int draw = table->start[word >> 56];
    while (UNLIKELY(word > table->highest[draw]))
        draw++;
    return draw;
}

#endif
