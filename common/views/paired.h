/* What formulas see of two models on the same rows. */
#ifndef SQLMETRICS_PAIRED_H
#define SQLMETRICS_PAIRED_H

#include "containers/sort.h"

/* For each label, its rows in any order: model a's score as the key, and b's key as the payload. */
typedef struct PairedScores {
    const KeyedItem *rows[2];
    size_t count[2];
} PairedScores;

typedef struct PairedDecisions {
    int64_t rows, only_a_right, only_b_right;
} PairedDecisions;

#endif
