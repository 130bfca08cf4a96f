/*
 * Rows that are weighted, or that share a cluster such as a user. A weighted row is a cluster of
 * one, so both are handled alike. clusters.c gathers them, and cluster_errors.c has the variances.
 */
#ifndef SQLMETRICS_SEGMENT_CLUSTERS_H
#define SQLMETRICS_SEGMENT_CLUSTERS_H

#include "segments/features.h"

/* On each side of a comparison. */
enum { MIN_CLUSTERS = 10 };

/* The terms that one cluster has in one cell. For an AUC, each label's are a member. */
typedef struct {
    uint32_t cell;
    uint8_t label;
    bool ends_cluster;
    double weight;
} ClusterMember;

typedef struct {
    size_t member_count;
    ClusterMember *members;    /* cluster by cluster */
    double *sums;              /* of each member's terms; an AUC's are placed afresh for each use */
    uint32_t *member_of_score; /* for an AUC */
    double *sizes; /* of each cell: how large its rows' clusters are, where 1 is the average */
} Clusters;

/*
 * For a call f(summary, cluster, name, ...). Entries that differ only in their cluster make one
 * cell. The features must start as zeros, and come out read but not ranked.
 */
bool open_clustered_cells(Cells *cells, Features *features, Clusters *clusters, const Args *args);

/* Sets feature->clustering, once the feature has been cut. */
bool measure_clustering(const Clusters *clusters, Feature *feature, Host *host);

/*
 * How the terms of one label vary between and within clusters. The first two are shares of the
 * terms' variance.
 */
typedef struct {
    double between;        /* the covariance of two members of a cluster */
    double within;         /* what is left, for each unit of weight */
    double cluster_weight; /* of the cluster that a row is in, on average */
    double member_weight;  /* and of its member */
} Spread;

typedef struct {
    Spread labels[2];
} ClusterModel;

/* From the cells that are in a group. `groups` are their samples. */
bool fit_cluster_model(const Clusters *clusters, const Cells *cells, const uint32_t *group_of_cell,
                       size_t group_count, const Sample *groups, ClusterModel *model);

/* Roughly how many independent rows a unit of weight is worth, in a set with this clustering. */
double worth_of_weight(const Spread *spread, double clustering, double size);

/* All that a group's interval needs, and its comparison with the other groups' mean. */
typedef struct {
    bool has_own, has_other;   /* whether the group, and the others, have MIN_CLUSTERS */
    double variance, clusters; /* of its value; its clusters' effective number */
    double other_variance, other_clusters; /* likewise */
    double gap_variance;
    /* For each label, the model's variance of the value and of the gap, over that of one term. */
    double factors[2], gap_factors[2];
} ClusterSums;

/* For each group. The others' mean is weighted by their terms' weight, or by auc_weight. */
bool sum_clusters(const Clusters *clusters, const Cells *cells, const ClusterModel *model,
                  const uint32_t *group_of_cell, size_t group_count, const Sample *groups,
                  ClusterSums *sums);

/* `both` is the comparison's two sets as one. */
GapError cluster_gap_error(const ClusterSums *sums, const Comparison *comparison,
                           const Sample *both);

Interval cluster_value_interval(const ClusterSums *sums, const Measure *measure,
                                const Sample *sample, CriticalValues *critical);

#endif
