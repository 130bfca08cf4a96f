/*
 * The AUCs of two cells do not give the AUC of both, but their histograms do, roughly. So each cell
 * gets the weight of each label in a few bins of score.
 */
#ifndef SQLMETRICS_HISTOGRAMS_H
#define SQLMETRICS_HISTOGRAMS_H

#include "segments/cells.h"

enum { SCORE_BINS = 32 };

/* A cell lists only the bins that it has rows in, since it may be a single row. */
typedef struct {
    struct Bars {
        uint32_t start, end;
    } * of_cell;
    uint8_t *bins;
    LabelWeights *weights;
} Histograms;

/* Of the cells that are in a group. The bins are chosen to suit their scores. */
bool make_histograms(Histograms *histograms, const Cells *cells, const uint32_t *group_of_cell,
                     Host *scratch);

#endif
