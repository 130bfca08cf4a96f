#include "summaries/named_metric.h"

#include "base/show.h"
#include "catalogue/formulas.h"
#include "input/read.h"

enum { MAX_NAME = 48 };

/* Levenshtein's, over the first MAX_NAME bytes. */
static size_t edit_distance(Span text, const char *name)
{
    size_t length = span_size(text) < MAX_NAME ? span_size(text) : MAX_NAME;
    size_t row[MAX_NAME + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *name; name++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + ((text.at[i - 1] | ' ') != (*name | ' '));
            size_t moved = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
            diagonal = row[i];
            row[i] = replaced < moved ? replaced : moved;
        }
    }
    return row[length];
}

/* Whether one starts or ends with the other, as with f1 and f1_score, or auc and roc_auc. */
static bool share_an_end(Span text, const char *name)
{
    size_t length = strlen(name), size = span_size(text) < length ? span_size(text) : length;
    return size > 0 && (memcmp(text.at, name, size) == 0 ||
                        memcmp(text.end - size, name + length - size, size) == 0);
}

/* As mean_absolute_error has mae. */
static bool has_initials(Span text, const char *name)
{
    for (const char *c = text.at; c < text.end; c++)
        if ((c == text.at || c[-1] == '_') && (*name == '\0' || *c != *name++))
            return false;
    return *name == '\0';
}

static const char *nearest_name(Span text, const Summary *summary)
{
    const char *nearest = "";
    size_t least = SIZE_MAX;
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++) {
        if (!kind_serves(summary->kind, function))
            continue;
        size_t distance = edit_distance(text, function->name);
        if (!share_an_end(text, function->name) && !has_initials(text, function->name))
            distance *= 8;
        if (distance < least) {
            least = distance;
            nearest = function->name;
        }
    }
    return nearest;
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
        fail(host, "%s needs %s, got %s", function->name,
             describe_summary(&(Summary){.kind = function->state->summary}),
             describe_summary(summary));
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
    fail(host, "name must be the name of a metric, got %s; did you mean '%s'?", show(name).text,
         nearest_name(text, summary));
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

double summary_metric(const Args *args)
{
    const Function *metric;
    Args parameters;
    Source source;
    if (read_named_metric(args, args->count - 2, &metric, &parameters) != READ_OK ||
        !source_open(&source, &args->summary, args->scratch))
        return NAN;
    return source_metric(&source, metric, &parameters);
}
