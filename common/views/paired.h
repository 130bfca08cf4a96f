/* What formulas see of two numbers, or two decisions, on the same rows. */
#ifndef SQLMETRICS_PAIRED_H
#define SQLMETRICS_PAIRED_H

#include "containers/sort.h"
#include "math/scaled.h"

/* For each label, its rows in any order: the key of `score`, and that of `score_b` as payload. */
typedef struct PairedScores {
    const KeyedItem *rows[2];
    size_t count[2];
} PairedScores;

/* Rows without a label, in any order: the key of a, and that of b as the payload. */
typedef struct PairedNumbers {
    const KeyedItem *rows;
    size_t count;
} PairedNumbers;

/* Each is n^2 times a variance or the covariance, rounded once: a constant's is exactly 0. */
typedef struct Covariance {
    Scaled of_a, of_b, of_both;
} Covariance;

typedef struct PairedDecisions {
    int64_t rows, only_a_right, only_b_right;
} PairedDecisions;

#endif
