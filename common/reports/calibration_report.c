/* How well one model's probabilities are calibrated, in one row. */
#include "fits/calibration_line.h"
#include "math/chi_square.h"
#include "math/likelihood.h"
#include "reports/calibration_table.h"
#include "reports/report.h"

typedef struct {
    double statistic, p_value;
} Verdict;

static double observed_to_expected(const Curve *curve, double n, Host *host)
{
    Compensated expected = {0};
    Walk walk;
    for (walk_start(&walk, curve, host); walk_next(&walk);)
        compensated_add(&expected, fitting_weight(walk.positives + walk.negatives, n) * walk.score);
    return ratio(fitting_weight(curve_positives(curve), n), compensated_value(expected));
}

/* The Brier score, less its mean under calibration, in standard errors (Spiegelhalter, 1986). */
static Verdict spiegelhalter(const Curve *curve, Host *host)
{
    Compensated excess = {0}, variance = {0};
    Walk walk;
    for (walk_start(&walk, curve, host); walk_next(&walk);) {
        double p = walk.score, lever = 1 - 2 * p, weight = walk.positives + walk.negatives;
        compensated_add(&excess, (walk.positives * (1 - p) - walk.negatives * p) * lever);
        compensated_add(&variance, weight * lever * lever * p * (1 - p));
    }
    double z = ratio(compensated_value(excess), sqrt(compensated_value(variance)));
    return (Verdict){z, erfc(fabs(z) / sqrt(2))};
}

/*
 * Nothing was fitted on these rows, so no degree of freedom is lost. Where a bin expects less than
 * one row of a label, one such row is enough for a tiny p-value, so there is none.
 */
static Verdict hosmer_lemeshow(Source *source, const Args *args)
{
    const Args quantiles = {
        .scratch = args->scratch, .bins = args->bins, .strategy = WORD_quantile};
    CalibrationBins bins;
    if (isnan(args->bins) || !calibration_bins(source, &quantiles, &bins) || bins.at == bins.end)
        return (Verdict){NAN, NAN};
    double statistic = 0, least_expected = INFINITY;
    for (const CalibrationBin *bin = bins.at; bin < bins.end; bin++) {
        double gap = bin->positive_rate - bin->mean_score;
        statistic += bin->n * gap * ratio(gap, bin->mean_score * (1 - bin->mean_score));
        least_expected = fmin(least_expected, bin->n * fmin(bin->mean_score, 1 - bin->mean_score));
    }
    bool testable = least_expected >= 1 - 1e-9; /* 10 * (1 - 0.9) is 1, however it is rounded */
    double freedom = (double)(bins.end - bins.at);
    return (Verdict){statistic, testable ? chi_square_tail(statistic, freedom) : NAN};
}

static void *open_calibration_report(const Args *args)
{
    Host *scratch = args->scratch;
    Source source;
    if (!source_open(&source, &args->summary, scratch) ||
        !source_check(&source, &catalogue[FUNCTION_brier_score], scratch))
        return NULL;
    const Curve *curve = source.view;
    double n = curve_positives(curve) + curve_negatives(curve);
    Fitted intercept = calibration_intercept(curve, scratch);
    Fitted slope = calibration_slope(curve, scratch);
    Verdict by_row = {NAN, NAN}, by_bin = {NAN, NAN};
    if (source.provenance.weighted > 0) {
        intercept.standard_error = slope.standard_error = NAN;
    } else {
        by_row = spiegelhalter(curve, scratch);
        by_bin = hosmer_lemeshow(&source, args);
    }
    const double numbers[] = {n,
                              observed_to_expected(curve, n, scratch),
                              intercept.value,
                              intercept.standard_error,
                              slope.value,
                              slope.standard_error,
                              by_row.statistic,
                              by_row.p_value,
                              by_bin.statistic,
                              by_bin.p_value};
    return open_report(&calibration_report, numbers, &source, args);
}

static const Column columns[] = {
    NUMBER_COLUMN(n),
    NUMBER_COLUMN(observed_to_expected),
    NUMBER_COLUMN(intercept),
    NUMBER_COLUMN(intercept_se),
    NUMBER_COLUMN(slope),
    NUMBER_COLUMN(slope_se),
    NUMBER_COLUMN(spiegelhalter_z),
    NUMBER_COLUMN(spiegelhalter_pvalue),
    NUMBER_COLUMN(hosmer_lemeshow),
    NUMBER_COLUMN(hosmer_lemeshow_pvalue),
};

const Table calibration_report = {COLUMNS(columns), .open = open_calibration_report,
                                  .next = next_report_row, .rows = 1, .passes = 30};
