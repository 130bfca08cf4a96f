/* Student's interval and test for a mean, with one degree of freedom fewer than its clusters. */
#include "views/sampled_mean.h"

#include "catalogue/formulas.h"
#include "math/student.h"

double mean_se(const SampledMean *sample, const Args *args)
{
    return sample->standard_error;
}

/* Values that are all alike give none: twenty right of twenty do not prove an accuracy of 1. */
static double margin(const SampledMean *sample, const Args *args)
{
    if (sample->standard_error == 0)
        return NAN;
    return student_critical_value(args->level, sample->clusters - 1) * sample->standard_error;
}

double mean_lower(const SampledMean *sample, const Args *args)
{
    return compensated_value(sample->mean) - margin(sample, args);
}

double mean_upper(const SampledMean *sample, const Args *args)
{
    return compensated_value(sample->mean) + margin(sample, args);
}

double mean_pvalue(const SampledMean *sample, const Args *args)
{
    double distance = compensated_difference(sample->mean, (Compensated){args->null_mean, 0});
    return student_pvalue(ratio(distance, sample->standard_error), sample->clusters - 1);
}
