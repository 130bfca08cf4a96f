/*
 * The scores are sorted once. A test then walks only the scores of the cells that it compares,
 * which are marked in a bitmap, so that a test inside a small finding skips most of the list.
 */
#include "segments/score_list.h"

bool add_score(UnsortedScores *scores, Host *host, double score, uint32_t cell, int label,
               double weight)
{
    uint64_t payload = cell << 1 | (uint32_t)label;
    if (weight != 1) {
        double *weights = host_reserve(host, scores->weights, &scores->weight_capacity,
                                       scores->weight_count + 1, sizeof *weights);
        if (!weights)
            return false;
        scores->weights = weights;
        weights[scores->weight_count++] = weight;
        payload |= (uint64_t)scores->weight_count << 32;
    }
    KeyedItem *items =
        host_reserve(host, scores->items, &scores->capacity, scores->count + 1, sizeof *items);
    if (!items)
        return false;
    scores->items = items;
    items[scores->count++] = (KeyedItem){.key = key_of(score), .payload = payload};
    return true;
}

/*
 * The order among scores of one label changes no AUC. So a step runs on for as long as the label
 * stays the same, and where one label is rare a walk has far fewer steps than scores.
 */
static void number_steps(const KeyedItem *items, ScoreList *list, Host *host)
{
    enum { BOTH_LABELS = 3 };
    uint32_t step = 0;
    unsigned before = 0; /* a bit for each label at the score before */
    for (size_t i = 0; i < list->count && keep_going(host, 4);) {
        size_t end = i;
        unsigned labels = 0;
        for (; end < list->count && items[end].key == items[i].key; end++)
            labels |= 1U << (items[end].payload & 1);
        step += labels != before || labels == BOTH_LABELS;
        for (before = labels; i < end; i++)
            list->steps[i] = step;
    }
}

bool sort_scores(UnsortedScores *scores, size_t cell_count, ScoreList *list, Host *host)
{
    const KeyedItem *items = scores->items;
    size_t count = scores->count;
    *list = (ScoreList){count,
                        host_alloc(host, count, sizeof *list->owners),
                        host_alloc(host, count, sizeof *list->steps),
                        scores->weights ? host_alloc(host, count, sizeof *list->weights) : NULL,
                        cell_count,
                        host_zalloc(host, cell_count, sizeof *list->marked_cells),
                        host_zalloc(host, count / 64 + 1, sizeof *list->marks)};
    if (failed(host) || (count > 0 && !sort_items(host, scores->items, count)))
        return false;
    for (size_t i = 0; i < count && keep_going(host, 4); i++) {
        uint64_t weight = items[i].payload >> 32;
        list->owners[i] = (uint32_t)items[i].payload;
        if (list->weights && scores->weights)
            list->weights[i] = weight ? scores->weights[weight - 1] : 1;
    }
    number_steps(items, list, host);
    host_free(host, scores->items);
    host_free(host, scores->weights);
    return !failed(host);
}

/* With no branch, since whether the next score is wanted cannot be predicted. */
static uint64_t mark_block(const ScoreList *list, size_t start, size_t count)
{
    const uint32_t *owners = list->owners + start;
    uint64_t marks = 0;
#pragma GCC unroll 8
    for (size_t i = count; i-- > 0;)
        marks = 2 * marks + list->marked_cells[owners[i] >> 1];
    return marks;
}

bool mark_scores(const ScoreList *list, const uint32_t *group_of_cell, Host *host)
{
    bool changed = false, all = true;
    for (size_t cell = 0; cell < list->cell_count; cell++) {
        bool marked = group_of_cell[cell] != NO_GROUP;
        changed |= marked != list->marked_cells[cell];
        all &= marked;
        list->marked_cells[cell] = marked;
    }
    for (size_t start = 0; changed && start < list->count && keep_going(host, 16); start += 64) {
        size_t count = list->count - start < 64 ? list->count - start : 64;
        list->marks[start / 64] = all ? UINT64_MAX >> (64 - count) : mark_block(list, start, count);
    }
    return !failed(host);
}
