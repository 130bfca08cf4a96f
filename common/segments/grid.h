/* The rows that a round of the search looks at, as sums that add and subtract. */
#ifndef SQLMETRICS_GRID_H
#define SQLMETRICS_GRID_H

#include "segments/histograms.h"
#include "segments/table.h"

/*
 * A set of rows is an array of these sums, and for an AUC then a histogram. The search only screens
 * and ranks by them. What it reports is worked out from the cells.
 */
enum {
    SUM_ROWS,
    SUM_WEIGHT,  /* of the terms */
    SUM_TERMS,   /* each less the grid's centre */
    SUM_SQUARES, /* of the same */
    SUM_RISK,
    SUM_SIZE = SUM_RISK, /* with clusters, in its place: weight times cluster size */
    PLAIN_SUMS,
    MOST_SUMS = PLAIN_SUMS + 2 * SCORE_BINS
};

/* A piece is one cell's rows, or those of all the cells that have the same codes on some axes. */
typedef struct {
    size_t count, width;
    double *sums;                 /* `width` for each */
    const Histograms *histograms; /* by cell; NULL if `sums` holds them, or none are needed */
    uint32_t *cells;              /* NULL unless each is one cell */
    uint32_t *codes[MAX_FEATURES];
    double work; /* the cost of a pass: one step for each piece, or each bar of its histogram */
} Pieces;

/* Where a cell stands in a round. The round's scope is the cells that are REMAINING or TAKEN. */
typedef enum { REMAINING, TAKEN, OUT_OF_SCOPE } Standing;

typedef struct {
    const SearchedTable *table;
    const Measure *measure;
    size_t width; /* how many sums a set has */

    /* An axis for each feature whose codes can make a condition: most codes first, ranges last. */
    int axis_count;
    int features[MAX_FEATURES];
    uint32_t code_counts[MAX_FEATURES];

    Pieces pieces; /* the remaining cells */
    double centre;
    double remaining[MOST_SUMS], scope[MOST_SUMS];
} Grid;

/* `standings` has one for each cell. `histograms` are of those in scope, or NULL unless an AUC. */
bool grid_open(Grid *grid, const SearchedTable *table, const uint8_t *standings,
               const Histograms *histograms, Host *scratch);

static inline void grid_add(const Grid *grid, double *restrict into, const double *more,
                            double sign)
{
    for (size_t k = 0; k < grid->width; k++)
        into[k] += sign * more[k];
}

static inline void grid_clear(const Grid *grid, double *sums)
{
    memset(sums, 0, grid->width * sizeof *sums);
}

static inline void add_histogram(double *into, const Histograms *histograms, uint32_t cell)
{
    LabelWeights *bins = (LabelWeights *)(into + PLAIN_SUMS);
    for (uint32_t bar = histograms->of_cell[cell].start; bar < histograms->of_cell[cell].end; bar++)
        bins[histograms->bins[bar]] += histograms->weights[bar];
}

static inline void add_piece(double *restrict into, const Pieces *pieces, size_t piece)
{
    const double *sums = pieces->sums + piece * pieces->width;
#pragma GCC unroll 5
    for (size_t k = 0; k < PLAIN_SUMS; k++)
        into[k] += sums[k];
    for (size_t k = PLAIN_SUMS; k < pieces->width; k++)
        into[k] += sums[k];
    if (pieces->histograms)
        add_histogram(into, pieces->histograms, pieces->cells[piece]);
}

Sample grid_sample(const Grid *grid, const double *sums);

/* Zeros unless the measure is an AUC. */
MeanAuc grid_mean_auc(const Grid *grid, const double *sums);

/* A bit for each axis. */
typedef uint32_t AxisSet;

/* How many combinations these axes' codes allow, times the bins of score for an AUC. */
double grid_size(const Grid *grid, AxisSet axes);

/* Adds up the pieces that agree on these axes. They come out in order of codes. */
bool grid_collapse(const Grid *grid, const Pieces *pieces, AxisSet axes, Pieces *collapsed,
                   Host *scratch);

#endif
