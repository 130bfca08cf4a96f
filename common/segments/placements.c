/*
 * A row's placement is the share of its pairs with the other label that are in the right order. It
 * follows from the other label's weight above the row, with ties counting half. The placements of
 * either label average to the AUC, and their variances give DeLong's.
 *
 * The search walks the list for each of its tests, so a step has no division: it keeps plain sums
 * of squares, where Welford's updates were three times as slow.
 */
#include "segments/placements.h"

/* A spread below this part of the sum of squares that it came from is only rounding. */
#define ROUNDING 1e-12

bool score_list_add(ScoreList *list, Host *host, double score, ListedScore listed)
{
    uint64_t payload = listed.cell << 1 | (uint32_t)listed.label;
    if (listed.weight != 1) {
        double *weights = host_reserve(host, list->weights, &list->weight_capacity,
                                       list->weight_count + 1, sizeof *weights);
        if (!weights)
            return false;
        list->weights = weights;
        weights[list->weight_count++] = listed.weight;
        payload |= (uint64_t)list->weight_count << 32;
    }
    KeyedItem *items =
        host_reserve(host, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    list->items = items;
    items[list->count++] = (KeyedItem){.key = key_of(score), .payload = payload};
    return true;
}

bool next_score_batch(ScoreBatch *batch, Host *host)
{
    const ScoreList *list = batch->list;
    size_t start = batch->next, left = list->count - start, count = 0;
    batch->next += left < COUNT_OF(batch->places) ? left : COUNT_OF(batch->places);
    /* With no branch, since whether the next score is wanted cannot be predicted. */
    for (size_t i = start, end = batch->next; i < end; i++) {
        batch->places[count] = (uint32_t)i;
        count += batch->group_of_cell[cell_of_score(list, i)] != NO_GROUP;
    }
    batch->count = count;
    return left > 0 && !failed(host) && keep_going(host, COUNT_OF(batch->places) + 4 * count);
}

Sample placing_sample(const Placing *p)
{
    const double *weights = p->weights;
    double auc = clamp(ratio(p->sums[NEGATIVES], weights[NEGATIVES] * weights[POSITIVES]), 0, 1);
    Sample sample = {.rows = weights[NEGATIVES] + weights[POSITIVES]};
    for (int label = 0; label <= 1; label++) {
        double spread = p->squares[label] - p->sums[label] * (p->sums[label] / weights[label]);
        sample.terms[label] = moments_of(auc, weights[label]);
        if (spread > ROUNDING * p->squares[label])
            sample.terms[label].squares = spread / (weights[!label] * weights[!label]);
    }
    return sample;
}

/* A score waits until a lower one shows that no more rows tie with it. */
typedef struct {
    uint64_t key;
    double negatives, positives; /* at that key */
    Placing placing;
} TiedPlacing;

static inline void tied_add(TiedPlacing *tied, uint64_t key, double negatives, double positives)
{
    if (key != tied->key) {
        placing_add(&tied->placing, tied->negatives, tied->positives);
        tied->key = key;
        tied->negatives = tied->positives = 0;
    }
    tied->negatives += negatives;
    tied->positives += positives;
}

static Sample tied_sample(TiedPlacing tied)
{
    placing_add(&tied.placing, tied.negatives, tied.positives);
    return placing_sample(&tied.placing);
}

bool place_groups(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                  Sample *groups, Sample *all, Host *host)
{
    TiedPlacing *each = host_zalloc(host, group_count, sizeof *each), together = {0};
    ScoreBatch batch = {list, group_of_cell, .next = 0};
    while (each && next_score_batch(&batch, host)) {
        for (size_t k = 0; k < batch.count; k++) {
            ListedScore score = listed_score(list, batch.places[k]);
            uint64_t key = list->items[batch.places[k]].key;
            double positives = score.label * score.weight, negatives = score.weight - positives;
            tied_add(&each[group_of_cell[score.cell]], key, negatives, positives);
            if (all)
                tied_add(&together, key, negatives, positives);
        }
    }
    for (size_t i = 0; each && i < group_count && keep_going(host, 16); i++)
        groups[i] = tied_sample(each[i]);
    if (all)
        *all = tied_sample(together);
    host_free(host, each);
    return !failed(host);
}

/* Ties count half, so a run of equal scores is added once before it is placed, and once after. */
static void pass_half(const ScoreList *list, size_t start, size_t end,
                      const uint32_t *group_of_cell, double (*above)[2], Host *host)
{
    for (size_t i = start; i < end && keep_going(host, 2); i++) {
        ListedScore score = listed_score(list, i);
        if (group_of_cell[score.cell] != NO_GROUP)
            above[group_of_cell[score.cell]][score.label] += score.weight / 2;
    }
}

bool add_placements(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                    const Sample *groups, const uint32_t *slot_of_score, double *sums, Host *host)
{
    double(*above)[2] = host_zalloc(host, group_count, sizeof *above);
    ScoreBatch batch = {list, group_of_cell, .next = 0};
    size_t start = 0, end = 0; /* the run of equal scores in hand */
    while (above && next_score_batch(&batch, host)) {
        for (size_t k = 0; k < batch.count; k++) {
            size_t i = batch.places[k];
            if (i >= end) {
                pass_half(list, start, end, group_of_cell, above, host);
                for (start = end = i;
                     end < list->count && list->items[end].key == list->items[i].key;)
                    end++;
                pass_half(list, start, end, group_of_cell, above, host);
            }
            ListedScore score = listed_score(list, i);
            uint32_t group = group_of_cell[score.cell];
            double share = above[group][!score.label] / groups[group].terms[!score.label].n;
            sums[slot_of_score[i]] += score.weight * (score.label ? 1 - share : share);
        }
    }
    host_free(host, above);
    return !failed(host);
}
