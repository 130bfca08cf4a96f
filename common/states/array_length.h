/* Holds the arrays of a group to one length, in any order, frame or plan. Zero bytes are empty. */
#ifndef SQLMETRICS_ARRAY_LENGTH_H
#define SQLMETRICS_ARRAY_LENGTH_H

#include "input/vector.h"

typedef struct {
    size_t length;
    int64_t seen;    /* arrays, also those of skipped rows and of weight 0 */
    int64_t counted; /* those whose positions are classes of the group */
} ArrayLength;

/* For every row; its vector may be missing. `name` is the argument's. */
bool array_length_check(ArrayLength *arrays, Host *host, const char *name, const Args *row,
                        int sign);

/* The same for (truth, probabilities). If that is an array, the truth must be a position in it. */
bool array_length_check_truth(ArrayLength *arrays, Host *host, const Args *row, int sign);

/* For a row that counts. */
static inline void array_length_count(ArrayLength *arrays, const Args *row, int sign)
{
    arrays->counted += row->vector->classes ? 0 : sign;
}

/* How many classes the arrays give the group. */
static inline size_t array_positions(const ArrayLength *arrays)
{
    return arrays->counted > 0 ? arrays->length : 0;
}

void array_length_encode(const ArrayLength *arrays, Writer *out);
bool array_length_merge(ArrayLength *arrays, Host *host, const char *name, Reader *in);

#endif
