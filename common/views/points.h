/* Points and their clusters, as the measures of a clustering see them. */
#ifndef SQLMETRICS_POINTS_H
#define SQLMETRICS_POINTS_H

#include "base/host.h"
#include "math/arithmetic.h"

typedef struct Points {
    const double **coordinates; /* of each point, cluster after cluster */
    size_t count, dimensions;
    const size_t *starts; /* of each cluster, and then `count` */
    size_t cluster_count;
    double unit; /* the unit_scale of the largest coordinate */
} Points;

static inline size_t cluster_size(const Points *points, size_t cluster)
{
    return points->starts[cluster + 1] - points->starts[cluster];
}

/* Both measures ignore scale. This one rounds nothing, and leaves the most room for squares. */
static inline double scaled_coordinate(const Points *points, size_t point, size_t dimension)
{
    return points->coordinates[point][dimension] * 0x1p490 * points->unit;
}

/* Whether there is more than one cluster, and a cluster of more than one point. */
static inline bool is_clustered(const Points *points)
{
    return points->cluster_count >= 2 && points->cluster_count < points->count;
}

#endif
