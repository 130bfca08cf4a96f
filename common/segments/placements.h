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

static inline uint32_t cell_of_score(const ScoreList *list, size_t i)
{
    return (uint32_t)list->items[i].payload >> 1;
}

static inline void move_score_to_cell(ScoreList *list, size_t i, uint32_t cell)
{
    list->items[i].payload ^= (cell_of_score(list, i) ^ cell) << 1;
}

static inline ListedScore listed_score(const ScoreList *list, size_t i)
{
    uint64_t payload = list->items[i].payload;
    return (ListedScore){cell_of_score(list, i), (int)(payload & 1),
                         payload >> 32 ? list->weights[(payload >> 32) - 1] : 1};
}

/* A cell that is in no group. */
#define NO_GROUP UINT32_MAX

/* Walks down the scores whose cell is in a group. Start one with its list and zeros. */
typedef struct {
    const ScoreList *list;
    const uint32_t *group_of_cell;
    size_t next, count;
    uint32_t places[1024]; /* in the list, of the batch in hand */
} ScoreBatch;

/* False at the end, and on failure. A batch may be empty. */
bool next_score_batch(ScoreBatch *batch, Host *host);

/* One set's placements so far, on the way down its scores. Start with zeros. */
typedef struct {
    /* For each label: its weight, and its rows' sums of a and a^2, where a is the other label's
     * weight above a row. */
    double weights[2], sums[2], squares[2];
} Placing;

/* The weight of each label at the next score. */
static inline void placing_add(Placing *placing, double negatives, double positives)
{
    const double tied[] = {negatives, positives};
    const double above[] = {placing->weights[POSITIVES] + positives / 2,
                            placing->weights[NEGATIVES] + negatives / 2};
    for (int label = 0; label <= 1; label++) {
        placing->weights[label] += tied[label];
        placing->sums[label] += tied[label] * above[label];
        placing->squares[label] += tied[label] * above[label] * above[label];
    }
}

Sample placing_sample(const Placing *placing);

/* From a sorted list: the sample of each group of cells and, unless NULL, that of all as one. */
bool place_groups(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                  Sample *groups, Sample *all, Host *host);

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
