/* Sorting that can be cancelled and needs little memory beside the items. */
#ifndef SQLMETRICS_SORT_H
#define SQLMETRICS_SORT_H

#include "base/host.h"
#include "math/arithmetic.h"

/* An integer that rises as the value falls, so sorted keys are highest first. Not for NaN. */
static inline uint64_t key_of(double value)
{
    uint64_t bits = bits_of(value + 0.0); /* -0 becomes 0 */
    return bits ^ (~(uint64_t)((int64_t)bits >> 63) >> 1);
}

static inline double value_of_key(uint64_t key)
{
    return double_of(key ^ (~(uint64_t)((int64_t)key >> 63) >> 1));
}

/* A key and what travels with it. */
typedef struct {
    uint64_t key;
    union {
        double weight;
        uint64_t payload;
    };
} KeyedItem;

/* Ascending by key; not stable. After a failure the items are all there, in some order. */
bool sort_keys(Host *host, uint64_t *keys, size_t count);
bool sort_items(Host *host, KeyedItem *items, size_t count);

/* The same where the first `sorted` are in order already. */
bool sort_new_keys(Host *host, uint64_t *keys, size_t sorted, size_t count);
bool sort_new_items(Host *host, KeyedItem *items, size_t sorted, size_t count);

/* A stable sort for what has no integer key. `compare` answers as strcmp does. */
typedef int CompareIndexes(const void *context, uint32_t a, uint32_t b);
bool sort_indexes(Host *host, uint32_t *indexes, size_t count, CompareIndexes *compare,
                  const void *context);

#endif
