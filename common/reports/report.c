#include "reports/report.h"

#include "summaries/named_metric.h"

typedef struct {
    double numbers[MAX_COLUMNS];
    int count; /* 0 once the row has been given */
} Report;

void *open_report(const Table *table, const double *numbers, Source *source, const Args *parameters)
{
    Host *scratch = parameters->scratch;
    Report *report = host_alloc(scratch, 1, sizeof *report);
    if (!report)
        return NULL;
    report->count = table->column_count;
    for (int i = 0; i < report->count && !failed(scratch); i++) {
        const Function *metric = table->columns[i].metric;
        report->numbers[i] =
            metric ? metric_with_defaults(source, metric, *parameters) : *numbers++;
    }
    return failed(scratch) ? NULL : report;
}

bool next_report_row(void *cursor, SqlValue *row)
{
    Report *report = cursor;
    int count = report->count;
    fill_row(row, report->numbers, (size_t)count);
    report->count = 0;
    return count > 0;
}
