/*
 * For a share or a mean, a group's rest is the other groups' rows together.
 *
 * Pooling rows of different risk raises an AUC, so every group could be below its pooled rest. An
 * AUC's rest is therefore the mean of the other groups' own AUCs, each with the weight a of
 * auc_weight. That mean's variance is the sum of a^2 s^2, over the squared sum of a.
 *
 * A rest is found by adding the groups before it to those after it. Subtracting the group from the
 * total would be simpler, but one huge loss in the group would leave its rounding error behind.
 */
#include "segments/rests.h"

static void pool_rests(Rests *r, size_t count, Host *host)
{
    Sample after = {0};
    for (size_t i = 0; i < count && keep_going(host, 16); i++) {
        r->rests[i] = r->all;
        sample_merge(&r->all, &r->each[i]);
    }
    for (size_t i = count; i-- > 0 && !failed(host) && keep_going(host, 16);) {
        sample_merge(&r->rests[i], &after);
        sample_merge(&after, &r->each[i]);
    }
}

/* Each label's variance is at least that of all the groups' own placements. */
static double guarded_auc_variance(const Sample *group, const Sample *all)
{
    double variance = 0;
    for (int label = 0; label <= 1; label++)
        variance +=
            fmax(moments_variance(&group->terms[label]), moments_variance(&all->terms[label])) /
            group->terms[label].n;
    return variance;
}

/* Of some groups that have an AUC. */
typedef struct {
    MeanAuc mean;
    double labels[2], variances; /* the last is the sum of a^2 s^2 */
} AucSums;

static void add_auc_sums(AucSums *into, const AucSums *more)
{
    mean_auc_add(&into->mean, more->mean, 1);
    into->labels[0] += more->labels[0];
    into->labels[1] += more->labels[1];
    into->variances += more->variances;
}

static void add_group(AucSums *into, const Sample *group, const Sample *all)
{
    double weight = auc_weight(group);
    if (weight > 0)
        add_auc_sums(into, &(AucSums){mean_auc_of(group),
                                      {group->terms[0].n, group->terms[1].n},
                                      weight * weight * guarded_auc_variance(group, all)});
}

static void average_rests(Rests *r, size_t count, Host *host)
{
    AucSums *before = host_alloc(host, count, sizeof *before), passed = {0};
    r->rest_variances = host_alloc(host, count, sizeof *r->rest_variances);
    for (size_t i = 0; i < count && keep_going(host, 16); i++)
        if (auc_weight(&r->each[i]) > 0)
            sample_merge(&r->all, &r->each[i]);
    for (size_t i = 0; i < count && !failed(host) && keep_going(host, 16); i++) {
        before[i] = passed;
        add_group(&passed, &r->each[i], &r->all);
    }
    passed = (AucSums){0};
    for (size_t i = count; i-- > 0 && !failed(host) && keep_going(host, 32);) {
        AucSums rest = before[i];
        add_auc_sums(&rest, &passed);
        double auc = clamp(ratio(rest.mean.sum, rest.mean.weight), 0, 1);
        r->rests[i] =
            (Sample){.terms = {moments_of(auc, rest.labels[0]), moments_of(auc, rest.labels[1])}};
        r->rest_variances[i] = ratio(rest.variances, rest.mean.weight * rest.mean.weight);
        add_group(&passed, &r->each[i], &r->all);
    }
    host_free(host, before);
}

bool find_rests(Rests *r, const Cells *cells, const Clusters *clusters,
                const uint32_t *group_of_cell, size_t count)
{
    Host *host = cells->host;
    *r = (Rests){cells, host_alloc(host, count, sizeof(Sample)),
                 .rests = host_alloc(host, count, sizeof(Sample))};
    if (failed(host) || !sample_groups(cells, group_of_cell, count, r->each))
        return false;
    if (measure_has(&cells->measure, TESTED_AS_AUC))
        average_rests(r, count, host);
    else
        pool_rests(r, count, host);
    if (failed(host) || !clusters)
        return !failed(host);
    ClusterModel model;
    r->sums = host_alloc(host, count, sizeof *r->sums);
    return r->sums && fit_cluster_model(clusters, cells, group_of_cell, count, r->each, &model) &&
           sum_clusters(clusters, cells, &model, group_of_cell, count, r->each, r->sums);
}

Comparison compare_with_its_rest(const Rests *r, size_t group)
{
    Comparison c = compare(&r->cells->measure, &r->each[group], &r->rests[group], &r->all);
    if (r->sums) {
        replace_error(&c, cluster_gap_error(&r->sums[group], &c, &r->all));
    } else if (r->rest_variances) {
        double variance = guarded_auc_variance(&c.set, &r->all) + r->rest_variances[group];
        c.error.standard_error = c.error.freedom >= 1 && variance > 0 ? sqrt(variance) : NAN;
    }
    return c;
}
