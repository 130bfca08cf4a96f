#include "summaries/pooled_curve.h"

enum { MAX_DISTINCT_SCORES = 1000 * 1000 };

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

/*
 * A run is a stretch of scores that only one label has: this gives the trait that pools it. A score
 * of Infinity is in no run, since it decides whether flagging nothing is a candidate.
 */
static unsigned run_at(const Walk *walk)
{
    if (walk->score == INFINITY)
        return 0;
    return walk->positives == 0 ? POOLS_NEGATIVES : walk->negatives == 0 ? POOLS_POSITIVES : 0;
}

static bool pool_runs(const Curve *curve, unsigned traits, ScoreLimit limit, Host *host,
                      PooledCurve *pooled)
{
    size_t distinct = 0;
    unsigned previous = 0;
    Walk walk;
    for (walk_start(&walk, curve, host); walk_next(&walk);) {
        if (++distinct > MAX_DISTINCT_SCORES && limit == LIMITED_SCORES) {
            fail_limit(host, "summary is past the limit of 1,000,000 distinct scores for "
                             "bootstrapping a metric with no threshold");
            return hint(host, "round the scores with coarse_score(score, 4)");
        }
        unsigned run = run_at(&walk) & traits;
        if (run != 0 && run == previous) {
            ScoreCells *cells = run == POOLS_POSITIVES ? &pooled->positives : &pooled->negatives;
            cells->items[cells->count - 1].weight += walk.positives + walk.negatives;
        } else if (!add_cell(&pooled->positives, host, walk.score, walk.positives) ||
                   !add_cell(&pooled->negatives, host, walk.score, walk.negatives)) {
            return false;
        }
        previous = run;
    }
    return !failed(host);
}

bool pool_at_threshold(const Curve *curve, double threshold, Host *host, PooledCurve *pooled)
{
    *pooled = (PooledCurve){0};
    return split_at(&curve->positives, threshold, host, &pooled->positives) &&
           split_at(&curve->negatives, threshold, host, &pooled->negatives);
}

bool pool_curve(const Curve *curve, const Function *metric, const Args *parameters,
                ScoreLimit limit, PooledCurve *pooled)
{
    if (find_argument(metric, FIELD_threshold))
        return pool_at_threshold(curve, parameters->threshold, parameters->scratch, pooled);
    *pooled = (PooledCurve){0};
    return pool_runs(curve, metric->traits, limit, parameters->scratch, pooled);
}
