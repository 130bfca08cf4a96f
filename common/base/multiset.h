/*
 * Values with weights, appended in any order and sorted on demand. All-zero bytes are empty.
 *
 * A value whose weight is that of the first row takes eight bytes. Other weights, removals and
 * long runs of ties go to a second array, where the weights of one value are summed exactly, so
 * that a value whose rows have all been removed is really gone.
 */
#ifndef SQLMETRICS_MULTISET_H
#define SQLMETRICS_MULTISET_H

#include "base/sorted_values.h"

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
    /* With a hundred groups, the processor no longer follows each array by itself. */
    __builtin_prefetch((const void *)((uintptr_t)end + (set->capacity > 256 ? 128 : 0)), 1);
    return true;
}

/* Fetches the place of the next key. */
static inline void multiset_prefetch(const Multiset *set)
{
    if (set->count < set->capacity)
        __builtin_prefetch(set->keys + set->count, 1);
}

/* Sorts. The view lasts until the multiset next changes. */
bool multiset_view(Multiset *set, Host *host, SortedValues *values);

bool multiset_encode(Multiset *set, Host *host, Writer *out);
bool multiset_merge(Multiset *set, Host *host, Reader *in, int sign);
void multiset_release(Multiset *set, Host *host);

#endif
