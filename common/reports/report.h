/* What table functions share: lists of columns, and tables of one row. */
#ifndef SQLMETRICS_REPORT_H
#define SQLMETRICS_REPORT_H

#include "catalogue/formulas.h"
#include "summaries/source.h"

#define COLUMNS(list) .columns = (list), .column_count = COUNT_OF(list)
#define COLUMN(name, type)                                                                         \
    {                                                                                              \
#name, (type), NULL                                                                        \
    }
#define NUMBER_COLUMN(name) COLUMN(name, RESULT_NUMBER)
#define COLUMN_FOR(name, metric)                                                                   \
    {                                                                                              \
#name, RESULT_NUMBER, &catalogue[FUNCTION_##metric]                                        \
    }
#define METRIC_COLUMN(metric) COLUMN_FOR(metric, metric)

/*
 * The `open` of a table of one row. Its columns that have a metric get that metric of the source,
 * with these parameters or its defaults. The others get `numbers`, in order.
 */
void *open_report(const Table *table, const double *numbers, Source *source,
                  const Args *parameters);

/* Its `next`. */
bool next_report_row(void *cursor, SqlValue *row);

static inline void fill_row(SqlValue *row, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        row[i] = real_value(numbers[i]);
}

#endif
