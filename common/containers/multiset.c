#include "containers/multiset.h"

#include "containers/packed_values.h"

enum {
    /* Smaller arrays just grow: looking for ties in them would cost more than it saves. */
    COLLAPSE_FROM = 1 << 16,
    /* A run of ties this long takes less room as one weighted key. */
    LONG_RUN = 3,
};

typedef struct WeightedKeys {
    KeyedItem *items;
    size_t count, capacity;
    size_t settled; /* how many are sorted and summed */
} WeightedKeys;

/*
 * Whether each key occurs about four times or more among the new records, judged from a sample. A
 * sample of 8 sqrt(n) out of n keys has about 32 equal pairs if every key occurs twice, 64 if three
 * times, and so on, whatever n is. A failure returns false and leaves a fault.
 */
static bool sample_shows_ties(Host *host, const void *records, size_t count, size_t record_size)
{
    if (count < COLLAPSE_FROM / 4)
        return false;
    size_t size = 8 * (size_t)sqrt((double)count), stride = count / size;
    uint64_t *sample = host_alloc(host, size, sizeof *sample);
    if (!sample)
        return false;
    uint64_t random = count;
    for (size_t i = 0; i < size; i++) {
        /* One key from each stretch, at a random place, so that periodic data cannot mislead. */
        random = random * 6364136223846793005U + 1442695040888963407U;
        size_t at = i * stride + (size_t)(random >> 33) % stride;
        memcpy(&sample[i], (const char *)records + at * record_size, sizeof *sample);
    }
    size_t ties = 0;
    if (sort_keys(host, sample, size))
        for (size_t i = 1; i < size; i++)
            ties += sample[i] == sample[i - 1];
    host_free(host, sample);
    return ties >= 100;
}

/*
 * Adds x to a sum that is kept, exactly, as the weights of parts[0..count), smallest first, and
 * returns the new count: at most one more, and 0 only for a sum of 0 (Shewchuk's expansions).
 */
static size_t add_exactly(KeyedItem *parts, size_t count, KeyedItem x)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        double error;
        x.weight = two_sum(x.weight, parts[i].weight, &error);
        if (error != 0)
            parts[kept++].weight = error;
    }
    if (x.weight != 0)
        parts[kept++] = x;
    return kept;
}

static bool settle_weighted(WeightedKeys *weighted, Host *host)
{
    if (weighted->settled == weighted->count)
        return true;
    KeyedItem *items = weighted->items;
    if (!sort_new_items(host, items, weighted->settled, weighted->count))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < weighted->count;) {
        uint64_t key = items[i].key;
        size_t parts = 0;
        for (; i < weighted->count && items[i].key == key; i++) {
            parts = add_exactly(items + kept, parts, items[i]);
            if (i % 4096 == 4095 && !keep_going(host, 4096))
                return false;
        }
        kept += parts;
    }
    weighted->count = weighted->settled = kept;
    return true;
}

static bool make_room_for_weighted(WeightedKeys *weighted, Host *host)
{
    size_t added = weighted->count - weighted->settled;
    if (weighted->count >= COLLAPSE_FROM &&
        sample_shows_ties(host, weighted->items + weighted->settled, added, sizeof(KeyedItem)))
        settle_weighted(weighted, host);
    if (failed(host))
        return false;
    if (weighted->count < weighted->capacity / 2)
        return true;
    KeyedItem *items = host_reserve(host, weighted->items, &weighted->capacity,
                                    weighted->capacity + 1, sizeof *items);
    if (items)
        weighted->items = items;
    return items != NULL;
}

static bool add_weighted(Multiset *set, Host *host, uint64_t key, double weight)
{
    if (!set->weighted && !(set->weighted = host_zalloc(host, 1, sizeof *set->weighted)))
        return false;
    WeightedKeys *weighted = set->weighted;
    if (weighted->count == weighted->capacity && !make_room_for_weighted(weighted, host))
        return false;
    weighted->items[weighted->count++] = (KeyedItem){.key = key, .weight = weight};
    return true;
}

static bool settle_keys(Multiset *set, Host *host)
{
    if (!sort_new_keys(host, set->keys, set->sorted, set->count))
        return false;
    set->sorted = set->count;
    return true;
}

/* Turns each run of at least `shortest` equal keys into a weighted key. */
static bool collapse_runs(Multiset *set, Host *host, size_t shortest)
{
    if (!settle_keys(set, host))
        return false;
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < set->count; first = end) {
        uint64_t key = set->keys[first];
        while (end < set->count && set->keys[end] == key)
            end++;
        if (!keep_going(host, end - first))
            return false;
        if (end - first < shortest) {
            for (size_t i = first; i < end; i++)
                set->keys[kept++] = key;
            continue;
        }
        /* A later removal must find the exact product, so keep what rounding it lost too. */
        double copies = (double)(end - first), weight = copies * set->unit;
        double lost = fma(copies, set->unit, -weight);
        if (!add_weighted(set, host, key, weight) ||
            (lost != 0 && !add_weighted(set, host, key, lost)))
            return false;
    }
    set->count = set->sorted = kept;
    return true;
}

static bool make_room_for_key(Multiset *set, Host *host)
{
    size_t added = set->count - set->sorted;
    if (set->count >= COLLAPSE_FROM &&
        sample_shows_ties(host, set->keys + set->sorted, added, sizeof *set->keys))
        collapse_runs(set, host, LONG_RUN);
    if (failed(host))
        return false;
    if (set->count < set->capacity / 2)
        return true;
    /*
     * A small group usually has a few rows of one label and dozens of the other. Sizes of 8 and
     * then 64 fit both with at most two allocations.
     */
    size_t needed = set->capacity < 8 ? 8 : set->capacity < 64 ? 64 : set->capacity + 1;
    uint64_t *keys = host_reserve(host, set->keys, &set->capacity, needed, sizeof *keys);
    if (keys)
        set->keys = keys;
    return keys != NULL;
}

/*
 * A removal is a negative weight, which can only cancel a weighted key. So the first removal turns
 * all plain keys into weighted ones, and a unit of NaN keeps any more from being added.
 */
static bool prepare_for_removal(Multiset *set, Host *host)
{
    if (!collapse_runs(set, host, 1))
        return false;
    host_free(host, set->keys);
    *set = (Multiset){.unit = NAN, .weighted = set->weighted};
    return true;
}

bool multiset_add_key(Multiset *set, Host *host, uint64_t key, double weight)
{
    if (weight < 0 && !isnan(set->unit) && !prepare_for_removal(set, host))
        return false;
    if (set->unit == 0)
        set->unit = weight;
    if (weight != set->unit)
        return add_weighted(set, host, key, weight);
    if (set->count == set->capacity && !make_room_for_key(set, host))
        return false;
    set->keys[set->count++] = key;
    return true;
}

bool multiset_add_all(Multiset *set, Host *host, const KeyedItem *items, size_t count)
{
    /* An empty set whose first items seem to share one weight gets exactly the room for them. */
    if (set->unit == 0 && count > 0 && items[0].weight == items[count - 1].weight) {
        if (!(set->keys = host_alloc(host, count, sizeof *set->keys)))
            return false;
        set->capacity = count;
    }
    for (size_t i = 0; i < count; i++)
        if (!multiset_add_key(set, host, items[i].key, items[i].weight))
            return false;
    return true;
}

bool multiset_view(Multiset *set, Host *host, SortedValues *values)
{
    WeightedKeys *weighted = set->weighted;
    if (!settle_keys(set, host) || (weighted && !settle_weighted(weighted, host)))
        return false;
    *values = sorted_arrays(set->keys, set->count, set->unit, weighted ? weighted->items : NULL,
                            weighted ? weighted->count : 0);
    return true;
}

size_t multiset_entries(const Multiset *set)
{
    return set->count + (set->weighted ? set->weighted->count : 0);
}

size_t multiset_unsorted(const Multiset *set)
{
    return multiset_entries(set) - set->sorted - (set->weighted ? set->weighted->settled : 0);
}

void multiset_clear(Multiset *set, Host *host)
{
    enum { ROOM_KEPT = 64 };
    if (set->capacity > ROOM_KEPT || (set->weighted && set->weighted->capacity > ROOM_KEPT))
        multiset_release(set, host);
    set->count = set->sorted = 0;
    if (set->weighted)
        set->weighted->count = set->weighted->settled = 0;
}

static void fetch_multiset(const void *part)
{
    const Multiset *set = part;
    for (size_t i = 0; i < set->count && i < 64; i += 8)
        __builtin_prefetch(set->keys + i);
}

static void encode_multiset(void *part, Host *host, Writer *out)
{
    SortedValues values;
    if (multiset_view(part, host, &values))
        pack_values(out, &values, 1);
}

static bool merge_multiset(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    Multiset *set = part;
    SortedValues values;
    if (!open_packed_values(in, host, &values))
        return false;
    /*
     * The arriving keys are in order already. If the earlier ones are sorted first, the two runs
     * need only a merge.
     */
    if (set->count >= 2 * set->sorted && !settle_keys(set, host))
        return false;
    if (set->unit == 0)
        set->unit = 1;

    Scan scan;
    scan_start(&scan, host, &values);
    for (double value, weight; scan_next(&scan, &value, &weight);)
        if (!multiset_add(set, host, value, sign * weight))
            return false;
    return !failed(host);
}

void multiset_release(void *part, Host *host)
{
    Multiset *set = part;
    if (set->weighted)
        host_free(host, set->weighted->items);
    host_free(host, set->weighted);
    host_free(host, set->keys);
    *set = (Multiset){0};
}

const PartType multiset_part = {sizeof(Multiset), .encode = encode_multiset,
                                .merge = merge_multiset, .release = multiset_release,
                                .fetch = fetch_multiset};
