/*
 * Values with weights, appended in any order and sorted on demand. All-zero bytes are empty.
 *
 * Adding a row is one store to the end of an array, and the sorting waits until a result is asked
 * for. There are two arrays. `keys` holds the values whose weight is that of the first row, which
 * is usually all of them, at eight bytes each. The other holds pairs of a value and a weight: any
 * other weight, and removals, as negative weights. After sorting, the weights of one value are
 * summed exactly, so a value whose rows have all been removed is really gone.
 *
 * When a large array is full, a sample shows whether it has many ties. If so it is sorted, and each
 * run of ties becomes one pair, so that memory follows the distinct values and not the rows.
 */
#ifndef SQLMETRICS_MULTISET_H
#define SQLMETRICS_MULTISET_H

#include "base/part.h"
#include "containers/sorted_values.h"

typedef struct {
    double unit; /* the weight of each of `keys` */
    uint64_t *keys;
    size_t count, capacity;
    size_t sorted; /* how many keys are known to be in order */
    struct WeightedKeys *weighted;
} Multiset;

bool multiset_add_key(Multiset *set, Host *host, uint64_t key, double weight);

/* A negative weight removes what was added before. The weight must not be 0. */
static inline bool multiset_add(Multiset *set, Host *host, double value, double weight)
{
    if (UNLIKELY(weight != set->unit || set->count == set->capacity))
        return multiset_add_key(set, host, key_of(value), weight);
    uint64_t *end = set->keys + set->count++;
    *end = key_of(value);
    /* The processor prefetches for only a few arrays at once, and each group has its own. */
    __builtin_prefetch((const void *)((uintptr_t)end + (set->capacity > 256 ? 128 : 0)), 1);
    return true;
}

/* Adds keys, with weights above 0. */
bool multiset_add_all(Multiset *set, Host *host, const KeyedItem *items, size_t count);

/* Fetches the place of the next key. */
static inline void multiset_prefetch(const Multiset *set)
{
    if (set->count < set->capacity)
        __builtin_prefetch(set->keys + set->count, 1);
}

/* Sorts. The view lasts until the multiset next changes. */
bool multiset_view(Multiset *set, Host *host, SortedValues *values);

/* How many keys and pairs it holds, and how many of those came after it was last sorted. */
size_t multiset_entries(const Multiset *set);
size_t multiset_unsorted(const Multiset *set);

/* Empties it, but keeps a little room. */
void multiset_clear(Multiset *set, Host *host);

/* Equal multisets have equal bytes: see packed_values.h. */
extern const PartType multiset_part;
void multiset_release(void *part, Host *host);

#endif
