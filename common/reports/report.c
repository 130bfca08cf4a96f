#include "reports/report.h"

#include "reports/summary_metric.h"

typedef struct {
    double numbers[MAX_COLUMNS];
    int count; /* 0 once the row has been given */
} Report;

/* Metrics that share a state share its view, which may take a pass over the summary to make. */
typedef struct {
    const void *of_summary;
    const StateType *types[MAX_COLUMNS];
    const void *made[MAX_COLUMNS];
} Views;

static const void *view_once(Views *views, const StateType *type, const Args *parameters)
{
    size_t i = 0;
    while (views->types[i] && views->types[i] != type)
        i++;
    if (!views->types[i]) {
        views->types[i] = type;
        views->made[i] = view_for_state(type, &parameters->summary, views->of_summary, parameters);
    }
    return views->made[i];
}

static const Function *metric_of_column(const char *name)
{
    static const char *const short_names[][2] = {{"tp", "true_positives"},
                                                 {"fp", "false_positives"},
                                                 {"fn", "false_negatives"},
                                                 {"tn", "true_negatives"}};
    for (size_t i = 0; i < COUNT_OF(short_names); i++)
        if (strcmp(name, short_names[i][0]) == 0)
            name = short_names[i][1];
    for (const Function *function = catalogue; function < catalogue + FUNCTION_COUNT; function++)
        if (strcmp(name, function->name) == 0)
            return function;
    return NULL;
}

/* Fills in the defaults. False if a parameter is NULL. */
static bool complete_parameters(const Function *metric, Args *parameters)
{
    const Argument *argument;
    for (int i = 0; (argument = argument_of(metric, i)); i++) {
        if (argument->role == PER_ROW)
            continue;
        if (argument->optional)
            omit_argument(argument, parameters);
        else if (argument->kind->field == FIELD_NUMBER &&
                 isnan(*(const double *)field_of(argument, parameters)))
            return false;
    }
    return true;
}

static double column_number(const char *name, Views *views, const Args *args)
{
    const Function *metric = metric_of_column(name);
    if (!metric) {
        fail(args->scratch, "the column %s is not in the catalogue", name);
        return NAN;
    }
    Args parameters = *args;
    if (weights_rule_out(metric, &args->summary) || !complete_parameters(metric, &parameters) ||
        !summary_suits(metric, &args->summary, views->of_summary, args->scratch))
        return NAN;
    return number_on_view(metric, view_once(views, metric->state, &parameters), &parameters);
}

double report_number(const char *name, const void *view, const Args *args)
{
    return column_number(name, &(Views){.of_summary = view}, args);
}

void *open_report(const Table *table, const Args *args, const void *view, const double *leading,
                  size_t leading_count)
{
    Report *report = host_alloc(args->scratch, 1, sizeof *report);
    if (!report)
        return NULL;
    report->count = table->column_count;
    memcpy(report->numbers, leading, leading_count * sizeof *leading);
    Views views = {.of_summary = view};
    for (int i = (int)leading_count; i < report->count && !failed(args->scratch); i++)
        report->numbers[i] = column_number(table->columns[i].name, &views, args);
    return failed(args->scratch) ? NULL : report;
}

bool next_report_row(void *cursor, SqlValue *row)
{
    Report *report = cursor;
    int count = report->count;
    fill_row(row, report->numbers, (size_t)count);
    report->count = 0;
    return count > 0;
}
