/* Holds the arrays of a group to one length, in any order, frame or plan. Zero bytes are empty. */
#ifndef SQLMETRICS_ARRAY_LENGTH_H
#define SQLMETRICS_ARRAY_LENGTH_H

#include "input/vector.h"

typedef struct {
    size_t length; /* 0 while there are no rows */
    int64_t rows;
} ArrayLength;

/* Counts `rows` more arrays, or fewer if it is negative. `name` is the argument's. */
bool array_length_add(ArrayLength *arrays, Host *host, const char *name, size_t length,
                      int64_t rows);

/* For a row of (truth, probabilities). If that is an array, the truth must be a position in it. */
bool array_length_add_row(ArrayLength *arrays, Host *host, const Args *row, int sign);

void array_length_encode(const ArrayLength *arrays, Writer *out);
bool array_length_merge(ArrayLength *arrays, Host *host, const char *name, Reader *in);

#endif
