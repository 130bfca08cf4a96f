#include "summaries/source.h"

#include "input/read.h"
#include "summaries/kinds.h"
#include "views/curve.h"

bool source_open(Source *source, const Summary *summary, Host *scratch)
{
    const KindOfSummary *kind = &summary_kinds[summary->kind];
    Reader in = summary->contents, start = in;
    *source = (Source){summary->kind, .provenance = provenance_decode(&start)};
    if (kind->view_in_place) {
        source->view = kind->view_in_place(&in, scratch);
    } else {
        void *state = host_zalloc(scratch, 1, kind->plain->parts.size);
        if (state && part_merge(&kind->plain->parts, state, scratch, &in, 1))
            source->view = kind->plain->view(state, scratch, scratch);
    }
    return source->view && intact(&in, scratch, bytes_left(&in) == 0);
}

static bool round_values(const SortedValues *values, const Argument *argument,
                         SortedValues *rounded, Host *scratch)
{
    KeyedItem *items = NULL;
    size_t count = 0, capacity = 0;
    Scan scan;
    scan_start(&scan, scratch, values);
    for (double value, weight; scan_next(&scan, &value, &weight); count++) {
        if (!(items = host_reserve(scratch, items, &capacity, count + 1, sizeof *items)))
            return false;
        items[count] = (KeyedItem){.key = key_of(clamp(value, argument->min, argument->max)),
                                   .weight = weight};
    }
    *rounded = sorted_arrays(NULL, 0, 1, items, count);
    return !failed(scratch);
}

/* A value that is beyond the argument's slack too; else NaN, and the source has a rounded view. */
static double round_scores(Source *source, const Argument *argument, Host *scratch)
{
    Argument widened = *argument;
    widened.min -= argument->slack;
    widened.max += argument->slack;
    double value = summary_kinds[source->kind].inadmissible(source->view, &widened, scratch);
    const Curve *curve = source->view;
    Curve rounded = *curve;
    if (isnan(value) && round_values(&curve->positives, argument, &rounded.positives, scratch) &&
        round_values(&curve->negatives, argument, &rounded.negatives, scratch))
        source->rounded = copy_view(scratch, &rounded, sizeof rounded);
    return value;
}

/* The first argument that does not admit all the source's values, and in *value one of those. */
static const Argument *objecting_argument(Source *source, const Function *metric, double *value,
                                          Host *host)
{
    const KindOfSummary *kind = &summary_kinds[source->kind];
    for (const Argument *const *each = metric->arguments; kind->inadmissible && *each; each++) {
        bool has_slack = (*each)->slack > 0;
        if (*each == source->admitted || (has_slack && source->rounded))
            continue;
        *value = kind->inadmissible(source->view, *each, host);
        if (!isnan(*value) && has_slack)
            *value = round_scores(source, *each, host);
        else if (isnan(*value) && (*each)->field == FIELD_score)
            source->admitted = *each;
        if (!isnan(*value))
            return *each;
    }
    return NULL;
}

bool source_suits(Source *source, const Function *metric, Host *host)
{
    return !objecting_argument(source, metric, &(double){0}, host);
}

/* As the metric's arguments read it; NULL on failure. */
static const void *checked_view(Source *source, const Function *metric, Host *host)
{
    double value;
    const Argument *argument = objecting_argument(source, metric, &value, host);
    if ((argument && !check_number(argument, value, host)) || failed(host))
        return NULL;
    const Argument *score = source->rounded ? find_argument(metric, FIELD_score) : NULL;
    return score && score->slack > 0 ? source->rounded : source->view;
}

bool source_check(Source *source, const Function *metric, Host *host)
{
    const void *view = checked_view(source, metric, host);
    if (view)
        source->view = view;
    return view != NULL;
}

/* Gives the row those that a state reads, and lists their bits. False if one is NULL. */
static bool pass_parameters(const Function *metric, const Args *parameters, Row *row,
                            uint64_t *bits)
{
    for (const Argument *const *each = metric->arguments; *each; each++) {
        if ((*each)->role == PER_ROW)
            continue;
        const void *field = args_field(*each, parameters);
        if ((*each)->type->holds == HOLDS_NUMBER && isnan(*(const double *)field))
            return false;
        if ((*each)->in_row) {
            memcpy(row_field(*each, row), field, (*each)->size);
            memcpy(bits++, field, (*each)->size);
        }
    }
    return true;
}

/* The view that the metric's own state would have given. */
static const void *derive_view(const Source *source, const void *view, const StateType *type,
                               Row *row, const Args *parameters)
{
    const KindOfSummary *kind = &summary_kinds[source->kind];
    if (type->derive_view)
        return type->derive_view(view, parameters);
    if (type == kind->plain || !kind->replay)
        return view;
    Host *scratch = parameters->scratch;
    void *state = host_zalloc(scratch, 1, type->parts.size);
    bool filled = state && kind->replay(view, type, state, row, scratch);
    return filled ? type->view(state, scratch, scratch) : NULL;
}

double source_metric(Source *source, const Function *metric, const Args *parameters)
{
    Row row;
    uint64_t bits[MAX_ARGUMENTS] = {0};
    if (!pass_parameters(metric, parameters, &row, bits))
        return NAN;
    const void *view = checked_view(source, metric, parameters->scratch);
    /* Formulas for intervals assume a plain sample, which is why they take no weight. */
    if (!view || (source->provenance.weighted > 0 && !find_argument(metric, FIELD_weight)))
        return NAN;
    LastView *last = &source->last_view;
    if (last->state != metric->state || last->from != view ||
        memcmp(last->parameters, bits, sizeof bits) != 0) {
        last->state = metric->state;
        last->from = view;
        memcpy(last->parameters, bits, sizeof bits);
        last->view = derive_view(source, view, metric->state, &row, parameters);
    }
    SqlValue result = last->view ? metric->evaluate(last->view, parameters) : null_value();
    return result.type == VALUE_REAL ? result.real : NAN;
}
