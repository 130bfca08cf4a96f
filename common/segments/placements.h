/* The AUCs of many sets of rows, with DeLong's variances, from one list of scores in order. */
#ifndef SQLMETRICS_PLACEMENTS_H
#define SQLMETRICS_PLACEMENTS_H

#include "containers/sort.h"
#include "segments/comparison.h"

enum { NEGATIVES, POSITIVES };

/* Each distinct score of each label in each cell. All-zero bytes are empty. */
typedef struct {
    KeyedItem *items; /* a payload is: 1 + the place of its weight, or 0; its cell; its label */
    size_t count, capacity;
    double *weights; /* those that are not 1 */
    size_t weight_count, weight_capacity;
} ScoreList;

typedef struct {
    uint32_t cell;
    int label;
    double weight;
} ListedScore;

bool score_list_add(ScoreList *list, Host *host, double score, ListedScore listed);

static inline ListedScore listed_score(const ScoreList *list, size_t i)
{
    uint64_t payload = list->items[i].payload;
    return (ListedScore){(uint32_t)payload >> 1, (int)(payload & 1),
                         payload >> 32 ? list->weights[(payload >> 32) - 1] : 1};
}

/* One set's placements so far, on the way down its scores. Start with zeros. */
typedef struct {
    struct {
        double n, mean, squares; /* of the other label's weight above each row, after Welford */
    } labels[2];
    double won; /* pairs in the right order */
} Placing;

static inline void placing_add_label(Placing *placing, int label, double weight, double above)
{
    if (weight <= 0)
        return;
    double step = above - placing->labels[label].mean, before = placing->labels[label].n;
    double part = weight / (placing->labels[label].n += weight);
    placing->labels[label].mean += step * part;
    placing->labels[label].squares += step * step * before * part;
}

/* The weight of each label at the next score. */
static inline void placing_add(Placing *placing, double negatives, double positives)
{
    double negatives_above = placing->labels[NEGATIVES].n + negatives / 2;
    double positives_above = placing->labels[POSITIVES].n + positives / 2;
    placing->won += negatives * positives_above;
    placing_add_label(placing, NEGATIVES, negatives, positives_above);
    placing_add_label(placing, POSITIVES, positives, negatives_above);
}

Sample placing_sample(const Placing *placing);

/* A cell that is in no group. */
#define NO_GROUP UINT32_MAX

/* From a sorted list: the sample of each group of cells, and that of all the groups together. */
bool place_groups(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                  Sample *groups, Sample *all, Host *host);

/*
 * The same for all the rows outside each cell, given the cells' own samples. It is accurate for a
 * cell that leaves a good part of each label, since it subtracts.
 */
bool place_rests(const ScoreList *list, const Sample *cells, size_t cell_count, const Sample *all,
                 Sample *rests, Host *host);

/* The mean of several sets' AUCs, each weighted by P N / (P + N). Start with zeros. */
typedef struct {
    double weight, sum;
} MeanAuc;

static inline void mean_auc_add(MeanAuc *mean, const Sample *sample)
{
    double negatives = sample->terms[NEGATIVES].n, positives = sample->terms[POSITIVES].n;
    if (negatives > 0 && positives > 0) {
        double weight = positives * negatives / (positives + negatives);
        mean->weight += weight;
        mean->sum += weight * moments_mean(&sample->terms[0]);
    }
}

#endif
