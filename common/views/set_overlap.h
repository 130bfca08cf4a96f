/* What formulas see of rows that each have a set of true classes and a set of predicted ones. */
#ifndef SQLMETRICS_SET_OVERLAP_H
#define SQLMETRICS_SET_OVERLAP_H

#include "views/class_table.h"

typedef enum { SET_PRECISION, SET_RECALL, SET_F1, SET_RATE_COUNT } SetRate;

static inline ClassTotals overlap_of(double tp, double fp, double fn)
{
    return (ClassTotals){tp, fp, fn, .support = tp + fn, .predicted = tp + fp};
}

/* Of one class, of one row or of all together. Without a hit it is 0, even as 0 / 0. */
static inline double set_rate(SetRate rate, const ClassTotals *totals)
{
    if (totals->tp == 0)
        return 0;
    return rate == SET_PRECISION ? class_precision(totals)
           : rate == SET_RECALL  ? class_recall(totals)
                                 : class_f1(totals);
}

typedef struct SetOverlap {
    const ClassTotals *totals; /* for each class that is in some set, in any order */
    size_t class_count;
    double row_means[SET_RATE_COUNT]; /* of each row's own rates */
} SetOverlap;

#endif
