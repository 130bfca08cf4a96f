/*
 * The decisions at every candidate threshold, from one walk down the scores. If that would be more
 * than max_rows, a first walk counts the candidates, and the second stops only at points that are
 * evenly spaced along the ROC curve.
 */
#include "reports/report.h"
#include "views/curve.h"

typedef struct {
    const Args *args;
    Walk walk;
    bool started;
    bool thinned;
    uint64_t candidates_left, rows_left; /* while thinned */
} ThresholdCursor;

static void *open_thresholds(const Args *args)
{
    Source source;
    ThresholdCursor *cursor = host_zalloc(args->scratch, 1, sizeof *cursor);
    if (!cursor || !source_open(&source, &args->summary, args->scratch))
        return NULL;
    const Curve *curve = source.view;
    cursor->args = args;
    if (args->max_rows < INFINITY) {
        for (walk_from_infinity(&cursor->walk, curve, args->scratch); walk_next(&cursor->walk);)
            cursor->candidates_left++;
        cursor->rows_left = (uint64_t)args->max_rows - 1;
        cursor->thinned = cursor->candidates_left > cursor->rows_left;
    }
    walk_from_infinity(&cursor->walk, curve, args->scratch);
    return cursor;
}

static double share_left(const Scan *scan, Compensated passed)
{
    double left = weight_not_passed(scan, passed);
    return left > 0 ? left / compensated_value(scan->rest.total) : 0;
}

/*
 * The distance to the ROC curve's end, as recall left plus false positive rate left. Spacing by
 * this, and not by rows, gives rare positives their share of the table.
 */
static double distance_left(const Walk *walk)
{
    return share_left(&walk->positive_scan, walk->tp) + share_left(&walk->negative_scan, walk->fp);
}

/* Divides what is left of the curve evenly among the rows left, of which the last is its end. */
static bool skip_ahead(ThresholdCursor *cursor)
{
    if (cursor->rows_left == 0)
        return false;
    double rows = (double)cursor->rows_left--;
    double target = rows > 1 ? distance_left(&cursor->walk) * (rows - 1) / rows : -1;
    while (walk_next(&cursor->walk))
        if (--cursor->candidates_left == cursor->rows_left ||
            distance_left(&cursor->walk) <= target)
            return true;
    return false;
}

static bool next_threshold(void *rows, SqlValue *row)
{
    ThresholdCursor *cursor = rows;
    if (cursor->started && !(cursor->thinned ? skip_ahead(cursor) : walk_next(&cursor->walk)))
        return false;
    cursor->started = true;
    const Args *args = cursor->args;
    Confusion c = walk_confusion(&cursor->walk);
    const double numbers[] = {cursor->walk.score,
                              c.tp,
                              c.fp,
                              c.fn,
                              c.tn,
                              c.tp + c.fp,
                              precision_score(&c, args),
                              recall_score(&c, args),
                              false_positive_rate(&c, args),
                              f1_score(&c, args)};
    fill_row(row, numbers, COUNT_OF(numbers));
    return true;
}

static const Column columns[] = {
    NUMBER_COLUMN(threshold),
    NUMBER_COLUMN(tp),
    NUMBER_COLUMN(fp),
    NUMBER_COLUMN(fn),
    NUMBER_COLUMN(tn),
    NUMBER_COLUMN(alerts),
    NUMBER_COLUMN(precision_score),
    NUMBER_COLUMN(recall_score),
    NUMBER_COLUMN(false_positive_rate),
    NUMBER_COLUMN(f1_score),
};

const Table threshold_table = {COLUMNS(columns), .open = open_thresholds, .next = next_threshold,
                               .rows = 1000};
