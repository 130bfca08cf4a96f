/*
 * The rows that a round of the search looks at, as sums that add and subtract. An AUC has no such
 * sums, but a histogram of each label's scores does: so its bins of score are one more axis.
 */
#ifndef SQLMETRICS_GRID_H
#define SQLMETRICS_GRID_H

#include "segments/features.h"

enum { SCORE_BINS = 32, SCORE_AXIS = MAX_FEATURES, AXES };

/* The search only screens and ranks by these. What it reports is worked out from the cells. */
typedef struct {
    double rows;
    double sum, squares; /* of term - centre; for an AUC, `sum` is the positives */
    union {
        double counted; /* the rows that a share counts */
        double risk;
    };
} Sums;

static inline void sums_add(Sums *into, const Sums *more, double sign)
{
    into->rows += sign * more->rows;
    into->sum += sign * more->sum;
    into->squares += sign * more->squares;
    into->risk += sign * more->risk;
}

/* Each piece has some rows, and a code on each axis. */
typedef struct {
    size_t count;
    Sums *sums;
    uint32_t *codes[AXES];
} Pieces;

typedef struct {
    const Measure *measure;

    /* An axis for each feature that can make a condition: most codes first, and cut ones last. */
    int axis_count;
    int features[MAX_FEATURES];
    uint32_t widths[AXES];

    Pieces pieces;
    double centre;
    Sums remaining[SCORE_BINS], all[SCORE_BINS]; /* without and with the cells that are left out */
} Grid;

/* Of the cells that are not `found`, in `scratch`. */
bool grid_open(Grid *grid, const Cells *cells, const Features *features, const bool *found,
               Host *scratch);

/* From sums for each bin of score; for a share or a mean there is one. */
Sample grid_sample(const Grid *grid, const Sums *sums);

/* A bit for each axis but the score's. */
typedef uint32_t AxisSet;

/* How many combinations of codes these axes and the score's allow. */
double grid_size(const Grid *grid, AxisSet axes);

/* Adds up the pieces that agree on these axes and the score's. They come out in order of codes. */
bool grid_collapse(const Grid *grid, const Pieces *pieces, AxisSet axes, Pieces *collapsed,
                   Host *scratch);

#endif
