/*
 * Keys with whole weights, in order, where adding, removing and finding the weight before a key
 * each take O(log n). All-zero bytes are empty.
 */
#ifndef SQLMETRICS_COUNT_TREE_H
#define SQLMETRICS_COUNT_TREE_H

#include "containers/sorted_values.h"

typedef struct CountTree {
    struct CountNode *root;
    int64_t total;

    /*
     * The frame index keeps these two, for the AUC. Each pair of a key in this tree and a later key
     * in the rival counts 2, and a tie counts 1.
     */
    const struct CountTree *rival;
    uint64_t half_pairs_won; /* modulo 2^64 */
} CountTree;

/* A key, its weight, and the weight of all the keys before it. */
typedef struct {
    uint64_t key;
    int64_t weight, before;
} KeyPlace;

/* A negative weight removes what was added before. After a failure it can only be released. */
bool count_tree_add(CountTree *tree, Host *host, uint64_t key, int64_t weight);

/* The key need not be there. */
KeyPlace count_tree_find(const CountTree *tree, uint64_t key);

/* The first key at which the running total reaches `weight`; END_KEY if it never does. */
KeyPlace count_tree_reach(const CountTree *tree, double weight);

/* The view lasts until the tree next changes. */
SortedValues count_tree_values(const CountTree *tree);

void count_tree_release(CountTree *tree, Host *host);

/*
 * These let a formula jump to a key, instead of adding up all the values before it. For values that
 * are in no tree they return 0, which is before every key, so the formula jumps nowhere and scans
 * as usual.
 */

static inline uint64_t first_key_reaching(const SortedValues *values, double weight)
{
    return values->tree ? count_tree_reach(values->tree, weight).key : 0;
}

/* The last key at which the running total is at most `weight`; 0 also if there is none. */
static inline uint64_t last_key_within(const SortedValues *values, double weight)
{
    int64_t within = values->tree ? count_tree_reach(values->tree, floor(weight) + 1).before : 0;
    return within > 0 ? first_key_reaching(values, (double)within) : 0;
}

/* Moves a scan of a tree on to the first key from `key`. Returns the weight of all before that. */
double scan_leap(Scan *scan, uint64_t key);

#endif
