/* Holds the arrays of a group to one length, in any order, frame or plan. Zero bytes are empty. */
#ifndef SQLMETRICS_ARRAY_LENGTH_H
#define SQLMETRICS_ARRAY_LENGTH_H

#include "catalogue/catalogue.h"
#include "input/vector.h"

typedef struct {
    size_t length;
    int64_t seen;    /* arrays, also those of skipped rows and of weight 0 */
    int64_t counted; /* those whose positions are classes of the group */
} ArrayLength;

/* The `check` of a state of points that begins with an ArrayLength. */
UpdateState check_point;

/* The same for an array of probabilities, in which a truth must be a position or missing. */
bool check_position(ArrayLength *arrays, Host *host, Tag truth, const Vector *array, int sign);

extern const PartType probabilities_length_part, point_length_part;

/* For a row that counts. */
static inline void array_length_count(ArrayLength *arrays, const Vector *vector, int sign)
{
    arrays->counted += vector->classes ? 0 : sign;
}

/* How many classes the arrays give the group. */
static inline size_t array_positions(const ArrayLength *arrays)
{
    return arrays->counted > 0 ? arrays->length : 0;
}

#endif
