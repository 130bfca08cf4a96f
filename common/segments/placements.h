/* The AUCs of many sets of rows, with DeLong's variances, from one list of scores in order. */
#ifndef SQLMETRICS_PLACEMENTS_H
#define SQLMETRICS_PLACEMENTS_H

#include "segments/comparison.h"
#include "segments/score_list.h"

/* Of the negatives and of the positives, side by side so that one instruction serves both. */
typedef double LabelWeights __attribute__((vector_size(2 * sizeof(double)), aligned(8), may_alias));

static inline LabelWeights label_weights(const ScoreList *list, size_t i)
{
    static const LabelWeights of_label[] = {{1, 0}, {0, 1}};
    return of_label[score_label(list, i)] * score_weight(list, i);
}

/* One set's placements so far, on the way down its scores. Start with zeros. */
typedef struct {
    /*
     * Sums over each label's rows of 1, a and a^2, where a is the other label's weight above a row.
     */
    LabelWeights weights, sums, squares;
} Placing;

/* Takes the weights at the next score. */
static inline void placing_add(Placing *placing, LabelWeights tied)
{
    LabelWeights own = placing->weights + tied * 0.5, above = {own[POSITIVES], own[NEGATIVES]};
    placing->weights += tied;
    placing->sums += tied * above;
    placing->squares += tied * above * above;
}

Sample placing_sample(Placing placing);

/* The sample of each group of cells. */
bool place_groups(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                  Sample *groups, Host *host);

/* The same for groups 0 and 1, with that of both as one. */
bool place_two_groups(const ScoreList *scores, const uint32_t *group_of_cell, Sample *groups,
                      Sample *both_groups, Host *host);

/* Adds each score's weight times its placement within its group to sums[slot_of_score[i]]. */
bool add_placements(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                    const Sample *groups, const uint32_t *slot_of_score, double *sums, Host *host);

/* How much an AUC counts in a mean of AUCs: P N / (P + N), which is 0 if it is undefined. */
static inline double auc_weight(const Sample *sample)
{
    double negatives = sample->terms[NEGATIVES].n, positives = sample->terms[POSITIVES].n;
    return negatives > 0 && positives > 0 ? positives / (positives + negatives) * negatives : 0;
}

/* Such a mean. Start with zeros. */
typedef struct {
    double weight, sum;
} MeanAuc;

static inline MeanAuc mean_auc_of(const Sample *sample)
{
    double weight = auc_weight(sample);
    return (MeanAuc){weight, weight > 0 ? weight * moments_mean(&sample->terms[0]) : 0};
}

static inline void mean_auc_add(MeanAuc *into, MeanAuc more, double sign)
{
    into->weight += sign * more.weight;
    into->sum += sign * more.sum;
}

#endif
