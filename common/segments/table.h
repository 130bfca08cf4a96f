/* The table that is searched: its cells, their features and, if it has them, its clusters. */
#ifndef SQLMETRICS_SEARCHED_TABLE_H
#define SQLMETRICS_SEARCHED_TABLE_H

#include "segments/clusters.h"
#include "segments/conditions.h"

typedef struct {
    Cells cells;
    Features features;
    Depths depths;
    bool clustered;
    Clusters clusters;
    double *rows; /* of each cell; with weights, a stand-in that count_rows explains */
} SearchedTable;

/* For a call f(summary, name, ...) or, if `clustered`, f(summary, cluster, name, ...). */
bool open_searched_table(SearchedTable *table, const Args *args, bool clustered);

#endif
