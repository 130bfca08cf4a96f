/* All the cells' scores in one list, highest first, from which any set's AUC can be worked out. */
#ifndef SQLMETRICS_SCORE_LIST_H
#define SQLMETRICS_SCORE_LIST_H

#include "containers/sort.h"

enum { NEGATIVES, POSITIVES };

/* Each distinct score of each label in each cell. All-zero bytes are empty. */
typedef struct {
    size_t count;
    uint32_t *owners; /* twice the cell, plus the label */
    uint32_t *steps;  /* equal where scores tie, or have no score of the other label between them */
    double *weights;  /* NULL if all are 1 */

    /* Of the last walk */
    size_t cell_count;
    uint8_t *marked_cells; /* 1 or 0 */
    uint64_t *marks;       /* a bit for each score */
} ScoreList;

/* The same before it is sorted. */
typedef struct {
    /* A payload's low half is the owner. Its high half is 1 + an index into `weights`, or 0. */
    KeyedItem *items;
    size_t count, capacity;
    double *weights; /* those that are not 1 */
    size_t weight_count, weight_capacity;
} UnsortedScores;

bool add_score(UnsortedScores *scores, Host *host, double score, uint32_t cell, int label,
               double weight);

/* Frees the unsorted ones. */
bool sort_scores(UnsortedScores *scores, size_t cell_count, ScoreList *list, Host *host);

static inline uint32_t score_cell(const ScoreList *list, size_t i)
{
    return list->owners[i] >> 1;
}

static inline int score_label(const ScoreList *list, size_t i)
{
    return (int)(list->owners[i] & 1);
}

static inline double score_weight(const ScoreList *list, size_t i)
{
    return list->weights ? list->weights[i] : 1;
}

/* A cell that is in no group. */
#define NO_GROUP UINT32_MAX

/*
 * Sets list->marks to the scores whose cell is in a group. That costs a third of a walk over them
 * all, and next to nothing where the cells are the same as last time, or are all the cells.
 */
bool mark_scores(const ScoreList *list, const uint32_t *group_of_cell, Host *host);

/* Walks down the scores whose cell is in a group. Only one walk may be under way. */
typedef struct {
    const uint64_t *next, *end;
    Host *host;
    size_t start;   /* of the block of 64 in hand */
    uint64_t marks; /* of its scores that are yet to come */
} ScoreWalk;

static inline ScoreWalk walk_scores(const ScoreList *list, const uint32_t *group_of_cell,
                                    Host *host)
{
    size_t blocks = mark_scores(list, group_of_cell, host) ? (list->count + 63) / 64 : 0;
    return (ScoreWalk){list->marks, list->marks + blocks, host, (size_t)-64, 0};
}

/* Gives the next one's place in the list. False at the end, and on failure. */
static ALWAYS_INLINE bool next_score(ScoreWalk *walk, size_t *place)
{
    for (; walk->marks == 0; walk->marks = *walk->next++, walk->start += 64)
        if (walk->next == walk->end || !keep_going(walk->host, 64))
            return false;
    *place = walk->start + (size_t)__builtin_ctzll(walk->marks);
    walk->marks &= walk->marks - 1;
    return true;
}

#endif
