/* Which metrics a bootstrap can be trusted with, and from how many rows. */
#ifndef SQLMETRICS_ENOUGH_ROWS_H
#define SQLMETRICS_ENOUGH_ROWS_H

#include "math/interval.h"
#include "summaries/source.h"

/* Most metrics do not. */
bool needs_many_rows(const Function *metric, const Args *parameters);

/* For one that does. `counts` is a view of its summary whose weights are numbers of rows. */
bool enough_rows_to_resample(const void *counts, const Function *metric);

/*
 * How far one more row could lower and raise a metric, if it fell in an empty cell of the confusion
 * matrix. No replicate has such a row, though the next sample may. Both are 0 for a metric with no
 * threshold, and for a weighted summary, in which one row's weight is not known.
 */
Interval effect_of_unseen_row(const Source *source, const Function *metric, const Args *parameters);

#endif
