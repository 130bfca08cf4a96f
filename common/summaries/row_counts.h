/* The names that summary_metric takes besides those of aggregates. They describe the rows. */
#ifndef SQLMETRICS_ROW_COUNTS_H
#define SQLMETRICS_ROW_COUNTS_H

#include "summaries/source.h"

typedef struct {
    const char *name;
    SummaryKind needs; /* SUMMARY_NONE for any */
    double (*of)(const Source *source, Host *scratch);
} RowCount;

/* NULL if there is none of that name. */
const RowCount *find_row_count(Span name);

#endif
