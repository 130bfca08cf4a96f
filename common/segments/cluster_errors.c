/*
 * The guarded t for clusters. A gap's variance is the larger of two estimates:
 *
 *   - Its own, the usual sandwich. A cluster's influence on a set's value is the sum of its terms'
 *     distances from that value, over the set's weight. The variance is the sum over clusters of
 *     the squared difference between their influences on the two sets. It is far too low for a set
 *     with few clusters that happen to agree.
 *   - A model's, fitted to all the rows: two members of one cluster have a covariance, and each
 *     member also has a variance of its own. A summary does not tell whether a heavy member is many
 *     rows or one row with a large weight, so the model takes whichever gives the larger variance.
 *
 * The degrees of freedom are Kish's effective number of clusters, less 1, on the side with fewer.
 *
 * A group is compared with a weighted mean of the others. With a for its weight in that of all, and
 * x for a cluster's influence on it, the influence on the others is (X - a x) / (1 - a), where X is
 * the sum of a x over all groups. So sums of x^2, x X and X^2 serve every group in one pass. The
 * heaviest group may hold nearly all the weight, and then those subtractions would leave only
 * rounding. So its others are summed directly.
 */
#include "segments/clusters.h"

/* An AUC's terms depend on which rows are together. */
static bool place_members(const Clusters *clusters, const Cells *cells,
                          const uint32_t *group_of_cell, size_t group_count, const Sample *groups)
{
    if (!measure_has(&cells->measure, TESTED_AS_AUC))
        return true;
    memset(clusters->sums, 0, clusters->member_count * sizeof *clusters->sums);
    return add_placements(&cells->scores, group_of_cell, group_count, groups,
                          clusters->member_of_score, clusters->sums, cells->host);
}

/* 0 for a group with no value. */
static double weight_of_group(const Measure *measure, const Sample *group)
{
    return measure_has(measure, TESTED_AS_AUC) ? auc_weight(group) : group->terms[0].n;
}

/* Of one label: its weights, and its residuals about the mean of all. */
typedef struct {
    double mean, weight, residual;             /* the last two of the cluster in hand */
    double cluster_weights, cluster_residuals; /* sums of squares */
    double member_weights, member_residuals;   /* likewise */
} Fitting;

static Spread fitted_spread(const Fitting *f, const Moments *terms)
{
    double pairs = f->cluster_weights - f->member_weights, variance = terms->squares / terms->n;
    double covariance = pairs > 1e-9 * f->cluster_weights
                            ? (f->cluster_residuals - f->member_residuals) / pairs
                            : 0;
    covariance = clamp(covariance, 0, f->cluster_residuals / f->cluster_weights);
    double left = fmax(f->member_residuals - covariance * f->member_weights, 0);
    /* Terms that are all equal say nothing, so a cluster then counts as one row. */
    return (Spread){variance > 0 ? covariance / variance : 1,
                    variance > 0 ? left / terms->n / variance : 0, f->cluster_weights / terms->n,
                    f->member_weights / terms->n};
}

bool fit_cluster_model(const Clusters *clusters, const Cells *cells, const uint32_t *group_of_cell,
                       size_t group_count, const Sample *groups, ClusterModel *model)
{
    if (!place_members(clusters, cells, group_of_cell, group_count, groups))
        return false;
    Sample all = {0};
    for (size_t i = 0; i < group_count && keep_going(cells->host, 16); i++)
        if (weight_of_group(&cells->measure, &groups[i]) > 0)
            sample_merge(&all, &groups[i]);
    Fitting labels[2] = {{.mean = moments_mean(&all.terms[0])},
                         {.mean = moments_mean(&all.terms[1])}};
    for (size_t i = 0; i < clusters->member_count && keep_going(cells->host, 8); i++) {
        const ClusterMember *member = &clusters->members[i];
        uint32_t group = group_of_cell[member->cell];
        if (group != NO_GROUP && weight_of_group(&cells->measure, &groups[group]) > 0) {
            Fitting *f = &labels[member->label];
            double residual = clusters->sums[i] - member->weight * f->mean;
            f->weight += member->weight;
            f->residual += residual;
            f->member_weights += member->weight * member->weight;
            f->member_residuals += residual * residual;
        }
        for (Fitting *f = labels; member->ends_cluster && f < labels + COUNT_OF(labels); f++) {
            f->cluster_weights += f->weight * f->weight;
            f->cluster_residuals += f->residual * f->residual;
            f->weight = f->residual = 0;
        }
    }
    for (int label = 0; label <= 1; label++)
        model->labels[label] = fitted_spread(&labels[label], &all.terms[label]);
    return !failed(cells->host);
}

/*
 * The variance that members add to a mean by themselves, as a multiple of one term's variance.
 * `by_weight` is 1 over the mean's total weight, and `by_squares` is the sum of its members'
 * squared shares of that weight.
 *
 * The result is the larger of two readings: that a member is many independent rows, or one heavy
 * row. The first is capped at `by_squares`, which is what members give if all their rows agree.
 */
static double factor_of_members(const Spread *spread, double by_weight, double by_squares)
{
    double as_rows = spread->within * by_weight, as_one = spread->within / spread->member_weight;
    return fmax(fmin(as_rows, by_squares), as_one * by_squares);
}

/*
 * This is 1 over Moulton's design effect, for a set that keeps clusters together as much as
 * `clustering` says, and whose clusters are `size` times as large as the average.
 */
double worth_of_weight(const Spread *spread, double clustering, double size)
{
    double member_weight = spread->member_weight * fmin(size, fmax(1, clustering * size));
    return 1 / (spread->between * spread->cluster_weight * clustering * size +
                factor_of_members(spread, 1, member_weight));
}

/* What is summed for each cluster: its share of each label's weight, and its influence. */
enum { INFLUENCE = 2, QUANTITIES };

typedef struct {
    double weight, mean, scales[2]; /* a; its value; 1 over each label's weight */
    double in_hand[QUANTITIES];     /* x */
    double squares[QUANTITIES];     /* of x */
    double products[QUANTITIES];    /* of x and X - a x */
    double member_squares[2];
    uint32_t clusters, sole_clusters; /* that are in it, and in no other */
    bool touched;
} Group;

/* Of several groups, each with its weight a. */
typedef struct {
    double weight;                          /* the sum of a */
    double squares[QUANTITIES];             /* of their X */
    double by_weight[2], member_squares[2]; /* sums over the groups, each times a^2 */
} Totals;

typedef struct {
    Group *groups;
    uint32_t *touched, touched_count; /* the groups of the cluster in hand */
    const Group *heaviest;
    uint32_t clusters;
    Totals all, lighter; /* the second leaves out the heaviest group */
} Summing;

static void add_member(Summing *s, uint32_t number, const ClusterMember *member, double sum)
{
    Group *group = &s->groups[number];
    double scale = group->scales[member->label], share = member->weight * scale;
    if (!group->touched)
        s->touched[s->touched_count++] = number;
    group->touched = true;
    group->in_hand[member->label] += share;
    group->in_hand[INFLUENCE] += sum * scale - share * group->mean;
    group->member_squares[member->label] += share * share;
}

static void end_cluster(Summing *s)
{
    double on_all[QUANTITIES] = {0}, on_lighter[QUANTITIES] = {0};
    for (uint32_t k = 0; k < s->touched_count; k++) {
        const Group *group = &s->groups[s->touched[k]];
        for (int q = 0; q < QUANTITIES; q++) {
            on_all[q] += group->weight * group->in_hand[q];
            on_lighter[q] += group == s->heaviest ? 0 : group->weight * group->in_hand[q];
        }
    }
    for (uint32_t k = 0; k < s->touched_count; k++) {
        Group *group = &s->groups[s->touched[k]];
        for (int q = 0; q < QUANTITIES; q++) {
            double x = group->in_hand[q];
            group->squares[q] += x * x;
            group->products[q] +=
                x * (group == s->heaviest ? on_lighter[q] : on_all[q] - group->weight * x);
            group->in_hand[q] = 0;
        }
        group->clusters++;
        group->sole_clusters += s->touched_count == 1;
        group->touched = false;
    }
    for (int q = 0; q < QUANTITIES; q++) {
        s->all.squares[q] += on_all[q] * on_all[q];
        s->lighter.squares[q] += on_lighter[q] * on_lighter[q];
    }
    s->clusters++;
    s->touched_count = 0;
}

/* Adds a group to all the totals but `squares` or, with a sign of -1, takes it out. */
static void add_to_totals(Totals *totals, const Group *g, double sign)
{
    totals->weight += sign * g->weight;
    for (int label = 0; label <= 1; label++) {
        totals->by_weight[label] += sign * g->weight * g->weight * g->scales[label];
        totals->member_squares[label] += sign * g->weight * g->weight * g->member_squares[label];
    }
}

static Totals totals_of_others(const Summing *s, const Group *g)
{
    if (g == s->heaviest)
        return s->lighter;
    Totals others = s->all;
    add_to_totals(&others, g, -1);
    for (int q = 0; q < QUANTITIES; q++)
        others.squares[q] -= g->weight * (g->weight * g->squares[q] + 2 * g->products[q]);
    return others;
}

static ClusterSums sums_of_group(const Summing *s, const Group *g, const ClusterModel *model,
                                 int labels)
{
    Totals others = totals_of_others(s, g);
    double rest = others.weight, of_other[QUANTITIES], of_gap[QUANTITIES];
    for (int q = 0; q < QUANTITIES; q++) {
        of_other[q] = others.squares[q] / (rest * rest);
        of_gap[q] = fmax(g->squares[q] - 2 * g->products[q] / rest + of_other[q], 0);
    }
    ClusterSums sums = {.has_own = g->clusters >= MIN_CLUSTERS,
                        .has_other = s->clusters - g->sole_clusters >= MIN_CLUSTERS,
                        .variance = g->squares[INFLUENCE],
                        .clusters = INFINITY,
                        .other_variance = fmax(of_other[INFLUENCE], 0),
                        .other_clusters = INFINITY,
                        .gap_variance = of_gap[INFLUENCE]};
    for (int label = 0; label < labels; label++) {
        const Spread *spread = &model->labels[label];
        double by_weight = g->scales[label], by_squares = g->member_squares[label];
        sums.clusters = fmin(sums.clusters, 1 / g->squares[label]);
        sums.other_clusters = fmin(sums.other_clusters, 1 / of_other[label]);
        sums.factors[label] =
            spread->between * g->squares[label] + factor_of_members(spread, by_weight, by_squares);
        sums.gap_factors[label] =
            spread->between * of_gap[label] + factor_of_members(spread, by_weight, by_squares) +
            factor_of_members(spread, others.by_weight[label], others.member_squares[label]) /
                (rest * rest);
    }
    return sums;
}

static void start_groups(Summing *s, const Measure *measure, const Sample *samples, size_t count,
                         Host *host)
{
    double total = 0;
    for (size_t i = 0; i < count && keep_going(host, 4); i++)
        total += weight_of_group(measure, &samples[i]);
    for (size_t i = 0; i < count && keep_going(host, 16); i++) {
        const Moments *terms = samples[i].terms;
        double weight = weight_of_group(measure, &samples[i]);
        if (weight > 0)
            s->groups[i] = (Group){weight / total, moments_mean(&terms[0]),
                                   .scales = {1 / terms[0].n, terms[1].n > 0 ? 1 / terms[1].n : 0}};
        if (!s->heaviest || s->groups[i].weight > s->heaviest->weight)
            s->heaviest = &s->groups[i];
    }
}

bool sum_clusters(const Clusters *clusters, const Cells *cells, const ClusterModel *model,
                  const uint32_t *group_of_cell, size_t group_count, const Sample *groups,
                  ClusterSums *sums)
{
    Host *host = cells->host;
    Summing s = {host_zalloc(host, group_count, sizeof *s.groups),
                 host_alloc(host, group_count, sizeof *s.touched), .touched_count = 0};
    if (failed(host) || !place_members(clusters, cells, group_of_cell, group_count, groups))
        return false;
    start_groups(&s, &cells->measure, groups, group_count, host);
    for (size_t i = 0; i < clusters->member_count && keep_going(host, 8); i++) {
        const ClusterMember *member = &clusters->members[i];
        uint32_t number = group_of_cell[member->cell];
        if (number != NO_GROUP && s.groups[number].weight > 0)
            add_member(&s, number, member, clusters->sums[i]);
        if (member->ends_cluster && s.touched_count > 0)
            end_cluster(&s);
    }
    for (const Group *g = s.groups; g < s.groups + group_count && keep_going(host, 4); g++) {
        add_to_totals(&s.all, g, 1);
        if (g != s.heaviest)
            add_to_totals(&s.lighter, g, 1);
    }
    for (size_t i = 0; i < group_count && keep_going(host, 32); i++)
        sums[i] = sums_of_group(&s, &s.groups[i], model, term_groups(&cells->measure));
    host_free(host, s.groups);
    host_free(host, s.touched);
    return !failed(host);
}

/* Distances from a set's own mean understate its variance. This is the usual n / (n - 1). */
static double unbiased(double variance, double clusters)
{
    return variance * clusters / (clusters - 1);
}

GapError cluster_gap_error(const ClusterSums *sums, const Comparison *c, const Sample *both)
{
    if (!sums->has_own || !sums->has_other)
        return (GapError){NAN, NAN, NAN};
    double common = 0, clusters = fmin(sums->clusters, sums->other_clusters);
    for (int label = 0; label < term_groups(c->measure); label++) {
        const Moments *terms = &both->terms[label];
        common += sums->gap_factors[label] *
                  fmax(terms->squares / terms->n, c->set.risk / c->set.terms[label].n);
    }
    double own = unbiased(sums->gap_variance, clusters) +
                 skew_allowance(c->measure, sums->variance, sums->clusters, c->gap) +
                 skew_allowance(c->measure, sums->other_variance, sums->other_clusters, c->gap);
    double variance = fmax(own, common);
    return (GapError){variance > 0 ? sqrt(variance) : NAN, clusters - 1, sqrt(common)};
}

/*
 * A share or an AUC gets its usual interval, on as many rows as the clusters are worth. They count
 * for fewer where Student's t is larger than the normal z (Korn and Graubard, 1998).
 */
Interval cluster_value_interval(const ClusterSums *sums, const Measure *measure,
                                const Sample *sample, CriticalValues *critical)
{
    double t = sums->has_own ? critical_t(critical, sums->clusters - 1) : NAN;
    double mean = moments_mean(&sample->terms[0]);
    double variance = unbiased(sums->variance, sums->clusters);
    if (isnan(t) || !measure_has(measure, TESTED_AS_SHARE | TESTED_AS_AUC))
        return mean_interval(mean, variance, t);
    double widening = pow(t / normal_critical_value(CONFIDENCE), 2);
    mean = clamp(mean, 0, 1);
    if (measure_has(measure, TESTED_AS_AUC))
        return auc_interval(mean, variance * widening, 1 / (sums->factors[POSITIVES] * widening),
                            1 / (sums->factors[NEGATIVES] * widening), CONFIDENCE);
    double own_factor = mean > 0 && mean < 1 ? variance / (mean * (1 - mean)) : 0;
    double rows = 1 / (fmax(own_factor, sums->factors[0]) * widening);
    return share_interval(measure, mean * rows, (1 - mean) * rows);
}
