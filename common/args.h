/*
 * The arguments of one call or one row, read and checked, under the names that formulas use.
 * Only the fields that a function's catalogue row lists are set.
 */
#ifndef SQLMETRICS_ARGS_H
#define SQLMETRICS_ARGS_H

#include "base/cache.h"
#include "base/class.h"
#include "reports/summary.h"

enum { MAX_ARGUMENTS = 6, MAX_METRIC_PARAMETERS = 3 };

typedef struct Args {
    Host *scratch; /* freed after the call; not set on an aggregate's short cut */
    Cache *cache;  /* for scalar and table functions */
    int count;     /* of SQL arguments; for scalar and table functions */

    /*
     * Binary models, first in the order of their calls, and forecasts in the same places: see
     * aggregate_takes_number. A hard decision is a score of 0 or 1 at a threshold of 1.
     */
    union {
        double label, actual;
    };
    union {
        double score, forecast;
    };
    double threshold, cost_fp, cost_fn, weight;
    double score_b, beta, max_fpr, min_recall, min_precision, max_alerts, level, bins, parameters;
    double from_prior, to_prior, digits;

    /* Rates */
    double successes, trials, successes_b, trials_b;

    /* Several classes */
    Class truth, predicted;
    const struct Vector *vector, *from_priors, *to_priors;
    const struct CostMatrix *costs;
    const struct Calibrator *calibrator;

    /* More of forecasts, and ranked lists */
    double scale, baseline, q, predictors, relevance, k;

    /* A segment, query, cluster or series; or what is hashed, with its seed. */
    Class key;
    double seed;

    /* Words, as positions in the argument's list */
    int method, loss, average, strategy, kind;

    /* Summaries. What the last two mean depends on the summary and the name. */
    Summary summary;
    double max_rows;
    SqlValue name, priors, metric_parameters[MAX_METRIC_PARAMETERS];
} Args;

#endif
