/*
 * Weighted values, highest first, and a scan over them. The values may lie in arrays, in the
 * bytes of a summary or in a tree: a scan takes them in batches and does not care which.
 */
#ifndef SQLMETRICS_SORTED_VALUES_H
#define SQLMETRICS_SORTED_VALUES_H

#include "base/codec.h"
#include "containers/sort.h"

enum { SCAN_BATCH = 128 };

/* After every real key. */
#define END_KEY UINT64_MAX

typedef struct Scan Scan;

typedef struct {
    Compensated total;
    /* Gives the scan its next batch; false at the end. */
    bool (*refill)(Scan *scan);

    /* In arrays: keys that weigh `unit` each, and items with their own weights. */
    const uint64_t *keys;
    const KeyedItem *items;
    size_t key_count, item_count;
    double unit;

    /* Packed: see packed_values.h. */
    Reader packed;
    uint64_t last_key; /* of the block or leaf before */

    const struct CountTree *tree; /* NULL unless they lie in one */
} SortedValues;

/* Keys may repeat, within and between the arrays, but each key's weights must sum above 0. */
SortedValues sorted_arrays(const uint64_t *keys, size_t key_count, double unit,
                           const KeyedItem *items, size_t item_count);

/* A failure, such as a cancellation, ends a scan early and leaves a fault in the host. */
struct Scan {
    const uint64_t *key, *end; /* the rest of the batch, never empty */
    const double *weight;      /* in step with `key`; NULL where each weighs rest.unit */
    Host *host;
    SortedValues rest;
    uint64_t key_buffer[SCAN_BATCH];
    double weight_buffer[SCAN_BATCH];
};

void scan_start(Scan *scan, Host *host, const SortedValues *values);
void scan_refill(Scan *scan);

/* The next key, or END_KEY. */
static inline uint64_t scan_peek(const Scan *scan)
{
    return *scan->key;
}

/* Passes every key below `bound`, and adds their weight to *passed. */
static inline void scan_pass(Scan *scan, uint64_t bound, Compensated *passed)
{
    while (*scan->key < bound) {
        const uint64_t *key = scan->key;
        if (scan->weight) {
            do
                compensated_add(passed, *scan->weight++);
            while (++key < scan->end && *key < bound);
        } else {
            while (++key < scan->end && *key < bound)
                continue;
            compensated_add(passed, scan->rest.unit * (double)(key - scan->key));
        }
        scan->key = key;
        if (key == scan->end)
            scan_refill(scan);
    }
}

/* Passes `key` and returns its weight, or 0 if it is absent. No smaller key may be left. */
static inline double scan_take(Scan *scan, uint64_t key)
{
    if (*scan->key != key)
        return 0;
    if (scan->key + 1 < scan->end && scan->key[1] != key) {
        scan->key++;
        return scan->weight ? *scan->weight++ : scan->rest.unit;
    }
    Compensated weight = {0};
    scan_pass(scan, key + 1, &weight);
    return compensated_value(weight);
}

/* The next distinct value and its weight; false at the end. */
static inline bool scan_next(Scan *scan, double *value, double *weight)
{
    uint64_t key = scan_peek(scan);
    if (key == END_KEY)
        return false;
    *value = value_of_key(key);
    *weight = scan_take(scan, key);
    return true;
}

#endif
