#include "reports/summary_metric.h"

#include "formulas.h"
#include "input/show.h"
#include "reports/binary.h"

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

static bool is_served(const Function *function, const Summary *summary)
{
    return function->state && function->result == RESULT_NUMBER &&
           function->state->summary == summary->kind;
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
        if (!is_served(function, summary))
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
    if (name->type != VALUE_TEXT) {
        fail(host, "name must be the name of a metric, got %s", show(name).text);
        return NULL;
    }
    Span text = trim_spaces((Span){name->text, name->text + name->size});
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++) {
        if (!equals_ignoring_case(text, function->name))
            continue;
        if (is_served(function, summary))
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
    const Argument *argument;
    for (int i = 0; (argument = argument_of(*metric, i)) && outcome != READ_FAILED; i++) {
        if (argument->role == PER_ROW)
            continue;
        if (wanted++ < given) {
            Reading reading =
                read_argument(argument, &args->metric_parameters[wanted - 1], parameters);
            outcome = reading == READ_OK ? outcome : reading;
        } else if (argument->optional) {
            omit_argument(argument, parameters);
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

/* The argument of the metric that a binary summary's scores stand for. */
static const Argument *score_argument(const Function *metric, const Summary *summary)
{
    const Argument *argument;
    for (int i = 0; summary->kind == SUMMARY_BINARY && (argument = argument_of(metric, i)); i++)
        if (argument->offset == offsetof(Args, score))
            return argument;
    return NULL;
}

bool summary_suits(const Function *metric, const Summary *summary, const void *view, Host *host)
{
    const Argument *score = score_argument(metric, summary);
    return !score || isnan(score_out_of_range(view, score, host));
}

bool check_summary_suits(const Function *metric, const Summary *summary, const void *view,
                         Host *host)
{
    const Argument *score = score_argument(metric, summary);
    if (score)
        check_number(score, score_out_of_range(view, score, host), host);
    return !failed(host);
}

const void *view_for_state(const StateType *type, const Summary *summary, const void *view,
                           const Args *parameters)
{
    if (type->derive_view)
        return type->derive_view(view, parameters);
    return type == summary_state_type(summary) ? view : replay_curve(view, type, parameters);
}

double number_on_view(const Function *metric, const void *state_view, const Args *parameters)
{
    SqlValue result = state_view ? metric->evaluate(state_view, parameters) : null_value();
    return result.type == VALUE_REAL ? result.real : NAN;
}

double metric_on_view(const Function *metric, const Summary *summary, const void *view,
                      const Args *parameters)
{
    if (weights_rule_out(metric, summary))
        return NAN;
    return number_on_view(metric, view_for_state(metric->state, summary, view, parameters),
                          parameters);
}

double summary_metric(const Args *args)
{
    const Function *metric;
    Args parameters;
    if (read_named_metric(args, args->count - 2, &metric, &parameters) != READ_OK)
        return NAN;
    const void *view = summary_view(&args->summary, &parameters);
    if (!view || !check_summary_suits(metric, &args->summary, view, args->scratch))
        return NAN;
    return metric_on_view(metric, &args->summary, view, &parameters);
}
