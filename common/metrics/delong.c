/*
 * The variance of an AUC, after DeLong, DeLong and Clarke-Pearson (1988).
 *
 * A row's placement is the share of its pairs with the other class that are in the right order.
 * The AUC is the mean placement in either class, and its variance is the sum of those two means'.
 */
#include "catalogue/formulas.h"
#include "math/interval.h"
#include "views/curve.h"
#include "views/paired.h"

typedef struct {
    double value, standard_error;
} Estimate;

/* From the sum of squared deviations. */
static double variance_of_mean(Compensated squares, double count)
{
    return count < 2 ? NAN : compensated_value(squares) / (count - 1) / count;
}

static void add_squares(Compensated *squares, double count, double deviation)
{
    compensated_add(squares, count * deviation * deviation);
}

static Estimate estimate_auc(const Curve *curve, const Args *args)
{
    double auc = roc_auc(curve, args);
    double positives = curve_positives(curve), negatives = curve_negatives(curve);
    Compensated positive_squares = {0}, negative_squares = {0};
    Confusion before = {.tn = negatives};
    Walk walk;
    for (walk_start(&walk, curve, args->scratch); walk_next_positive(&walk);) {
        Confusion c = walk_confusion(&walk);
        double passed = c.fp - walk.negatives - before.fp;
        add_squares(&negative_squares, passed, before.tp / positives - auc);
        add_squares(&negative_squares, walk.negatives, (before.tp + c.tp) / 2 / positives - auc);
        add_squares(&positive_squares, walk.positives,
                    (c.tn + walk.negatives / 2) / negatives - auc);
        before = c;
    }
    add_squares(&negative_squares, before.tn, 1 - auc);
    return (Estimate){auc, sqrt(variance_of_mean(positive_squares, positives) +
                                variance_of_mean(negative_squares, negatives))};
}

double roc_auc_se(const Curve *curve, const Args *args)
{
    return estimate_auc(curve, args).standard_error;
}

static Interval bounds_of_auc(const Curve *curve, const Args *args)
{
    Estimate auc = estimate_auc(curve, args);
    return auc_interval(auc.value, auc.standard_error * auc.standard_error, curve_positives(curve),
                        curve_negatives(curve), args->level);
}

double roc_auc_lower(const Curve *curve, const Args *args)
{
    return bounds_of_auc(curve, args).lower;
}

double roc_auc_upper(const Curve *curve, const Args *args)
{
    return bounds_of_auc(curve, args).upper;
}

/* The rows of one label, which the paired test sorts by each model in turn. */
typedef struct {
    KeyedItem *items;
    size_t count;
} Rows;

static Rows copy_rows(const PairedScores *pairs, int label, Host *host)
{
    Rows rows = {host_alloc(host, pairs->count[label], sizeof(KeyedItem)), pairs->count[label]};
    for (size_t i = 0; rows.items && i < rows.count && keep_going(host, 1); i++)
        rows.items[i] = pairs->rows[label][i];
    return rows;
}

static bool sort_rows(Rows rows, Host *host)
{
    return !failed(host) && sort_items(host, rows.items, rows.count);
}

/* Where the run of `key` ends, if one starts at `start`. */
static size_t end_of_run(Rows rows, size_t start, uint64_t key, Host *host)
{
    while (start < rows.count && rows.items[start].key == key && keep_going(host, 1))
        start++;
    return start;
}

/* What to do with a row, given the other label's rows above it: 2 for each, and 1 for a tie. */
typedef void Place(KeyedItem *row, double halves_above);

static ALWAYS_INLINE bool place_rows(Rows positives, Rows negatives, Place *place, Host *host)
{
    if (!sort_rows(positives, host) || !sort_rows(negatives, host))
        return false;
    for (size_t p = 0, n = 0; p < positives.count || n < negatives.count;) {
        uint64_t positive = p < positives.count ? positives.items[p].key : END_KEY;
        uint64_t negative = n < negatives.count ? negatives.items[n].key : END_KEY;
        uint64_t key = positive < negative ? positive : negative;
        size_t p_end = end_of_run(positives, p, key, host);
        size_t n_end = end_of_run(negatives, n, key, host);
        double positive_halves = (double)(p + p_end), negative_halves = (double)(n + n_end);
        while (p < p_end && keep_going(host, 1))
            place(&positives.items[p++], negative_halves);
        while (n < n_end && keep_going(host, 1))
            place(&negatives.items[n++], positive_halves);
        if (failed(host))
            return false;
    }
    return true;
}

/* Model b's score becomes the key, and the place under model a travels with it. */
static void keep_place(KeyedItem *row, double halves_above)
{
    *row = (KeyedItem){.key = row->payload, .weight = halves_above};
}

static void subtract_place(KeyedItem *row, double halves_above)
{
    row->weight -= halves_above;
}

/* The mean change of place, as a share. Whole numbers until the end keep a variance of 0 exact. */
static Estimate mean_change(Rows rows, Rows others, Host *host)
{
    double count = (double)rows.count, halves = 2 * (double)others.count;
    Compensated sum = {0}, squares = {0};
    for (size_t i = 0; i < rows.count && keep_going(host, 1); i++)
        compensated_add(&sum, rows.items[i].weight);
    double mean = compensated_value(sum) / count;
    for (size_t i = 0; i < rows.count && keep_going(host, 1); i++)
        add_squares(&squares, 1, rows.items[i].weight - mean);
    return (Estimate){compensated_value(sum) / (count * halves),
                      sqrt(variance_of_mean(squares, count)) / halves};
}

static Estimate estimate_difference(const PairedScores *pairs, const Args *args)
{
    Host *host = args->scratch;
    if (pairs->count[0] == 0 || pairs->count[1] == 0)
        return (Estimate){NAN, NAN};
    Rows positives = copy_rows(pairs, 1, host), negatives = copy_rows(pairs, 0, host);
    if (!positives.items || !negatives.items ||
        !place_rows(positives, negatives, keep_place, host) ||
        !place_rows(positives, negatives, subtract_place, host))
        return (Estimate){NAN, NAN};
    /* Positives above a negative are pairs in the right order, so its change has the AUC's sign. */
    Estimate by_negatives = mean_change(negatives, positives, host);
    Estimate by_positives = mean_change(positives, negatives, host);
    return (Estimate){by_negatives.value,
                      hypot(by_negatives.standard_error, by_positives.standard_error)};
}

double roc_auc_diff(const PairedScores *pairs, const Args *args)
{
    return estimate_difference(pairs, args).value;
}

double roc_auc_diff_pvalue(const PairedScores *pairs, const Args *args)
{
    Estimate difference = estimate_difference(pairs, args);
    return erfc(ratio(fabs(difference.value), sqrt(2) * difference.standard_error));
}

/* Two models that order these rows alike may still differ, so a variance of 0 gives no bounds. */
static Interval bounds_of_difference(const PairedScores *pairs, const Args *args)
{
    Estimate difference = estimate_difference(pairs, args);
    if (difference.standard_error == 0)
        return (Interval){NAN, NAN};
    return normal_interval(difference.value, difference.standard_error, args->level, -1, 1);
}

double roc_auc_diff_lower(const PairedScores *pairs, const Args *args)
{
    return bounds_of_difference(pairs, args).lower;
}

double roc_auc_diff_upper(const PairedScores *pairs, const Args *args)
{
    return bounds_of_difference(pairs, args).upper;
}
