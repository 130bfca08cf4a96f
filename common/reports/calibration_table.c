#include "reports/calibration_table.h"

#include "catalogue/formulas.h"
#include "math/bins.h"
#include "reports/report.h"
#include "views/curve.h"

/* Keeps weight x score from underflowing, and leaves the largest weights in range. */
#define WEIGHT_LIFT 0x1p500

static int bin_of(const Walk *walk, double n, const Args *args)
{
    if (args->strategy == WORD_uniform)
        return uniform_bin(walk->score, args->bins);
    /* The slack lets three rows in ten open the fourth decile also where each weighs 0.1. */
    Confusion c = walk_confusion(walk);
    return 1 + (int)clamp(args->bins * (c.fn + c.tn) / n * (1 + 1e-14), 0, args->bins - 1);
}

/* Gathers the bin that the walk is in, and moves on to the next. False if it was the last. */
static bool take_bin(Walk *walk, double n, bool weighted, const Args *args, CalibrationBin *bin)
{
    *bin = (CalibrationBin){.number = bin_of(walk, n, args), .max_score = walk->score};
    Compensated positives = {0}, negatives = {0}, scores = {0};
    bool more;
    do {
        bin->min_score = walk->score;
        compensated_add(&positives, walk->positives);
        compensated_add(&negatives, walk->negatives);
        compensated_add(&scores, (walk->positives + walk->negatives) * WEIGHT_LIFT * walk->score);
        more = walk_next(walk);
    } while (more && bin_of(walk, n, args) >= bin->number);

    double successes = compensated_value(positives), failures = compensated_value(negatives);
    bin->n = successes + failures;
    bin->mean_score =
        clamp(compensated_value(scores) / (bin->n * WEIGHT_LIFT), bin->min_score, bin->max_score);
    bin->positive_rate = successes / bin->n;
    bin->rate =
        weighted ? (Interval){NAN, NAN} : wilson_interval(successes, failures, LEVEL_OF_BINS);
    return more;
}

bool calibration_bins(Source *source, const Args *args, CalibrationBins *bins)
{
    Host *scratch = args->scratch;
    if (!source_check(source, &catalogue[FUNCTION_brier_score], scratch))
        return false;
    const Curve *curve = source->view;
    CalibrationBin *bin = host_alloc(scratch, (size_t)args->bins, sizeof *bin);
    if (!bin)
        return false;

    /* The walk goes down the scores, so the array fills from its end. */
    bins->end = bin += (size_t)args->bins;
    double n = curve_positives(curve) + curve_negatives(curve);
    Walk walk;
    walk_start(&walk, curve, scratch);
    for (bool more = walk_next(&walk); more;)
        more = take_bin(&walk, n, source->provenance.weighted > 0, args, --bin);
    bins->at = bin;
    return !failed(scratch);
}

static void *open_bins(const Args *args)
{
    CalibrationBins *bins = host_alloc(args->scratch, 1, sizeof *bins);
    Source source;
    bool opened = bins && source_open(&source, &args->summary, args->scratch);
    return opened && calibration_bins(&source, args, bins) ? bins : NULL;
}

static bool next_bin(void *rows, SqlValue *row)
{
    CalibrationBins *bins = rows;
    if (bins->at == bins->end)
        return false;
    const CalibrationBin *bin = bins->at++;
    const double numbers[] = {bin->number,     bin->min_score,  bin->max_score,
                              bin->n,          bin->mean_score, bin->positive_rate,
                              bin->rate.lower, bin->rate.upper};
    fill_row(row, numbers, COUNT_OF(numbers));
    return true;
}

static const Column columns[] = {
    NUMBER_COLUMN(bin),        NUMBER_COLUMN(min_score),  NUMBER_COLUMN(max_score),
    NUMBER_COLUMN(n),          NUMBER_COLUMN(mean_score), NUMBER_COLUMN(positive_rate),
    NUMBER_COLUMN(rate_lower), NUMBER_COLUMN(rate_upper),
};

const Table calibration_table = {COLUMNS(columns), .open = open_bins, .next = next_bin, .rows = 10};
