/*
 * Rousseeuw's silhouette, measuring each pair once and in memory linear in the points.
 *
 * The points lie cluster after cluster, and the blocks of the upper triangle are visited row by
 * row. Every point therefore meets the others in order: first as a column, then as a row. So it
 * needs only one running sum, which is closed whenever a cluster ends.
 */
#include "catalogue/formulas.h"
#include "math/distances.h"
#include "views/points.h"

typedef struct {
    size_t cluster;
    Compensated running; /* distances to the cluster that is being met */
    double own;          /* their sum for its own cluster */
    double nearest;      /* their least mean for another */
} Neighbours;

typedef struct {
    const Points *points;
    double *panels;
    Neighbours *neighbours;
    double distances[BLOCK_POINTS * BLOCK_POINTS];
} Sweep;

static Sweep *start_sweep(const Points *points, Host *scratch)
{
    Sweep *sweep = host_zalloc(scratch, 1, sizeof *sweep);
    if (!sweep)
        return NULL;
    sweep->points = points;
    sweep->panels =
        host_zalloc(scratch, points->count + PANEL_POINTS, points->dimensions * sizeof(double));
    sweep->neighbours = host_alloc(scratch, points->count, sizeof *sweep->neighbours);
    if (!sweep->panels || !sweep->neighbours)
        return NULL;
    for (size_t i = 0, cluster = 0; i < points->count; i++) {
        cluster += i == points->starts[cluster + 1];
        sweep->neighbours[i] = (Neighbours){.cluster = cluster, .nearest = INFINITY};
        for (size_t d = 0; d < points->dimensions; d++)
            sweep->panels[panel_offset(i, d, points->dimensions)] = scaled_coordinate(points, i, d);
        if (!keep_going(scratch, points->dimensions))
            return NULL;
    }
    return sweep;
}

static PointBlock block_at(const Sweep *sweep, size_t first)
{
    size_t left = sweep->points->count - first;
    return (PointBlock){sweep->panels + panel_offset(first, 0, sweep->points->dimensions),
                        left < BLOCK_POINTS ? left : BLOCK_POINTS};
}

static void close_cluster(Neighbours *block, size_t count, const double *last_sums, size_t cluster,
                          size_t size)
{
    double share = 1 / (double)size;
    for (size_t i = 0; i < count; i++) {
        double sum = compensated_value(block[i].running) + last_sums[i], mean = sum * share;
        block[i].running = (Compensated){0};
        if (block[i].cluster == cluster)
            block[i].own = sum;
        else
            block[i].nearest = mean < block[i].nearest ? mean : block[i].nearest;
    }
}

/* The block at `first` meets the one at `others`. Its points are `stride` apart in `distances`. */
static ALWAYS_INLINE void meet(Sweep *sweep, size_t first, size_t others, size_t stride)
{
    Neighbours *block = sweep->neighbours + first;
    size_t count = block_at(sweep, first).count, end = others + block_at(sweep, others).count;
    const double *distances = sweep->distances;
    for (size_t other = others; other < end;) {
        size_t cluster = sweep->neighbours[other].cluster;
        size_t cluster_end = sweep->points->starts[cluster + 1];
        double sums[BLOCK_POINTS] = {0};
        for (; other < end && other < cluster_end; other++, distances += BLOCK_POINTS / stride)
            for (size_t i = 0; i < BLOCK_POINTS; i++)
                sums[i] += distances[i * stride];

        if (other == cluster_end)
            close_cluster(block, count, sums, cluster, cluster_size(sweep->points, cluster));
        else
            for (size_t i = 0; i < count; i++)
                compensated_add(&block[i].running, sums[i]);
    }
}

static bool meet_all(Sweep *sweep, Host *host)
{
    MeasureDistances *measure = fastest_distances();
    size_t count = sweep->points->count, dimensions = sweep->points->dimensions;
    for (size_t rows = 0; rows < count; rows += BLOCK_POINTS) {
        for (size_t columns = rows; columns < count; columns += BLOCK_POINTS) {
            measure(block_at(sweep, rows), block_at(sweep, columns), dimensions, sweep->distances);
            meet(sweep, columns, rows, 1);
            if (columns != rows)
                meet(sweep, rows, columns, BLOCK_POINTS);
            if (!keep_going(host, COUNT_OF(sweep->distances) * (1 + dimensions / 16)))
                return false;
        }
    }
    return true;
}

double silhouette(const Points *points, const Args *args)
{
    Sweep *sweep = is_clustered(points) ? start_sweep(points, args->scratch) : NULL;
    if (!sweep || !meet_all(sweep, args->scratch))
        return NAN;

    /* A point that is alone, or at no distance from either cluster, scores 0. */
    Compensated total = {0};
    for (size_t i = 0; i < points->count; i++) {
        const Neighbours *point = &sweep->neighbours[i];
        size_t companions = cluster_size(points, point->cluster) - 1;
        double inside = companions > 0 ? point->own / (double)companions : point->nearest;
        if (inside != point->nearest)
            compensated_add(&total, (point->nearest - inside) / fmax(inside, point->nearest));
    }
    return compensated_value(total) / (double)points->count;
}
