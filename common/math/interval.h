/* Two-sided confidence intervals. Both bounds are NaN where there is none. */
#ifndef SQLMETRICS_INTERVAL_H
#define SQLMETRICS_INTERVAL_H

typedef struct {
    double lower, upper;
} Interval;

/* The z within which a standard normal lies with probability `level`: 1.96 for 0.95. */
double normal_critical_value(double level);

/* Wilson's score interval for successes / (successes + failures). */
Interval wilson_interval(double successes, double failures, double level);

/* estimate -+ z standard errors, clipped to [min, max]. */
Interval normal_interval(double estimate, double standard_error, double level, double min,
                         double max);

/* For an AUC with DeLong's variance. Every AUC's bounds come from here. */
Interval auc_interval(double auc, double variance, double positives, double negatives,
                      double level);

/* Newcombe's, for a - b, from the intervals of two independent estimates. */
Interval newcombe_interval(double a, Interval of_a, double b, Interval of_b);

#endif
