/* The absolute errors in order, for their quantiles. */
#ifndef SQLMETRICS_ERROR_SIZES_H
#define SQLMETRICS_ERROR_SIZES_H

#include "containers/sorted_values.h"

typedef struct ErrorSizes {
    SortedValues negated; /* so that a scan meets the smallest error first */
} ErrorSizes;

#endif
