#include "segments/measure.h"

#include "base/show.h"
#include "summaries/named_metric.h"

static bool names_tested_metric(const SqlValue *name)
{
    if (name->type != VALUE_TEXT)
        return false;
    Span text = trim_spaces((Span){name->text, name->text + name->size});
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        if (function->traits & TESTED && equals_ignoring_case(text, function->name))
            return true;
    return false;
}

static bool list_tested_metrics(const Args *args)
{
    Host *host = args->scratch;
    Writer list = {.host = host};
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        if (function->traits & TESTED)
            put_format(&list, "%s%s", list.size > 0 ? ", " : "", function->name);
    if (failed(host))
        return false;
    fail(host, "name must be a metric whose uncertainty has a formula (%.*s), got %s",
         (int)list.size, (const char *)list.bytes, show(&args->name).text);
    if (!args->summary.segmented)
        return hint(host,
                    "for another metric, summarize each side by row id, and call cluster_gap");
    if (args->summary.kind == SUMMARY_REGRESSION)
        return hint(host,
                    "for another metric, call summary_metric on each row of summary_segments, "
                    "or cluster_interval on a segment's rows, summarized by row id");
    return hint(host, "for another metric, call summary_metric or bootstrap_interval on each row "
                      "of summary_segments");
}

bool read_measure(const Args *args, int first_parameter, Measure *measure)
{
    if (!names_tested_metric(&args->name))
        return list_tested_metrics(args);
    Reading reading = read_named_metric(args, args->count - first_parameter, &measure->metric,
                                        &measure->parameters);
    measure->defined = reading == READ_OK;
    return reading != READ_FAILED;
}

bool is_worse(const Measure *measure, double value, double other, double gap)
{
    if (measure_has(measure, TESTED_AS_BIAS) && !(fabs(value) > fabs(other)))
        return false;
    return (gap > 0 && measure_has(measure, WORSE_HIGHER)) ||
           (gap < 0 && measure_has(measure, WORSE_LOWER));
}
