/*
 * What formulas see of a model's scores: those of each label, in order. Walking down them passes
 * through every point of the ROC and precision-recall curves.
 */
#ifndef SQLMETRICS_CURVE_H
#define SQLMETRICS_CURVE_H

#include "containers/count_tree.h"
#include "views/confusion.h"

typedef struct Curve {
    SortedValues positives, negatives;
} Curve;

static inline double curve_positives(const Curve *curve)
{
    return compensated_value(curve->positives.total);
}

static inline double curve_negatives(const Curve *curve)
{
    return compensated_value(curve->negatives.total);
}

/*
 * The weight of the pairs in which the positive has the higher score, with ties counting half, if
 * a window's index has counted them. Otherwise NaN, and a walk must.
 */
static inline double curve_pairs_won(const Curve *curve)
{
    const CountTree *tree = curve->positives.tree;
    bool counted = tree && tree->rival && tree->rival == curve->negatives.tree &&
                   curve_positives(curve) * curve_negatives(curve) < 0x1p62;
    return counted ? (double)tree->half_pairs_won / 2 : NAN;
}

/* A threshold that moves down the scores. It starts above them all, with nothing flagged. */
typedef struct {
    double score;
    double positives, negatives; /* the weight at exactly this score */
    Compensated tp, fp;          /* and at or above it */
    Scan positive_scan, negative_scan;
} Walk;

static inline void walk_start(Walk *walk, const Curve *curve, Host *host)
{
    walk->score = INFINITY;
    walk->positives = walk->negatives = 0;
    walk->tp = walk->fp = (Compensated){0};
    scan_start(&walk->positive_scan, host, &curve->positives);
    scan_start(&walk->negative_scan, host, &curve->negatives);
}

static ALWAYS_INLINE void walk_take(Walk *walk, uint64_t key)
{
    walk->score = value_of_key(key);
    walk->positives = scan_take(&walk->positive_scan, key);
    walk->negatives = scan_take(&walk->negative_scan, key);
    compensated_add(&walk->tp, walk->positives);
    compensated_add(&walk->fp, walk->negatives);
}

/* Starts at the threshold +Infinity, which flags nothing unless that is a score. */
static inline void walk_from_infinity(Walk *walk, const Curve *curve, Host *host)
{
    walk_start(walk, curve, host);
    walk_take(walk, key_of(INFINITY));
}

/* Moves to the next distinct score; false after the last. */
static ALWAYS_INLINE bool walk_next(Walk *walk)
{
    uint64_t positive = scan_peek(&walk->positive_scan), negative = scan_peek(&walk->negative_scan);
    uint64_t key = positive < negative ? positive : negative;
    if (key == END_KEY)
        return false;
    walk_take(walk, key);
    return true;
}

/* Moves to the next score that a positive has. Where recall does not change, it is much quicker. */
static ALWAYS_INLINE bool walk_next_positive(Walk *walk)
{
    uint64_t key = scan_peek(&walk->positive_scan);
    if (key == END_KEY)
        return false;
    scan_pass(&walk->negative_scan, key, &walk->fp);
    walk_take(walk, key);
    return true;
}

/* Moves straight to a key from first_key_reaching or last_key_within, if that lies ahead. */
static inline void walk_leap(Walk *walk, uint64_t key)
{
    if (key <= key_of(walk->score) || key == END_KEY || !walk->positive_scan.rest.tree ||
        !walk->negative_scan.rest.tree)
        return;
    walk->tp = (Compensated){scan_leap(&walk->positive_scan, key), 0};
    walk->fp = (Compensated){scan_leap(&walk->negative_scan, key), 0};
    walk_take(walk, key);
}

/* Exactly 0 after the last score, whatever the weights. */
static inline double weight_not_passed(const Scan *scan, Compensated passed)
{
    double left = compensated_difference(scan->rest.total, passed);
    return scan_peek(scan) == END_KEY || left < 0 ? 0 : left;
}

/* The decisions at the walk's threshold. */
static inline Confusion walk_confusion(const Walk *walk)
{
    return (Confusion){.tp = compensated_value(walk->tp),
                       .fp = compensated_value(walk->fp),
                       .fn = weight_not_passed(&walk->positive_scan, walk->tp),
                       .tn = weight_not_passed(&walk->negative_scan, walk->fp)};
}

#endif
