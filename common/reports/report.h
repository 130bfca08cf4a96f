/* Table functions of one row, whose columns are named after the aggregates that they stand for. */
#ifndef SQLMETRICS_REPORT_H
#define SQLMETRICS_REPORT_H

#include "catalogue.h"

/*
 * For a Table's `open`. `view` is summary_view of args->summary. The first columns are the numbers
 * in `leading`, such as n and skipped; each later one is the catalogue row of its name, with its
 * parameters from `args` or their defaults. A metric is NULL if it needs a parameter that is NULL,
 * or scores that are probabilities and gets others, or is an interval and the summary is weighted.
 */
void *open_report(const Table *table, const Args *args, const void *view, const double *leading,
                  size_t leading_count);

/* One such column on its own. */
double report_number(const char *name, const void *view, const Args *args);

/* The Table's `next`. */
bool next_report_row(void *cursor, SqlValue *row);

static inline void fill_row(SqlValue *row, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        row[i] = real_value(numbers[i]);
}

#endif
