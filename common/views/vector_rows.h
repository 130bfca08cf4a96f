/* What formulas see of rows of (truth, probabilities, weight) that were kept whole. */
#ifndef SQLMETRICS_VECTOR_ROWS_H
#define SQLMETRICS_VECTOR_ROWS_H

#include "base/tag.h"

/* A class that a row does not list has probability 0. The truth is always listed, if only as 0. */
typedef struct {
    double weight;
    const double *probabilities;
    const uint32_t *classes; /* ascending positions in VectorRows.classes, one per probability */
    uint32_t count;
    uint32_t truth_at; /* the true class is classes[truth_at] */
} VectorRow;

typedef struct VectorRows {
    const VectorRow *rows; /* in an order that depends on the plan */
    size_t count;
    const Tag *classes; /* all that some row lists, in class order */
    size_t class_count;
    bool has_objects; /* some row is. If none is, every row lists the classes 0, 1, ... */
} VectorRows;

#endif
