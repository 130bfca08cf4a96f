/*
 * Pearson's test that two samples fall into bins alike, in one pass over the bins.
 *
 * Its p-value is far too small where bins expect only a row or two, as in the long tail of a
 * category. So bins are merged until each expects 5 rows on both sides, which is Cochran's rule.
 * Only a bin's size on both sides together decides that, so the merging favours no result.
 */
#ifndef SQLMETRICS_BIN_TEST_H
#define SQLMETRICS_BIN_TEST_H

#include <stdbool.h>

#include "math/arithmetic.h"

typedef struct {
    double reference, current;
} BinCounts;

/* Set the first two members, and leave the others zero. */
typedef struct {
    BinCounts total;
    bool ordered; /* only neighbours may be merged; otherwise all the rare bins become one */

    BinCounts rare; /* the bins that are being merged */
    /* Not yet counted, as it takes them in if they stay too few: the last bin, or the smallest. */
    BinCounts spare;
    Compensated sum;
    double count;
} BinTest;

void bin_test_add(BinTest *test, BinCounts bin);

/* NaN if fewer than two bins remain. */
double bin_test_p_value(BinTest test);

#endif
