/*
 * Shares get Fisher's exact test, and Wilson's, Newcombe's and Katz's intervals.
 *
 * Means and AUCs get the guarded t. A small set with skewed losses often has no large one, and then
 * its own variance is far too low; or it has one, and then the variance of both sets together is.
 * So each group of terms takes the larger of the two, and the smallest group sets the degrees of
 * freedom. Welch's and DeLong's tests raise a false alarm in most reports of many small segments.
 */
#include "segments/comparison.h"

#include "math/fisher.h"
#include "math/student.h"

#define LEVEL 0.95
#define NORMAL_CRITICAL_VALUE 1.959963984540054

static int group_count(const Measure *measure)
{
    return measure_has(measure, TESTED_AS_AUC) ? 2 : 1;
}

static double hits(const Sample *sample)
{
    return compensated_value(sample->terms[0].sum);
}

static double misses(const Sample *sample)
{
    return sample->terms[0].n - hits(sample);
}

/* The terms of F1 average to Jaccard's J, and F1 is 2 J / (1 + J). */
static double value_of_share(const Measure *measure, double share)
{
    return measure_has(measure, VIA_JACCARD) ? 2 * share / (1 + share) : share;
}

double sample_value(const Measure *measure, const Sample *sample)
{
    double mean = moments_mean(&sample->terms[0]);
    return measure_has(measure, TESTED_AS_SHARE) ? value_of_share(measure, clamp(mean, 0, 1))
                                                 : mean;
}

Comparison compare(const Measure *measure, const Sample *set, const Sample *other,
                   const Sample *both)
{
    double value = sample_value(measure, set), other_value = sample_value(measure, other);
    double gap = measure_has(measure, TESTED_AS_SHARE)
                     ? value - other_value
                     : moments_gap(&set->terms[0], &other->terms[0]);
    return (Comparison){measure, *set, *other, *both, value, other_value, gap};
}

typedef struct {
    double standard_error, freedom;
} GuardedT;

static GuardedT guarded_t(const Comparison *c)
{
    const Sample *sets[] = {&c->set, &c->other};
    double variance = 0, smallest = INFINITY;
    for (int group = 0; group < group_count(c->measure); group++) {
        double common = moments_variance(&c->both.terms[group]);
        for (size_t i = 0; i < COUNT_OF(sets); i++) {
            const Moments *terms = &sets[i]->terms[group];
            double own = fmax(moments_variance(terms), sets[i]->risk / terms->n);
            variance += fmax(own, common) / terms->n;
            smallest = fmin(smallest, terms->n);
        }
    }
    return (GuardedT){smallest >= 2 && variance > 0 ? sqrt(variance) : NAN, smallest - 1};
}

double gap_pvalue(const Comparison *c, Host *host)
{
    if (measure_has(c->measure, TESTED_AS_SHARE))
        return fisher_pvalue(hits(&c->set), misses(&c->set), hits(&c->other), misses(&c->other),
                             host);
    GuardedT test = guarded_t(c);
    double t = c->gap / test.standard_error;
    return isnan(t) ? NAN : student_pvalue(t, test.freedom);
}

double gap_strength(const Comparison *c)
{
    double variance = 0;
    for (int group = 0; group < group_count(c->measure); group++)
        variance += moments_variance(&c->both.terms[group]) *
                    (1 / c->set.terms[group].n + 1 / c->other.terms[group].n);
    return ratio(fabs(moments_gap(&c->set.terms[0], &c->other.terms[0])), sqrt(variance));
}

static Interval student_interval(double centre, double standard_error, double freedom,
                                 CriticalValues *critical)
{
    if (isnan(standard_error))
        return (Interval){NAN, NAN};
    size_t slot = (size_t)fmin(freedom, 0x1p31) % COUNT_OF(critical->known);
    if (critical->known[slot].freedom != freedom) {
        critical->known[slot].freedom = freedom;
        critical->known[slot].t = student_critical_value(LEVEL, freedom);
    }
    double margin = critical->known[slot].t * standard_error;
    return (Interval){centre - margin, centre + margin};
}

static Interval clipped(Interval interval, double min, double max)
{
    return (Interval){clamp(interval.lower, min, max), clamp(interval.upper, min, max)};
}

Interval value_interval(const Measure *measure, const Sample *sample, CriticalValues *critical)
{
    if (measure_has(measure, TESTED_AS_SHARE)) {
        Interval share = wilson_interval(hits(sample), misses(sample), LEVEL);
        return (Interval){value_of_share(measure, share.lower),
                          value_of_share(measure, share.upper)};
    }
    double value = sample_value(measure, sample), variance = 0;
    for (int group = 0; group < group_count(measure); group++)
        variance += moments_variance(&sample->terms[group]) / sample->terms[group].n;
    if (!measure_has(measure, TESTED_AS_AUC))
        return student_interval(value, sqrt(variance), sample->terms[0].n - 1, critical);
    return auc_interval(value, variance, sample->terms[0].n, sample->terms[1].n, LEVEL);
}

Interval gap_interval(const Comparison *c, CriticalValues *critical)
{
    if (measure_has(c->measure, TESTED_AS_SHARE))
        return newcombe_interval(c->value, value_interval(c->measure, &c->set, critical),
                                 c->other_value, value_interval(c->measure, &c->other, critical));
    GuardedT test = guarded_t(c);
    Interval interval = student_interval(c->gap, test.standard_error, test.freedom, critical);
    return measure_has(c->measure, TESTED_AS_AUC) ? clipped(interval, -1, 1) : interval;
}

Interval ratio_interval(const Comparison *c)
{
    double variance = ratio(misses(&c->set), hits(&c->set) * c->set.terms[0].n) +
                      ratio(misses(&c->other), hits(&c->other) * c->other.terms[0].n);
    if (!measure_has(c->measure, TESTED_AS_SHARE) || measure_has(c->measure, VIA_JACCARD) ||
        !(variance > 0))
        return (Interval){NAN, NAN};
    double factor = exp(NORMAL_CRITICAL_VALUE * sqrt(variance));
    double quotient = c->value / c->other_value;
    return (Interval){quotient / factor, quotient * factor};
}
