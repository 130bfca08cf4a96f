/* Comparing a metric between two sets of rows: for gap_report, segment_report and weak_segments. */
#ifndef SQLMETRICS_COMPARISON_H
#define SQLMETRICS_COMPARISON_H

#include "math/interval.h"
#include "math/moments.h"
#include "segments/measure.h"

/*
 * All that a comparison needs of a set of rows. Each tested metric is a mean of terms: 1 or 0 for
 * the rows that a share counts, a row's loss, or for an AUC the placement of a positive among the
 * negatives. Only an AUC has a second group of terms, the placements of its negatives.
 */
typedef struct {
    double rows;
    Moments terms[2];
    double risk; /* the sum of p (1 - p), for the bias of probabilities */
} Sample;

/* Not for an AUC, whose placements change when rows are added. */
static inline void sample_merge(Sample *into, const Sample *more)
{
    into->rows += more->rows;
    into->risk += more->risk;
    moments_merge(&into->terms[0], &more->terms[0]);
}

double sample_value(const Measure *measure, const Sample *sample);

typedef struct {
    const Measure *measure;
    Sample set, other, both;
    double value, other_value, gap; /* NaN where undefined */
} Comparison;

Comparison compare(const Measure *measure, const Sample *set, const Sample *other,
                   const Sample *both);

/* The rest assume rows that are independent and not weighted. Each is NaN where undefined. */

/* Two-sided. */
double gap_pvalue(const Comparison *comparison, Host *host);

/* The size of the gap in standard errors, under the variance of both sets together. */
double gap_strength(const Comparison *comparison);

/* Student's 95% points by degrees of freedom, since many segments share few. Start with zeros. */
typedef struct {
    struct {
        double freedom, t;
    } known[512];
} CriticalValues;

/* At 95%. */
Interval value_interval(const Measure *measure, const Sample *sample, CriticalValues *critical);
Interval gap_interval(const Comparison *comparison, CriticalValues *critical);
Interval ratio_interval(const Comparison *comparison);

#endif
