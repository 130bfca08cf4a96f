#include "summaries/kinds.h"

#include "catalogue/formulas.h"
#include "containers/packed_values.h"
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
    [SUMMARY_BINARY] = {&scores_state, &binary_segments_state, curve_in_place, inadmissible_score,
                        replay_curve},
    [SUMMARY_CLASS] = {&classes_state, &class_segments_state,
                       .view_in_place = class_table_in_place},
    [SUMMARY_REGRESSION] = {&regression_state, &regression_segments_state,
                            .inadmissible = inadmissible_forecast},
};

SqlValue summary_of_state(const StateType *type, void *state, Host *host, Host *scratch)
{
    int kind = SUMMARY_KINDS - 1;
    while (kind > 0 && type != summary_kinds[kind].plain && type != summary_kinds[kind].segmented)
        kind--;
    Writer out = {.host = scratch};
    summary_begin(&out, (SummaryKind)kind, type == summary_kinds[kind].segmented);
    part_encode(&type->parts, state, host, &out);
    return summary_seal(&out);
}
