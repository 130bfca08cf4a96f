/*
 * Choosing a threshold. The candidates are +Infinity and each distinct score.
 *
 * Flagging more negatives and no more positives improves nothing here, so past the first
 * candidate only the scores of positives need a visit.
 */
#include "catalogue/formulas.h"
#include "containers/row_log.h"
#include "views/priced_curve.h"

/* Values this close, relative to their size, count as equal, so that rounding decides nothing. */
#define SLACK 1e-12

static bool at_least(double x, double limit)
{
    return x >= limit * (1 - SLACK);
}

static bool at_most(double x, double limit)
{
    return x <= limit * (1 + SLACK);
}

/*
 * Of the candidates within the slack of the best, the highest wins. That one held the lead when it
 * was visited, so it is enough to remember the leaders who lost it narrowly.
 */
typedef struct {
    Host *scratch;
    double leader;    /* its threshold; NaN before the first */
    double max_slack; /* no less than the slack will turn out to be */
    RowLog overtaken;
} Contest;

typedef struct {
    double threshold, margin;
} Overtaken;

static Contest contest_open(const Args *args, double largest_best)
{
    return (Contest){.scratch = args->scratch, .leader = NAN, .max_slack = SLACK * largest_best};
}

static void take_lead(Contest *contest, double threshold, double margin)
{
    if (margin > contest->max_slack) {
        row_log_drop(&contest->overtaken, row_log_size(&contest->overtaken));
    } else {
        Overtaken *last = row_log_append(&contest->overtaken, contest->scratch, sizeof *last);
        if (last)
            *last = (Overtaken){contest->leader, margin};
    }
    contest->leader = threshold;
}

typedef struct {
    double threshold, value;
} Choice;

static Choice winner(const Contest *contest, double best)
{
    const Overtaken *overtaken = row_log_rows(&contest->overtaken);
    double threshold = contest->leader, behind = 0;
    for (size_t i = row_log_size(&contest->overtaken) / sizeof *overtaken; i-- > 0;) {
        behind += overtaken[i].margin;
        if (behind > SLACK * fabs(best) || !keep_going(contest->scratch, 1))
            break;
        threshold = overtaken[i].threshold;
    }
    return (Choice){threshold, best};
}

/*
 * Weighs each candidate's extra false alarms against the leader's extra misses. Taking what is
 * caught from the total instead would lose small costs beside huge ones.
 */
static Choice cheapest(const PricedCurve *priced, const Args *args)
{
    if (priced->n == 0)
        return (Choice){NAN, NAN};
    Contest contest = contest_open(args, priced->cost_fp * curve_negatives(&priced->curve));
    Walk walk;
    walk_from_infinity(&walk, &priced->curve, args->scratch);
    take_lead(&contest, walk.score, INFINITY);
    Compensated leader_fp = walk.fp, leader_fn = {0};
    while (walk_next_positive(&walk)) {
        compensated_add(&leader_fn, walk.positives);
        double saving = priced->cost_fn * compensated_value(leader_fn) -
                        priced->cost_fp * compensated_difference(walk.fp, leader_fp);
        if (saving > 0) {
            take_lead(&contest, walk.score, saving);
            leader_fp = walk.fp;
            leader_fn = (Compensated){0};
        }
    }
    return winner(&contest, priced->cost_fp * compensated_value(leader_fp) +
                                priced->cost_fn * compensated_value(leader_fn));
}

static Costs least_costs(const PricedCurve *priced, const Args *args)
{
    return (Costs){.n = priced->n,
                   .incurred = cheapest(priced, args).value,
                   .flagging_all = priced->cost_fp * curve_negatives(&priced->curve),
                   .flagging_none = priced->cost_fn * curve_positives(&priced->curve)};
}

double min_cost_threshold(const PricedCurve *priced, const Args *args)
{
    return cheapest(priced, args).threshold;
}

double min_expected_cost(const PricedCurve *priced, const Args *args)
{
    Costs costs = least_costs(priced, args);
    return expected_cost(&costs, args);
}

double min_normalized_cost(const PricedCurve *priced, const Args *args)
{
    Costs costs = least_costs(priced, args);
    return normalized_cost(&costs, args);
}

/* From -1 to 1, or NaN for a candidate that does not qualify. */
typedef double Merit(const Confusion *c, const Args *args);

/* With no positives there is no choice; where none qualifies, no threshold and a value of 0. */
static ALWAYS_INLINE Choice maximize(Merit *merit, const Curve *curve, const Args *args)
{
    if (curve_positives(curve) == 0)
        return (Choice){NAN, NAN};
    Contest contest = contest_open(args, 1);
    double best = -INFINITY;
    Walk walk;
    walk_from_infinity(&walk, curve, args->scratch);
    for (bool first = true;; first = false) {
        Confusion c = walk_confusion(&walk);
        double value = merit(&c, args);
        if (value > best) {
            take_lead(&contest, walk.score, value - best);
            best = value;
        }
        /* MCC has no value where nothing is flagged, so the next score matters, whoever has it. */
        if (!(first ? walk_next(&walk) : walk_next_positive(&walk)))
            return winner(&contest, isinf(best) ? 0 : best);
    }
}

double max_fbeta_threshold(const Curve *curve, const Args *args)
{
    return maximize(fbeta_score, curve, args).threshold;
}

double max_fbeta(const Curve *curve, const Args *args)
{
    return maximize(fbeta_score, curve, args).value;
}

/* A relative slack is none at all around 0, so what only rounding keeps from 0 must become 0. */
static double mcc_without_noise(const Confusion *c, const Args *args)
{
    const double noise = 8 * DBL_EPSILON;
    double value = mcc(c, args);
    if (!(fabs(value) < noise))
        return value;
    double hits = recall_score(c, args) * specificity(c, args);
    double errors = false_negative_rate(c, args) * false_positive_rate(c, args);
    return fabs(hits - errors) <= noise * hits ? 0 : value;
}

double max_mcc_threshold(const Curve *curve, const Args *args)
{
    return maximize(mcc_without_noise, curve, args).threshold;
}

static bool has_enough_recall(const Confusion *c, const Args *args)
{
    return at_least(recall_score(c, args), args->min_recall);
}

/* Stops at the highest candidate with enough recall; false if there is none. */
static bool walk_to_recall(Walk *walk, const Curve *curve, const Args *args)
{
    walk_from_infinity(walk, curve, args->scratch);
    double nearly_enough = args->min_recall * curve_positives(curve) * (1 - 2 * SLACK);
    if (nearly_enough > 0)
        walk_leap(walk, first_key_reaching(&curve->positives, nearly_enough));
    do {
        Confusion c = walk_confusion(walk);
        if (has_enough_recall(&c, args))
            return true;
    } while (walk_next_positive(walk));
    return false;
}

double threshold_at_recall(const Curve *curve, const Args *args)
{
    Walk walk;
    return walk_to_recall(&walk, curve, args) ? walk.score : NAN;
}

double specificity_at_recall(const Curve *curve, const Args *args)
{
    Walk walk;
    if (!walk_to_recall(&walk, curve, args))
        return NAN;
    Confusion c = walk_confusion(&walk);
    return specificity(&c, args);
}

static double precision_given_recall(const Confusion *c, const Args *args)
{
    return has_enough_recall(c, args) ? precision_score(c, args) : NAN;
}

double precision_at_recall(const Curve *curve, const Args *args)
{
    return maximize(precision_given_recall, curve, args).value;
}

static double recall_given_precision(const Confusion *c, const Args *args)
{
    return at_least(precision_score(c, args), args->min_precision) ? recall_score(c, args) : NAN;
}

double threshold_at_precision(const Curve *curve, const Args *args)
{
    return maximize(recall_given_precision, curve, args).threshold;
}

double recall_at_precision(const Curve *curve, const Args *args)
{
    return maximize(recall_given_precision, curve, args).value;
}

static double recall_given_fpr(const Confusion *c, const Args *args)
{
    return at_most(false_positive_rate(c, args), args->max_fpr) ? recall_score(c, args) : NAN;
}

double threshold_at_fpr(const Curve *curve, const Args *args)
{
    return maximize(recall_given_fpr, curve, args).threshold;
}

double recall_at_fpr(const Curve *curve, const Args *args)
{
    return curve_negatives(curve) > 0 ? maximize(recall_given_fpr, curve, args).value : NAN;
}

static bool fits_capacity(const Confusion *c, const Args *args)
{
    return at_most(c->tp + c->fp, args->max_alerts);
}

static double recall_given_capacity(const Confusion *c, const Args *args)
{
    return fits_capacity(c, args) ? recall_score(c, args) : NAN;
}

double recall_at_capacity(const Curve *curve, const Args *args)
{
    return maximize(recall_given_capacity, curve, args).value;
}

double threshold_at_capacity(const Curve *curve, const Args *args)
{
    if (curve_positives(curve) + curve_negatives(curve) == 0)
        return NAN;
    double lowest = NAN;
    Walk walk;
    walk_from_infinity(&walk, curve, args->scratch);
    /* Even if every positive is flagged there, this candidate fits. */
    walk_leap(&walk, last_key_within(&curve->negatives, args->max_alerts - curve_positives(curve)));
    do {
        Confusion c = walk_confusion(&walk);
        if (!fits_capacity(&c, args))
            break;
        lowest = walk.score;
    } while (walk_next(&walk));
    return lowest;
}
