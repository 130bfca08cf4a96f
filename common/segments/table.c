#include "segments/table.h"

static bool reject_weights(Host *host)
{
    fail(host, "summary is weighted, and the search's tests count rows");
    return hint(host, "for sampling weights, put a row id or a user in each segment's JSON object "
                      "and give its key to cluster_weak_segments; only if each weight is a number "
                      "of rows, pass as_counts(summary)");
}

static bool count_rows(SearchedTable *table)
{
    const Cells *cells = &table->cells;
    table->rows = host_zalloc(cells->host, cells->count, sizeof *table->rows);
    for (size_t i = 0; table->rows && i < cells->count && !cells->weighted; i++)
        table->rows[i] = cells->samples[i].rows;
    for (size_t i = 0; table->rows && i < cells->entry_count && cells->weighted; i++)
        table->rows[cells->entries[i].cell] +=
            cells->entries[i].has_rows * ROWS_OF_A_WEIGHTED_ENTRY;
    return table->rows != NULL;
}

bool open_searched_table(SearchedTable *table, const Args *args, bool clustered)
{
    Cells *cells = &table->cells;
    Features *features = &table->features;
    memset(table, 0, sizeof *table);
    table->clustered = clustered;
    if (clustered ? !open_clustered_cells(cells, features, &table->clusters, args)
                  : !open_segment_cells(cells, ONE_GROUP, args, 2))
        return false;
    if (!clustered && cells->weighted)
        return reject_weights(cells->host);
    if ((!clustered && !read_features(features, cells, NULL)) || !count_rows(table))
        return false;
    for (Feature *f = features->items; f < features->items + features->count; f++)
        if (!rank_values(f, cells, table->rows) || !cut_feature(f, cells, table->rows) ||
            (clustered && !measure_clustering(&table->clusters, f, cells->host)))
            return false;
    table->depths = depths_of(features);
    return true;
}
