/* The usual metrics of one binary model, with their intervals, in one row. */
#include "formulas.h"
#include "reports/report.h"
#include "states/curve.h"

static void *open_binary_report(const Args *args)
{
    const Curve *curve = summary_view(&args->summary, args);
    if (!curve)
        return NULL;
    double positives = curve_positives(curve), n = positives + curve_negatives(curve);
    const double leading[] = {n, (double)summary_provenance(&args->summary).skipped, positives,
                              ratio(positives, n)};
    return open_report(&binary_report, args, curve, leading, COUNT_OF(leading));
}

static const Column columns[] = {
    {"n", RESULT_NUMBER},
    {"skipped", RESULT_NUMBER},
    {"positives", RESULT_NUMBER},
    {"positive_rate", RESULT_NUMBER},
    {"tp", RESULT_NUMBER},
    {"fp", RESULT_NUMBER},
    {"fn", RESULT_NUMBER},
    {"tn", RESULT_NUMBER},
    {"accuracy", RESULT_NUMBER},
    {"balanced_accuracy", RESULT_NUMBER},
    {"precision_score", RESULT_NUMBER},
    {"precision_lower", RESULT_NUMBER},
    {"precision_upper", RESULT_NUMBER},
    {"recall_score", RESULT_NUMBER},
    {"recall_lower", RESULT_NUMBER},
    {"recall_upper", RESULT_NUMBER},
    {"specificity", RESULT_NUMBER},
    {"f1_score", RESULT_NUMBER},
    {"mcc", RESULT_NUMBER},
    {"roc_auc", RESULT_NUMBER},
    {"roc_auc_lower", RESULT_NUMBER},
    {"roc_auc_upper", RESULT_NUMBER},
    {"average_precision", RESULT_NUMBER},
    {"brier_score", RESULT_NUMBER},
    {"log_loss", RESULT_NUMBER},
};

const Table binary_report = {columns, COUNT_OF(columns), open_binary_report, next_report_row};
