#include "summaries/kinds.h"

#include "catalogue/formulas.h"
#include "containers/packed_values.h"
#include "views/categories.h"
#include "views/class_table.h"
#include "views/curve.h"
#include "views/errors.h"

static const void *curve_in_place(Reader *contents, Host *scratch)
{
    Curve *curve = host_alloc(scratch, 1, sizeof *curve);
    provenance_decode(contents);
    if (!curve || !open_packed_values(contents, scratch, &curve->positives) ||
        !open_packed_values(contents, scratch, &curve->negatives))
        return NULL;
    double weight = curve_positives(curve) + curve_negatives(curve);
    return intact(contents, scratch, weight <= MAX_SUMMARY_WEIGHT) ? curve : NULL;
}

/* Values count as negatives, so that the drift functions read them as they read scores. */
static const void *values_in_place(Reader *contents, Host *scratch)
{
    Curve curve = {.positives = sorted_arrays(NULL, 0, 1, NULL, 0)};
    provenance_decode(contents);
    if (open_packed_values(contents, scratch, &curve.negatives))
        intact(contents, scratch, curve_negatives(&curve) <= MAX_SUMMARY_WEIGHT);
    return copy_view(scratch, &curve, sizeof curve);
}

static const void *categories_in_place(Reader *contents, Host *scratch)
{
    Categories categories;
    provenance_decode(contents);
    open_categories(contents, scratch, &categories);
    return copy_view(scratch, &categories, sizeof categories);
}

static double first_outside(const SortedValues *values, const Argument *argument, Host *host)
{
    Scan scan;
    scan_start(&scan, host, values);
    if (scan_peek(&scan) >= key_of(argument->max))
        scan_pass(&scan, key_of(argument->min) + 1, &(Compensated){0});
    return scan_peek(&scan) == END_KEY ? NAN : value_of_key(scan_peek(&scan));
}

/* Such as a logit, where a probability is wanted. */
static double inadmissible_score(const void *view, const Argument *argument, Host *host)
{
    const Curve *curve = view;
    if (argument->field != FIELD_score || (argument->min == -INFINITY && argument->max == INFINITY))
        return NAN;
    double score = first_outside(&curve->positives, argument, host);
    return isnan(score) ? first_outside(&curve->negatives, argument, host) : score;
}

/* Each distinct label and score is one weighted row. */
static bool replay_curve(const void *view, const StateType *type, void *state, Row *row, Host *host)
{
    const Curve *curve = view;
    for (int label = 0; label <= 1; label++) {
        row->label = label;
        Scan scan;
        scan_start(&scan, host, label ? &curve->positives : &curve->negatives);
        while (scan_next(&scan, &row->score, &row->weight))
            if (!type->update(state, host, row, 1))
                return false;
    }
    return !failed(host);
}

/* Such as -1, where a logarithm is taken. */
static double inadmissible_forecast(const void *view, const Argument *argument, Host *host)
{
    const Errors *errors = view;
    double lowest = argument->field == FIELD_actual     ? errors->lowest_actual
                    : argument->field == FIELD_forecast ? errors->lowest_forecast
                                                        : NAN;
    return admits_number(argument, lowest) ? NAN : lowest;
}

const KindOfSummary summary_kinds[SUMMARY_KINDS] = {
    [SUMMARY_BINARY] = {&scores_state, &binary_segments_state, &expected_scores_state,
                        curve_in_place, inadmissible_score, replay_curve},
    [SUMMARY_CLASS] = {&classes_state, &class_segments_state,
                       .view_in_place = class_table_in_place},
    [SUMMARY_REGRESSION] = {&regression_state, &regression_segments_state,
                            .inadmissible = inadmissible_forecast},
    [SUMMARY_VALUE] = {&values_state, .view_in_place = values_in_place},
    [SUMMARY_CATEGORY] = {&categories_state, .view_in_place = categories_in_place},
};

static bool encodes_as(const StateType *type, const KindOfSummary *kind)
{
    return type == kind->plain || type == kind->segmented || type == kind->estimated;
}

SqlValue summary_of_state(const StateType *type, void *state, Host *host, Host *scratch)
{
    int kind = SUMMARY_KINDS - 1;
    while (kind > 0 && !encodes_as(type, &summary_kinds[kind]))
        kind--;
    Writer out = {.host = scratch};
    summary_begin(&out, (SummaryKind)kind, type == summary_kinds[kind].segmented);
    part_encode(&type->parts, state, host, &out);
    return summary_seal(&out);
}
