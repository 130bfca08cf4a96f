#include "reports/pooled_curve.h"

enum { MAX_DISTINCT_SCORES = 1000 * 1000 };

/* A run is a stretch of distinct scores that only one label has. */
enum { NEGATIVE_RUNS = 1, POSITIVE_RUNS = 2 };

/* The runs that a metric sees only as a total. One that is not listed is merely slower. */
static unsigned runs_seen_whole(const Function *metric)
{
    switch (metric - catalogue) {
    case FUNCTION_roc_auc:
    case FUNCTION_partial_roc_auc:
    case FUNCTION_gini:
    case FUNCTION_ks_statistic:
    case FUNCTION_equal_error_rate:
    case FUNCTION_min_expected_cost:
    case FUNCTION_min_normalized_cost:
        return NEGATIVE_RUNS | POSITIVE_RUNS;
    case FUNCTION_average_precision:
    case FUNCTION_min_cost_threshold:
    case FUNCTION_max_fbeta:
    case FUNCTION_max_fbeta_threshold:
    case FUNCTION_threshold_at_recall:
    case FUNCTION_precision_at_recall:
    case FUNCTION_specificity_at_recall:
    case FUNCTION_threshold_at_precision:
    case FUNCTION_recall_at_precision:
    case FUNCTION_threshold_at_fpr:
    case FUNCTION_recall_at_fpr:
    case FUNCTION_recall_at_capacity:
        return NEGATIVE_RUNS;
    default:
        return 0;
    }
}

static bool has_threshold(const Function *metric)
{
    const Argument *argument;
    for (int i = 0; (argument = argument_of(metric, i)); i++)
        if (argument->offset == offsetof(Args, threshold))
            return true;
    return false;
}

static bool add_cell(ScoreCells *cells, Host *host, double score, double count)
{
    if (count == 0)
        return true;
    KeyedItem *items =
        host_reserve(host, cells->items, &cells->capacity, cells->count + 1, sizeof *items);
    if (!items)
        return false;
    cells->items = items;
    items[cells->count++] = (KeyedItem){.key = key_of(score), .weight = count};
    return true;
}

static bool split_at(const SortedValues *values, double threshold, Host *host, ScoreCells *cells)
{
    Compensated flagged = {0};
    Scan scan;
    scan_start(&scan, host, values);
    scan_pass(&scan, key_of(threshold) + 1, &flagged);
    return !failed(host) && add_cell(cells, host, threshold, compensated_value(flagged)) &&
           add_cell(cells, host, -INFINITY, weight_not_passed(&scan, flagged));
}

/* A score of Infinity is in no run, since it decides whether flagging nothing is a candidate. */
static unsigned run_at(const Walk *walk)
{
    if (walk->score == INFINITY)
        return 0;
    return walk->positives == 0 ? NEGATIVE_RUNS : walk->negatives == 0 ? POSITIVE_RUNS : 0;
}

static bool pool_runs(const Curve *curve, unsigned runs, Host *host, PooledCurve *pooled)
{
    size_t distinct = 0;
    unsigned previous = 0;
    Walk walk;
    for (walk_start(&walk, curve, host); walk_next(&walk);) {
        if (++distinct > MAX_DISTINCT_SCORES) {
            fail_limit(host, "summary is past the limit of 1,000,000 distinct scores for "
                             "bootstrapping a metric with no threshold");
            return hint(host, "round the scores with coarse_score(score, 4)");
        }
        unsigned run = run_at(&walk) & runs;
        if (run != 0 && run == previous) {
            ScoreCells *cells = run == POSITIVE_RUNS ? &pooled->positives : &pooled->negatives;
            cells->items[cells->count - 1].weight += walk.positives + walk.negatives;
        } else if (!add_cell(&pooled->positives, host, walk.score, walk.positives) ||
                   !add_cell(&pooled->negatives, host, walk.score, walk.negatives)) {
            return false;
        }
        previous = run;
    }
    return !failed(host);
}

bool pool_curve(const Curve *curve, const Function *metric, const Args *parameters,
                PooledCurve *pooled)
{
    Host *host = parameters->scratch;
    *pooled = (PooledCurve){0};
    if (!has_threshold(metric))
        return pool_runs(curve, runs_seen_whole(metric), host, pooled);
    return split_at(&curve->positives, parameters->threshold, host, &pooled->positives) &&
           split_at(&curve->negatives, parameters->threshold, host, &pooled->negatives);
}
