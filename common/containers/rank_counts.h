/*
 * Counts ranks 0, 1, 2 ... as they are added, and says at any time how many lie below a given one.
 *
 * It is a tree whose nodes have 16 children, one level for each hexadecimal digit of a rank. For
 * each child a node holds the count of all its earlier children. So a question is one load on each
 * level, and adding a rank raises the later entries of one cache line on each level, which the
 * compiler does four at a time. A Fenwick tree has four times the levels, and a branch on each.
 */
#ifndef SQLMETRICS_RANK_COUNTS_H
#define SQLMETRICS_RANK_COUNTS_H

#include "base/host.h"

enum { RANK_FANOUT = 16, MAX_RANK_LEVELS = 8 };

typedef struct {
    uint32_t *levels[MAX_RANK_LEVELS]; /* the leaves first */
    int depth;
} RankCounts;

/* Empty, in `scratch`, for ranks up to and including `highest`. It counts to UINT32_MAX. */
static inline bool rank_counts_open(RankCounts *counts, uint32_t highest, Host *scratch)
{
    counts->depth = 0;
    do {
        highest /= RANK_FANOUT;
        uint32_t *nodes = host_zalloc(scratch, highest + 1, RANK_FANOUT * sizeof *nodes);
        if (!nodes)
            return false;
        counts->levels[counts->depth++] = nodes;
    } while (highest > 0);
    return true;
}

static inline void rank_counts_add(const RankCounts *counts, uint32_t rank)
{
    for (int level = 0, depth = counts->depth; level < depth; level++, rank /= RANK_FANOUT) {
        int child = (int)(rank % RANK_FANOUT);
        uint32_t *node = counts->levels[level] + rank - child;
#pragma GCC unroll 4
        for (int i = 0; i < RANK_FANOUT; i++)
            node[i] += i > child;
    }
}

static inline uint32_t rank_counts_below(const RankCounts *counts, uint32_t rank)
{
    uint32_t below = 0;
    for (int level = 0; level < counts->depth; level++, rank /= RANK_FANOUT)
        below += counts->levels[level][rank];
    return below;
}

/* For a rank that will be added or asked about soon. Only the leaves outgrow the cache. */
static inline void rank_counts_prefetch(const RankCounts *counts, uint32_t rank)
{
    const uint32_t *node = counts->levels[0] + rank - rank % RANK_FANOUT;
    __builtin_prefetch(node, 1);
    __builtin_prefetch(node + RANK_FANOUT - 1, 1);
}

#endif
