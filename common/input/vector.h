/* A list of numbers as an argument or a result: by position, or keyed by class. */
#ifndef SQLMETRICS_VECTOR_H
#define SQLMETRICS_VECTOR_H

#include "base/tag.h"

enum { MAX_VECTOR_LENGTH = 65536 };

/* It lives in the memory of the host that read it, and may borrow from the SQL value. */
typedef struct Vector {
    size_t count;
    const double *values;
    const Tag *classes; /* distinct and in class order; NULL for an array, which has 0, 1, ... */
    bool is_sql_array;  /* rather than text */
} Vector;

static inline Tag vector_class(const Vector *vector, size_t position)
{
    return vector->classes ? vector->classes[position] : integer_tag((int64_t)position);
}

/* The position of a class, or vector->count if it is absent. */
size_t vector_find(const Vector *vector, Tag name);

/* 0 for a class that is absent. */
static inline double vector_value(const Vector *vector, Tag name)
{
    size_t position = vector_find(vector, name);
    return position < vector->count ? vector->values[position] : 0;
}

/* The position of the first of the largest values. */
size_t vector_top(const Vector *vector);

/* Probabilities keyed as input/spellings.h reads them. Those of '1' and '+1' add up. */
bool respell_keys(const Vector *written, Vector *vector, Host *scratch);

/* Other values for the same classes, in the form that `like` was given in; NULL on failure. */
SqlValue vector_result(const Vector *like, const double *values, Host *scratch);

#endif
