/*
 * Davies and Bouldin's index: how much each cluster overlaps the one most like it.
 *
 * A cluster's spread is the mean distance of its points from its centroid. Two clusters overlap by
 * the sum of their spreads over the distance between their centroids. The index is the mean of each
 * cluster's largest overlap, so it takes two passes over the points and one over all pairs of
 * clusters.
 */
#include "catalogue/formulas.h"
#include "math/exact_sum.h"
#include "views/points.h"

/*
 * The mean of one coordinate, as the nearest double and what that leaves over. One double would
 * blur a small cluster far from the origin, and an inexact sum would let the order of the rows
 * decide whether two centroids coincide.
 */
static Compensated mean_coordinate(const Points *points, size_t cluster, size_t dimension,
                                   Host *scratch)
{
    ExactSum sum = {0};
    for (size_t i = points->starts[cluster]; i < points->starts[cluster + 1]; i++)
        if (!exact_sum_add(&sum, scratch, scaled_coordinate(points, i, dimension)) ||
            !keep_going(scratch, 4))
            break;

    double size = (double)cluster_size(points, cluster);
    Compensated mean = {.low = exact_sum_over(&sum, size)};
    /* The first quotient was rounded twice, so it may be one step from the nearest double. */
    for (int pass = 0; pass < 2 && mean.high + mean.low != mean.high; pass++) {
        double nearer = mean.high + mean.low;
        exact_sum_add_product(&sum, scratch, mean.high - nearer, size);
        mean = (Compensated){nearer, exact_sum_over(&sum, size)};
    }
    exact_sum_release(&sum, scratch);
    return mean;
}

typedef struct {
    Compensated *centroid;
    double spread;  /* the mean distance of its points from that */
    double overlap; /* the most so far */
} Cluster;

static double spread_of(const Points *points, size_t cluster, const Compensated *centroid,
                        Host *host)
{
    Compensated total = {0};
    for (size_t i = points->starts[cluster];
         i < points->starts[cluster + 1] && keep_going(host, 4 + points->dimensions); i++) {
        double squares = 0;
        for (size_t d = 0; d < points->dimensions; d++) {
            Compensated coordinate = {.high = scaled_coordinate(points, i, d)};
            double difference = compensated_difference(coordinate, centroid[d]);
            squares += difference * difference;
        }
        compensated_add(&total, sqrt(squares));
    }
    return compensated_value(total) / (double)cluster_size(points, cluster);
}

static Cluster *describe_clusters(const Points *points, Host *scratch)
{
    Cluster *clusters = host_alloc(scratch, points->cluster_count, sizeof *clusters);
    Compensated *centroid =
        host_alloc(scratch, points->cluster_count, points->dimensions * sizeof *centroid);
    if (!clusters || !centroid)
        return NULL;
    for (size_t k = 0; k < points->cluster_count; k++, centroid += points->dimensions) {
        for (size_t d = 0; d < points->dimensions; d++) {
            centroid[d] = mean_coordinate(points, k, d, scratch);
            if (failed(scratch) || !keep_going(scratch, 32))
                return NULL;
        }
        clusters[k] = (Cluster){centroid, spread_of(points, k, centroid, scratch), 0};
    }
    return failed(scratch) ? NULL : clusters;
}

/* Clusters with the same centroid are not compared, as in scikit-learn. */
static void compare(Cluster *a, Cluster *b, size_t dimensions)
{
    double squares = 0;
    for (size_t d = 0; d < dimensions; d++) {
        double difference = compensated_difference(a->centroid[d], b->centroid[d]);
        squares += difference * difference;
    }
    double overlap = squares > 0 ? (a->spread + b->spread) / sqrt(squares) : 0;
    a->overlap = overlap > a->overlap ? overlap : a->overlap;
    b->overlap = overlap > b->overlap ? overlap : b->overlap;
}

double davies_bouldin(const Points *points, const Args *args)
{
    Cluster *clusters = is_clustered(points) ? describe_clusters(points, args->scratch) : NULL;
    if (!clusters)
        return NAN;
    Compensated total = {0};
    for (size_t a = 0; a < points->cluster_count; a++) {
        for (size_t b = a + 1; b < points->cluster_count; b++) {
            compare(&clusters[a], &clusters[b], points->dimensions);
            if (!keep_going(args->scratch, 1 + points->dimensions))
                return NAN;
        }
        compensated_add(&total, clusters[a].overlap);
    }
    return compensated_value(total) / (double)points->cluster_count;
}
