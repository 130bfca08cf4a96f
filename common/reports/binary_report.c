/* The usual metrics of one binary model, with their intervals, in one row. */
#include "reports/report.h"
#include "views/curve.h"

static void *open_binary_report(const Args *args)
{
    Source source;
    if (!source_open(&source, &args->summary, args->scratch))
        return NULL;
    double positives = curve_positives(source.view), n = positives + curve_negatives(source.view);
    const double counts[] = {n, (double)source.provenance.skipped, positives, ratio(positives, n)};
    const Args parameters = {.scratch = args->scratch, .threshold = args->threshold};
    return open_report(&binary_report, counts, &source, &parameters);
}

static const Column columns[] = {
    NUMBER_COLUMN(n),
    NUMBER_COLUMN(skipped),
    NUMBER_COLUMN(positives),
    NUMBER_COLUMN(positive_rate),
    COLUMN_FOR(tp, true_positives),
    COLUMN_FOR(fp, false_positives),
    COLUMN_FOR(fn, false_negatives),
    COLUMN_FOR(tn, true_negatives),
    METRIC_COLUMN(accuracy),
    METRIC_COLUMN(balanced_accuracy),
    METRIC_COLUMN(precision_score),
    METRIC_COLUMN(precision_lower),
    METRIC_COLUMN(precision_upper),
    METRIC_COLUMN(recall_score),
    METRIC_COLUMN(recall_lower),
    METRIC_COLUMN(recall_upper),
    METRIC_COLUMN(specificity),
    METRIC_COLUMN(f1_score),
    METRIC_COLUMN(mcc),
    METRIC_COLUMN(roc_auc),
    METRIC_COLUMN(roc_auc_lower),
    METRIC_COLUMN(roc_auc_upper),
    METRIC_COLUMN(average_precision),
    METRIC_COLUMN(brier_score),
    METRIC_COLUMN(log_loss),
};

const Table binary_report = {COLUMNS(columns), .open = open_binary_report, .next = next_report_row,
                             .rows = 1, .passes = 10};
