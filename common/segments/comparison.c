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

/*
 * A set whose signed errors happen to lack their long tail has both a biased mean and too low a
 * variance v. A summary has no third moment to show that, so v grows by 2 |gap| sqrt(v), which is
 * what the missing tail would add to errors as skewed as exponential ones. A loss needs no such
 * help, since a set that lacks its tail looks better, and the common variance then guards it.
 */
double skew_allowance(const Measure *measure, double variance, double n, double gap)
{
    bool is_mean_error = measure->metric == &catalogue[FUNCTION_mean_error];
    return is_mean_error ? 2 * fabs(gap) * sqrt(variance / n) : 0;
}

static GapError guarded_error(const Comparison *c, const Sample *both)
{
    const Sample *sets[] = {&c->set, &c->other};
    double guarded = 0, common = 0, smallest = INFINITY;
    for (int group = 0; group < term_groups(c->measure); group++) {
        double of_both = moments_variance(&both->terms[group]);
        for (size_t i = 0; i < COUNT_OF(sets); i++) {
            double n = sets[i]->terms[group].n, own = moments_variance(&sets[i]->terms[group]) / n;
            own += skew_allowance(c->measure, own, n, c->gap);
            guarded += fmax(own, fmax(of_both, sets[i]->risk / n) / n);
            common += of_both / n;
            smallest = fmin(smallest, n);
        }
    }
    return (GapError){smallest >= 2 && guarded > 0 ? sqrt(guarded) : NAN, smallest - 1,
                      sqrt(common)};
}

static double gap_of_terms(const Comparison *c)
{
    return measure_has(c->measure, VIA_JACCARD) ? moments_gap(&c->set.terms[0], &c->other.terms[0])
                                                : c->gap;
}

Comparison compare(const Measure *measure, const Sample *set, const Sample *other,
                   const Sample *both)
{
    Comparison c = {measure,
                    *set,
                    *other,
                    sample_value(measure, set),
                    sample_value(measure, other),
                    .exact = measure_has(measure, TESTED_AS_SHARE)};
    c.gap = c.exact ? c.value - c.other_value : moments_gap(&set->terms[0], &other->terms[0]);
    c.error = guarded_error(&c, both);
    return c;
}

double gap_pvalue(const Comparison *c, Host *host)
{
    if (c->exact)
        return fisher_pvalue(hits(&c->set), misses(&c->set), hits(&c->other), misses(&c->other),
                             host);
    double t = gap_of_terms(c) / c->error.standard_error;
    return isnan(t) ? NAN : student_pvalue(t, c->error.freedom);
}

double gap_strength(const Comparison *c)
{
    return ratio(fabs(gap_of_terms(c)), c->error.common_error);
}

double critical_t(CriticalValues *critical, double freedom)
{
    if (!(freedom >= 1))
        return NAN;
    size_t slot = (size_t)fmin(freedom, 0x1p31) % COUNT_OF(critical->known);
    if (critical->known[slot].freedom != freedom) {
        critical->known[slot].freedom = freedom;
        critical->known[slot].t = student_critical_value(CONFIDENCE, freedom);
    }
    return critical->known[slot].t;
}

Interval share_interval(const Measure *measure, double hits, double misses)
{
    Interval share = wilson_interval(hits, misses, CONFIDENCE);
    return (Interval){value_of_share(measure, share.lower), value_of_share(measure, share.upper)};
}

Interval mean_interval(double mean, double variance, double t)
{
    double margin = variance > 0 ? t * sqrt(variance) : NAN;
    return (Interval){mean - margin, mean + margin};
}

Interval value_interval(const Measure *measure, const Sample *sample, CriticalValues *critical)
{
    if (measure_has(measure, TESTED_AS_SHARE))
        return share_interval(measure, hits(sample), misses(sample));
    double value = sample_value(measure, sample), variance = 0;
    for (int group = 0; group < term_groups(measure); group++)
        variance += moments_variance(&sample->terms[group]) / sample->terms[group].n;
    if (measure_has(measure, TESTED_AS_AUC))
        return auc_interval(value, variance, sample->terms[0].n, sample->terms[1].n, CONFIDENCE);
    return mean_interval(value, variance, critical_t(critical, sample->terms[0].n - 1));
}

Interval gap_interval(const Comparison *c, CriticalValues *critical)
{
    if (c->exact)
        return newcombe_interval(c->value, value_interval(c->measure, &c->set, critical),
                                 c->other_value, value_interval(c->measure, &c->other, critical));
    double margin = critical_t(critical, c->error.freedom) * c->error.standard_error;
    if (measure_has(c->measure, VIA_JACCARD)) /* the slope of F1 against J, between the two sets */
        margin *= (2 - c->value) * (2 - c->other_value) / 2;
    double limit = measure_has(c->measure, TESTED_AS_SHARE | TESTED_AS_AUC) ? 1 : INFINITY;
    return (Interval){clamp(c->gap - margin, -limit, limit), clamp(c->gap + margin, -limit, limit)};
}

Interval ratio_interval(const Comparison *c)
{
    double variance = ratio(misses(&c->set), hits(&c->set) * c->set.terms[0].n) +
                      ratio(misses(&c->other), hits(&c->other) * c->other.terms[0].n);
    if (!c->exact || measure_has(c->measure, VIA_JACCARD) || !(variance > 0))
        return (Interval){NAN, NAN};
    double factor = exp(normal_critical_value(CONFIDENCE) * sqrt(variance));
    double quotient = c->value / c->other_value;
    return (Interval){quotient / factor, quotient * factor};
}
