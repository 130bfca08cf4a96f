/*
 * The bootstrap of a summary by segment, whose segments are clusters. Replicate b multiplies the
 * weights of a segment by bootstrap_weight(segment, b).
 *
 * Every kind of summary is a list of cells that add up: weights of scores, weights of pairs of
 * classes, or digits of sums. So the segments are read once, into what each contributes to each
 * cell, and a replicate is one pass over those contributions, with no sorting or decoding.
 */
#ifndef SQLMETRICS_CLUSTERS_H
#define SQLMETRICS_CLUSTERS_H

#include "math/arithmetic.h"
#include "summaries/source.h"

typedef struct {
    uint32_t cluster, cell;
    double amount;
} Contribution;

typedef struct DrawnClusters DrawnClusters;

/* How one kind of summary is cut into cells. Its own data is `cells`, which starts as zero bytes.
 */
typedef struct {
    size_t size;
    /* Calls `contribute` for one segment. What it puts in `scratch` is freed before the next. */
    bool (*read)(DrawnClusters *clusters, const Source *segment, Reader contents, Host *scratch);
    /* Optional: follows the last segment, where cells and cell_count are not known before. */
    bool (*arrange)(DrawnClusters *clusters);
    /* From `totals`, in `scratch`. NULL on failure. */
    const void *(*view)(const DrawnClusters *clusters, Host *scratch);
    /* Of all the rows in a view. */
    double (*weight)(const void *view);
} CellType;

extern const CellType score_cells, class_cells, error_cells;

struct DrawnClusters {
    Source source; /* all the segments, merged */
    const Function *metric;
    const Args *parameters;
    Host *host;

    Tag *names; /* of the segments that have rows */
    size_t count, capacity;
    double squared_shares; /* the sum over them of their share of the weight, squared */
    Contribution *contributions;
    size_t contribution_count, contribution_capacity;
    const CellType *type;
    void *cells;
    size_t cell_count;

    /* In the latest replicate */
    uint8_t *copies;     /* of each cluster */
    Compensated *totals; /* of each cell */
};

/* For replicates of that metric, in parameters->scratch. A missing segment with rows is an error.
 */
bool clusters_open(DrawnClusters *clusters, const Summary *summary, const Function *metric,
                   const Args *parameters);

/* The view of a replicate, which lasts until the next. NULL on failure. */
const void *clusters_replicate(DrawnClusters *clusters, int replicate, Host *scratch);

/*
 * A view in which a cell holds the rows that it is sure to have, since weights need not be counts.
 * It lasts as a replicate's does.
 */
const void *clusters_row_counts(DrawnClusters *clusters, Host *scratch);

/* Kish's: as many clusters of one size would hold as much evidence. */
static inline double effective_count(const DrawnClusters *clusters)
{
    return 1 / clusters->squared_shares;
}

/* From the segment that is being read, which will be cluster number `count`. */
bool contribute(DrawnClusters *clusters, size_t cell, double amount);

#endif
