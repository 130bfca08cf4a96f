/*
 * Bins of equal weight from the highest scores down, with what flagging each would catch. One walk
 * down the scores gives a bin for each row that is asked for. Tied scores are never split, so a
 * large tie can fill several bins, whose later numbers are then skipped.
 */
#include "math/bins.h"
#include "reports/calibration_table.h"
#include "reports/report.h"
#include "views/curve.h"

typedef struct {
    const Args *args;
    double positives, negatives;
    bool weighted;
    Walk walk; /* at the last score of the bin before */
    int next_bin;
} GainsCursor;

static void *open_gains(const Args *args)
{
    Source source;
    GainsCursor *cursor = host_alloc(args->scratch, 1, sizeof *cursor);
    if (!cursor || !source_open(&source, &args->summary, args->scratch))
        return NULL;
    *cursor = (GainsCursor){args, curve_positives(source.view), curve_negatives(source.view),
                            source.provenance.weighted > 0, .next_bin = 1};
    walk_start(&cursor->walk, source.view, args->scratch);
    return cursor;
}

typedef struct {
    int number;
    double max_score, positives, negatives;
} GainsBin;

/* Walks to the lowest score of the next bin. False if there is none. */
static bool take_gains_bin(GainsCursor *cursor, GainsBin *bin)
{
    Walk *walk = &cursor->walk;
    if (!walk_next(walk))
        return false;
    *bin = (GainsBin){.number = cursor->next_bin, .max_score = walk->score};
    Compensated positives = {0}, negatives = {0};
    do {
        compensated_add(&positives, walk->positives);
        compensated_add(&negatives, walk->negatives);
        double flagged = compensated_value(walk->tp) + compensated_value(walk->fp);
        cursor->next_bin = 1 + quantiles_reached(flagged / (cursor->positives + cursor->negatives),
                                                 cursor->args->bins);
    } while (cursor->next_bin <= bin->number && walk_next(walk));
    bin->positives = compensated_value(positives);
    bin->negatives = compensated_value(negatives);
    return true;
}

static double weight_of_evidence(const GainsCursor *all, const GainsBin *bin)
{
    if (bin->positives == 0 || bin->negatives == 0)
        return NAN;
    return log(bin->negatives / all->negatives) - log(bin->positives / all->positives);
}

static bool next_gains_row(void *rows, SqlValue *row)
{
    GainsCursor *cursor = rows;
    GainsBin bin;
    if (!take_gains_bin(cursor, &bin))
        return false;
    const Args *args = cursor->args;
    Confusion c = walk_confusion(&cursor->walk);
    double n = bin.positives + bin.negatives;
    double base_rate = cursor->positives / (cursor->positives + cursor->negatives);
    Interval rate = cursor->weighted ? (Interval){NAN, NAN}
                                     : wilson_interval(bin.positives, bin.negatives, LEVEL_OF_BINS);
    const double numbers[] = {bin.number,
                              cursor->walk.score,
                              bin.max_score,
                              n,
                              bin.positives,
                              bin.positives / n,
                              rate.lower,
                              rate.upper,
                              ratio(bin.positives / n, base_rate),
                              alert_rate(&c, args),
                              recall_score(&c, args),
                              ratio(precision_score(&c, args), base_rate),
                              recall_score(&c, args) - false_positive_rate(&c, args),
                              weight_of_evidence(cursor, &bin)};
    fill_row(row, numbers, COUNT_OF(numbers));
    return true;
}

static const Column columns[] = {
    NUMBER_COLUMN(bin),
    NUMBER_COLUMN(min_score),
    NUMBER_COLUMN(max_score),
    NUMBER_COLUMN(n),
    NUMBER_COLUMN(positives),
    NUMBER_COLUMN(positive_rate),
    NUMBER_COLUMN(rate_lower),
    NUMBER_COLUMN(rate_upper),
    NUMBER_COLUMN(lift),
    NUMBER_COLUMN(cumulative_alert_rate),
    NUMBER_COLUMN(cumulative_recall),
    NUMBER_COLUMN(cumulative_lift),
    NUMBER_COLUMN(ks),
    NUMBER_COLUMN(woe),
};

const Table gains_table = {COLUMNS(columns), .open = open_gains, .next = next_gains_row,
                           .rows = 10};
