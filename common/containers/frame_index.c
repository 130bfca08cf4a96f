#include "containers/frame_index.h"

#include "containers/count_tree.h"

/* Below this a double holds every whole number and every half, and ties count half. */
#define MAX_INDEXED_WEIGHT 0x1p51

/* Where a larger part of the frame changes between views, sorting and merging is quicker. */
enum { HELD_FOR_EACH_CHANGE = 16 };

struct FrameIndex {
    int count;
    CountTree trees[2];
};

static bool is_whole(double weight)
{
    return fabs(weight) <= MAX_INDEXED_WEIGHT && weight == (double)(int64_t)weight;
}

/* Whether a multiset's values can join a tree that holds `held`, and every total stay exact. */
static bool can_index(const SortedValues *values, double held, Host *host)
{
    if (values->key_count > 0 && !is_whole(values->unit))
        return false;
    double most = held + (values->key_count > 0 ? values->unit * (double)values->key_count : 0);
    for (size_t i = 0; i < values->item_count; i++) {
        if (!is_whole(values->items[i].weight) || !keep_going(host, 1))
            return false;
        most += fabs(values->items[i].weight);
    }
    return most <= MAX_INDEXED_WEIGHT;
}

static bool index_value(FrameIndex *index, int side, Host *host, uint64_t key, double weight)
{
    if (index->count == 2) {
        const CountTree *other = &index->trees[!side];
        KeyPlace among = count_tree_find(other, key);
        int64_t outright = side ? other->total - among.before - among.weight : among.before;
        index->trees[1].half_pairs_won +=
            (uint64_t)(int64_t)weight * (uint64_t)(2 * outright + among.weight);
    }
    return count_tree_add(&index->trees[side], host, key, (int64_t)weight) && keep_going(host, 32);
}

static bool index_values(FrameIndex *index, int side, Host *host, const SortedValues *values)
{
    for (size_t i = 0; i < values->key_count; i++)
        if (!index_value(index, side, host, values->keys[i], values->unit))
            return false;
    for (size_t i = 0; i < values->item_count; i++)
        if (!index_value(index, side, host, values->items[i].key, values->items[i].weight))
            return false;
    return true;
}

/*
 * A second view with no change is no sign of a window: aggregates that share a state each view it.
 */
static bool changes_are_few(const Multiset *sets, int count)
{
    size_t changes = 0, held = 0;
    for (int side = 0; side < count; side++) {
        changes += multiset_unsorted(&sets[side]);
        held += multiset_entries(&sets[side]);
    }
    return changes > 0 && changes <= held / HELD_FOR_EACH_CHANGE;
}

static bool view_each(Multiset *sets, int count, Host *host, SortedValues *values)
{
    for (int side = 0; side < count; side++)
        if (!multiset_view(&sets[side], host, &values[side]))
            return false;
    return true;
}

static FrameIndex *new_index(int count, Host *host)
{
    FrameIndex *index = host_zalloc(host, 1, sizeof *index);
    if (index) {
        index->count = count;
        index->trees[1].rival = &index->trees[0];
    }
    return index;
}

bool view_frame(FrameIndex **index, Multiset *sets, int count, Host *host, SortedValues *values)
{
    bool indexing = *index || changes_are_few(sets, count);
    if (!view_each(sets, count, host, values))
        return false;
    for (int side = 0; indexing && side < count; side++)
        indexing = can_index(&values[side], *index ? (double)(*index)->trees[side].total : 0, host);
    if (failed(host))
        return false;
    if (!indexing)
        return !*index ||
               (dissolve_index(index, sets, host) && view_each(sets, count, host, values));

    if (!*index && !(*index = new_index(count, host)))
        return false;
    for (int side = 0; side < count; side++) {
        if (!index_values(*index, side, host, &values[side]))
            return false;
        multiset_clear(&sets[side], host);
        values[side] = count_tree_values(&(*index)->trees[side]);
    }
    return true;
}

static void release_index(void *part, Host *host)
{
    FrameIndex **index = part;
    for (int side = 0; *index && side < (*index)->count; side++)
        count_tree_release(&(*index)->trees[side], host);
    host_free(host, *index);
    *index = NULL;
}

bool dissolve_index(FrameIndex **index, Multiset *sets, Host *host)
{
    if (!*index)
        return true;
    for (int side = 0; side < (*index)->count; side++) {
        SortedValues values = count_tree_values(&(*index)->trees[side]);
        Scan scan;
        scan_start(&scan, host, &values);
        for (double value, weight; scan_next(&scan, &value, &weight);)
            if (!multiset_add(&sets[side], host, value, weight))
                return false;
    }
    release_index(index, host);
    return !failed(host);
}

const PartType frame_index_part = {sizeof(FrameIndex *), .release = release_index};
