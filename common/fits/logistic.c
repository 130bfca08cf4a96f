/*
 * The affine and temperature calibrators of one probability: logistic regression on its logit.
 *
 * Each distinct probability of each label becomes one weighted point. If a cut on the logit
 * separates the labels, the likelihood rises without end as the slope grows, and there is no fit.
 * The two labels' ranges show that beforehand. Otherwise math/likelihood.c searches for the
 * maximum, and this file gives it the derivatives of the loss, in one pass over the points a step.
 */
#include "fits/fits.h"
#include "math/likelihood.h"

typedef struct {
    double logit, weight;
} Point;

/* The distinct probabilities of one label. */
typedef struct {
    Point *points;
    size_t count;
    double lowest, highest; /* logit */
} Points;

typedef struct {
    Points by_label[2];
    bool has_intercept;
} Sample;

static bool collect(Points *list, const SortedValues *values, double total, Host *scratch)
{
    *list = (Points){.lowest = INFINITY, .highest = -INFINITY};
    size_t capacity = 0;
    Scan scan;
    scan_start(&scan, scratch, values);
    for (double probability, weight; scan_next(&scan, &probability, &weight);) {
        if (list->count == capacity) {
            list->points =
                host_reserve(scratch, list->points, &capacity, capacity + 1, sizeof(Point));
            if (!list->points)
                return false;
        }
        double x = clipped_logit(probability);
        list->points[list->count++] = (Point){x, fitting_weight(weight, total)};
        list->lowest = x < list->lowest ? x : list->lowest;
        list->highest = x > list->highest ? x : list->highest;
    }
    return !failed(scratch);
}

static bool measure_logistic(const void *rows, Coefficients at, Coefficients direction,
                             Derivatives *sums, ClassNetwork *network, Host *host)
{
    const Sample *sample = rows;
    double intercept = sample->has_intercept ? at.intercepts[1] : 0;
    double shift = sample->has_intercept ? direction.intercepts[1] : 0;
    for (int label = 0; label <= 1; label++) {
        const Points *list = &sample->by_label[label];
        double wrong_way = label ? -1 : 1;
        double misplaced = 0, gradient = 0, gross = 0, strength = 0, coupling = 0, curvature = 0;
        for (size_t i = 0; i < list->count; i++) {
            if (!keep_going(host, 4))
                return false;
            Point point = list->points[i];
            double wrong_odds = wrong_way * (at.slope * point.logit + intercept);
            double odds = exp(-fabs(wrong_odds)), likelier = 1 / (1 + odds);
            double wrong = point.weight * likelier * (wrong_odds < 0 ? odds : 1);
            double variance = point.weight * likelier * odds * likelier;
            double change = direction.slope * point.logit + shift;
            misplaced += wrong;
            gradient += wrong * change;
            gross += wrong * fabs(change);
            strength += variance;
            coupling += variance * change;
            curvature += variance * change * change;
        }
        sums->misplaced += misplaced;
        sums->gradient += wrong_way * gradient;
        sums->gross_gradient += gross;
        sums->curvature += curvature;
        if (network) {
            *network->flow += wrong_way * misplaced;
            *network->strength += strength;
            *network->coupling += coupling;
        }
    }
    return true;
}

/* Whether some row loses, whatever the intercept, as the slope grows without end. */
static bool opposes_rise(const Points *negatives, const Points *positives, bool has_intercept)
{
    return has_intercept ? positives->lowest < negatives->highest
                         : positives->lowest < 0 || negatives->highest > 0;
}

bool fit_logistic(const Curve *curve, Calibrator *calibrator, Host *scratch)
{
    double weights[2] = {curve_negatives(curve), curve_positives(curve)};
    double total = weights[0] + weights[1];
    bool affine = calibrator->method == WORD_affine;
    if (total == 0 || (affine && (weights[0] == 0 || weights[1] == 0)))
        return false;

    Sample sample = {.has_intercept = affine};
    Points *by_label = sample.by_label;
    if (!collect(&by_label[0], &curve->negatives, total, scratch) ||
        !collect(&by_label[1], &curve->positives, total, scratch))
        return false;
    bool bounded_above = opposes_rise(&by_label[0], &by_label[1], affine);
    bool bounded_below = opposes_rise(&by_label[1], &by_label[0], affine);
    if (bounded_above != bounded_below)
        return false;

    Likelihood likelihood = {.measure = measure_logistic,
                             .rows = &sample,
                             .intercept_count = affine ? 2 : 0,
                             .class_weights = weights,
                             .slope_is_free = !bounded_above};
    Coefficients best;
    if (!maximize_likelihood(&likelihood, &best, scratch))
        return false;
    calibrator->slope = best.slope;
    calibrator->intercept = affine ? best.intercepts[1] : 0;
    return true;
}
