/* Each of many groups of cells against its rest, in time that is linear in the rows. */
#ifndef SQLMETRICS_RESTS_H
#define SQLMETRICS_RESTS_H

#include "segments/clusters.h"

typedef struct {
    const Cells *cells;
    Sample *each, *rests, all;
    double *rest_variances; /* for an AUC */
    ClusterSums *sums;      /* with clusters */
} Rests;

/* `clusters` is NULL for independent rows. */
bool find_rests(Rests *rests, const Cells *cells, const Clusters *clusters,
                const uint32_t *group_of_cell, size_t group_count);

Comparison compare_with_its_rest(const Rests *rests, size_t group);

#endif
