/* One row of the usual regression metrics. */
#include "formulas.h"
#include "input/summary_kinds.h"
#include "reports/report.h"
#include "states/error_sums.h"

static Reading read_regression_summary(const Argument *argument, const SqlValue *value, Host *host,
                                       void *field)
{
    return read_summary_of_kind(argument, value, host, SUMMARY_REGRESSION, field);
}

const Kind regression_summary_kind = {read_regression_summary, FIELD_OTHER, TAKES_SUMMARY};

static void *open_regression_report(const Args *args)
{
    const Errors *errors = summary_view(&args->summary, args);
    if (!errors)
        return NULL;
    double counts[] = {total_weight_of(errors), (double)summary_provenance(&args->summary).skipped};
    return open_report(&regression_report, args, errors, counts, COUNT_OF(counts));
}

static const Column columns[] = {
    {"n", RESULT_NUMBER},    {"skipped", RESULT_NUMBER},    {"mae", RESULT_NUMBER},
    {"rmse", RESULT_NUMBER}, {"mean_error", RESULT_NUMBER}, {"max_error", RESULT_NUMBER},
    {"mape", RESULT_NUMBER}, {"wape", RESULT_NUMBER},       {"r2_score", RESULT_NUMBER},
};

const Table regression_report = {columns, COUNT_OF(columns), open_regression_report,
                                 next_report_row};
