/* Comparing a metric between two sets of rows: for gap_report, segment_report and weak_segments. */
#ifndef SQLMETRICS_COMPARISON_H
#define SQLMETRICS_COMPARISON_H

#include "math/interval.h"
#include "math/moments.h"
#include "segments/measure.h"

#define CONFIDENCE 0.95

/*
 * All that a comparison needs of a set of rows. Each tested metric is a mean of terms: 1 or 0 for
 * the rows that a share counts, a row's loss, or for an AUC the placement of a row among those of
 * the other label. Only an AUC has two groups of terms, one for each label.
 */
typedef struct {
    double rows;
    Moments terms[2];
    double risk; /* the sum of p (1 - p), for the bias of probabilities */
} Sample;

static inline int term_groups(const Measure *measure)
{
    return measure_has(measure, TESTED_AS_AUC) ? 2 : 1;
}

/* This pools the terms as they are. An AUC's placements would change if its rows were pooled. */
static inline void sample_merge(Sample *into, const Sample *more)
{
    into->rows += more->rows;
    into->risk += more->risk;
    moments_merge(&into->terms[0], &more->terms[0]);
    if (more->terms[1].n > 0)
        moments_merge(&into->terms[1], &more->terms[1]);
}

double sample_value(const Measure *measure, const Sample *sample);

/* How uncertain a gap is, on the scale of the terms. Each is NaN where undefined. */
typedef struct {
    double standard_error, freedom; /* for Student's t */
    double common_error;            /* the standard error if both sets had one variance */
} GapError;

typedef struct {
    const Measure *measure;
    Sample set, other;
    double value, other_value, gap; /* NaN where undefined */
    GapError error;
    bool exact; /* a share of independent rows, which gets Fisher's test in place of the t */
} Comparison;

/* Takes the rows to be independent and not weighted. `both` is the two sets as one. */
Comparison compare(const Measure *measure, const Sample *set, const Sample *other,
                   const Sample *both);

/* For a caller that knows better how uncertain the gap is. */
static inline void replace_error(Comparison *comparison, GapError error)
{
    comparison->error = error;
    comparison->exact = false;
}

/* What to add to the variance of a mean of n terms, so that skew does not pass for a gap. */
double skew_allowance(const Measure *measure, double variance, double n, double gap);

/* Two-sided. Like all that follow, it is NaN where undefined. */
double gap_pvalue(const Comparison *comparison, Host *host);

/* The size of the gap in common errors. */
double gap_strength(const Comparison *comparison);

/* Student's 95% points by degrees of freedom, since many segments share few. Start with zeros. */
typedef struct {
    struct {
        double freedom, t;
    } known[512];
} CriticalValues;

double critical_t(CriticalValues *critical, double freedom);

/* Wilson's, of the measure's value. */
Interval share_interval(const Measure *measure, double hits, double misses);

/* Student's. Terms that are all equal prove no exact mean, so they give no bounds. */
Interval mean_interval(double mean, double variance, double t);

Interval value_interval(const Measure *measure, const Sample *sample, CriticalValues *critical);
Interval gap_interval(const Comparison *comparison, CriticalValues *critical);
Interval ratio_interval(const Comparison *comparison);

#endif
