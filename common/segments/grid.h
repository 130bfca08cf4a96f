/*
 * The rows that a round of the search looks at, as sums that add and subtract. An AUC has no such
 * sums, but a histogram of each label's scores does: so its bins of score are one more axis.
 */
#ifndef SQLMETRICS_GRID_H
#define SQLMETRICS_GRID_H

#include "segments/table.h"

enum { SCORE_BINS = 32, SCORE_AXIS = MAX_FEATURES, AXES };

/* The search only screens and ranks by these. What it reports is worked out from the cells. */
typedef struct {
    double rows;
    double weight;       /* of the terms */
    double sum, squares; /* of term - centre; for an AUC, `sum` is the positives' weight */
    union {
        double risk;
        double size; /* with clusters: the sum of weight times the size of the row's cluster */
    };
} Sums;

static inline void sums_add(Sums *into, const Sums *more, double sign)
{
    into->rows += sign * more->rows;
    into->weight += sign * more->weight;
    into->sum += sign * more->sum;
    into->squares += sign * more->squares;
    into->risk += sign * more->risk;
}

/* A piece is a cell's rows in one bin of score, or the sum of several such. */
typedef struct {
    size_t count;
    Sums *sums;
    uint32_t *codes[AXES];
} Pieces;

/* Where a cell stands in a round. The round's scope is the cells that are REMAINING or TAKEN. */
typedef enum { REMAINING, TAKEN, OUT_OF_SCOPE } Standing;

typedef struct {
    const SearchedTable *table;
    const Measure *measure;
    uint32_t bins; /* of score; for a share or a mean there is one */

    /* An axis for each feature whose codes can make a condition: most codes first, ranges last. */
    int axis_count;
    int features[MAX_FEATURES];
    uint32_t widths[AXES];

    Pieces pieces; /* of the remaining cells */
    uint32_t *cell_of_piece;
    double centre;
    Sums remaining[SCORE_BINS], scope[SCORE_BINS];
} Grid;

/* `standings` has one for each cell. */
bool grid_open(Grid *grid, const SearchedTable *table, const uint8_t *standings, Host *scratch);

/* The functions below take a set of rows as its sums in each bin of score. */
static inline void grid_add(const Grid *grid, Sums *into, const Sums *more, double sign)
{
    for (uint32_t bin = 0; bin < grid->bins; bin++)
        sums_add(&into[bin], &more[bin], sign);
}

static inline void grid_clear(const Grid *grid, Sums *sums)
{
    memset(sums, 0, grid->bins * sizeof *sums);
}

Sums grid_total(const Grid *grid, const Sums *sums);
Sample grid_sample(const Grid *grid, const Sums *sums);

/* Zeros unless the measure is an AUC. */
MeanAuc grid_mean_auc(const Grid *grid, const Sums *sums);

/* A bit for each axis but the score's. */
typedef uint32_t AxisSet;

/* How many combinations of codes these axes and the score's allow. */
double grid_size(const Grid *grid, AxisSet axes);

/* Adds up the pieces that agree on these axes and the score's. They come out in order of codes. */
bool grid_collapse(const Grid *grid, const Pieces *pieces, AxisSet axes, Pieces *collapsed,
                   Host *scratch);

#endif
