/* The table that is searched: its cells, their features and, if it has them, its clusters. */
#ifndef SQLMETRICS_SEARCHED_TABLE_H
#define SQLMETRICS_SEARCHED_TABLE_H

#include "segments/clusters.h"
#include "segments/conditions.h"

/* Weights hide the number of rows. With this stand-in, MIN_CLUSTERS entries reach MIN_ROWS. */
enum { ROWS_OF_A_WEIGHTED_ENTRY = MIN_ROWS / MIN_CLUSTERS };

typedef struct {
    Cells cells;
    Features features;
    Depths depths;
    bool clustered;
    Clusters clusters;
    double *rows; /* of each cell */
} SearchedTable;

/* For a call f(summary, name, ...) or, if `clustered`, f(summary, cluster, name, ...). */
bool open_searched_table(SearchedTable *table, const Args *args, bool clustered);

#endif
