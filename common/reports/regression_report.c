/* One row of the usual regression metrics. */
#include "reports/report.h"
#include "views/errors.h"

static void *open_regression_report(const Args *args)
{
    Source source;
    if (!source_open(&source, &args->summary, args->scratch))
        return NULL;
    const double counts[] = {total_weight_of(source.view), (double)source.provenance.skipped};
    return open_report(&regression_report, counts, &source, &(Args){.scratch = args->scratch});
}

static const Column columns[] = {
    NUMBER_COLUMN(n),    NUMBER_COLUMN(skipped),    METRIC_COLUMN(mae),
    METRIC_COLUMN(rmse), METRIC_COLUMN(mean_error), METRIC_COLUMN(max_error),
    METRIC_COLUMN(mape), METRIC_COLUMN(wape),       METRIC_COLUMN(r2_score),
};

const Table regression_report = {COLUMNS(columns), .open = open_regression_report,
                                 .next = next_report_row, .rows = 1};
