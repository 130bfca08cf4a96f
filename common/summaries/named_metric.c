#include "summaries/named_metric.h"

#include "base/show.h"
#include "catalogue/formulas.h"
#include "input/read.h"
#include "summaries/name_hint.h"
#include "summaries/row_counts.h"

static void reject_kind(const char *name, SummaryKind needs, const Summary *summary, Host *host)
{
    fail(host, "%s needs %s, got %s", name, describe_summary(&(Summary){.kind = needs}),
         describe_summary(summary));
}

static void explain_not_served(const Function *function, const Summary *summary, Host *host)
{
    if (!function->state || function->result != RESULT_NUMBER) {
        fail(host, "name must be an aggregate that returns a number, and %s is not",
             function->name);
    } else if (function->state->summary == SUMMARY_NONE) {
        fail(host, "%s cannot be computed from a summary", function->name);
        hint(host, "call it on the rows");
    } else {
        reject_kind(function->name, function->state->summary, summary, host);
    }
}

static const Function *find_metric(const SqlValue *name, const Summary *summary, Host *host)
{
    if (summary->kind == SUMMARY_VALUE || summary->kind == SUMMARY_CATEGORY) {
        fail(host, "summary is %s, which has no labels and serves no metric",
             describe_summary(summary));
        hint(host, "compare it with another by drift_report; metrics need a binary, class or "
                   "regression summary");
        return NULL;
    }
    if (name->type != VALUE_TEXT) {
        fail(host, "name must be the name of a metric, got %s", show(name).text);
        return NULL;
    }
    Span text = trim_spaces((Span){name->text, name->text + name->size});
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++) {
        if (!equals_ignoring_case(text, function->name))
            continue;
        if (kind_serves(summary->kind, function))
            return function;
        explain_not_served(function, summary, host);
        return NULL;
    }
    reject_metric_name(name, summary->kind, host);
    return NULL;
}

Reading read_named_metric(const Args *args, int given, const Function **metric, Args *parameters)
{
    *parameters = (Args){.scratch = args->scratch, .cache = args->cache};
    *metric = find_metric(&args->name, &args->summary, args->scratch);
    if (!*metric)
        return READ_FAILED;

    Reading outcome = READ_OK;
    int wanted = 0;
    const SqlValue *values[] = {&args->parameter_1, &args->parameter_2, &args->parameter_3};
    const Argument *argument;
    for (int i = 0; (argument = (*metric)->arguments[i]) && outcome != READ_FAILED; i++) {
        if (argument->role == PER_ROW)
            continue;
        void *field = args_field(argument, parameters);
        const SqlValue *value =
            wanted < given && wanted < (int)COUNT_OF(values) ? values[wanted] : NULL;
        wanted++;
        if (value) {
            Reading reading = read_argument(argument, value, args->scratch, args->cache, field);
            outcome = reading == READ_OK ? outcome : reading;
        } else if (argument->optional) {
            omit_argument(argument, field);
        } else {
            fail(args->scratch, "%s needs the parameter %s", (*metric)->name, argument->name);
            outcome = READ_FAILED;
        }
    }
    if (given > wanted)
        fail(args->scratch, "%s takes %d parameter%s, got %d", (*metric)->name, wanted,
             wanted == 1 ? "" : "s", given);
    return failed(args->scratch) ? READ_FAILED : outcome;
}

double metric_with_defaults(Source *source, const Function *metric, Args parameters)
{
    for (const Argument *const *each = metric->arguments; *each; each++)
        if ((*each)->role != PER_ROW && (*each)->optional)
            omit_argument(*each, args_field(*each, &parameters));
    bool suits = source_suits(source, metric, parameters.scratch);
    return suits ? source_metric(source, metric, &parameters) : NAN;
}

static double count_rows(const RowCount *count, const Args *args)
{
    Source source;
    if (count->needs != SUMMARY_NONE && count->needs != args->summary.kind)
        reject_kind(count->name, count->needs, &args->summary, args->scratch);
    else if (args->count > 2)
        fail(args->scratch, "%s takes 0 parameters, got %d", count->name, args->count - 2);
    else if (source_open(&source, &args->summary, args->scratch))
        return count->of(&source, args->scratch);
    return NAN;
}

double summary_metric(const Args *args)
{
    const RowCount *count =
        args->name.type == VALUE_TEXT ? find_row_count(trim_spaces(span_of(&args->name))) : NULL;
    if (count)
        return count_rows(count, args);
    const Function *metric;
    Args parameters;
    Source source;
    if (read_named_metric(args, args->count - 2, &metric, &parameters) != READ_OK ||
        !source_open(&source, &args->summary, args->scratch))
        return NAN;
    return source_metric(&source, metric, &parameters);
}
