#include "summaries/source.h"

#include "input/read.h"
#include "summaries/kinds.h"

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

/* The first argument that does not admit all the source's values, and in *value one of those. */
static const Argument *objecting_argument(Source *source, const Function *metric, double *value,
                                          Host *host)
{
    const KindOfSummary *kind = &summary_kinds[source->kind];
    for (const Argument *const *each = metric->arguments; kind->inadmissible && *each; each++) {
        if (*each == source->admitted)
            continue;
        if (!isnan(*value = kind->inadmissible(source->view, *each, host)))
            return *each;
        if ((*each)->field == FIELD_score)
            source->admitted = *each;
    }
    return NULL;
}

bool source_suits(Source *source, const Function *metric, Host *host)
{
    return !objecting_argument(source, metric, &(double){0}, host);
}

bool source_check(Source *source, const Function *metric, Host *host)
{
    double value;
    const Argument *argument = objecting_argument(source, metric, &value, host);
    return argument ? check_number(argument, value, host) : !failed(host);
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
static const void *derive_view(const Source *source, const StateType *type, Row *row,
                               const Args *parameters)
{
    const KindOfSummary *kind = &summary_kinds[source->kind];
    if (type->derive_view)
        return type->derive_view(source->view, parameters);
    if (type == kind->plain || !kind->replay)
        return source->view;
    Host *scratch = parameters->scratch;
    void *state = host_zalloc(scratch, 1, type->parts.size);
    bool filled = state && kind->replay(source->view, type, state, row, scratch);
    return filled ? type->view(state, scratch, scratch) : NULL;
}

double source_metric(Source *source, const Function *metric, const Args *parameters)
{
    Row row;
    uint64_t bits[MAX_ARGUMENTS] = {0};
    /* Formulas for intervals assume a plain sample, which is why they take no weight. */
    if (!pass_parameters(metric, parameters, &row, bits) ||
        !source_check(source, metric, parameters->scratch) ||
        (source->provenance.weighted > 0 && !find_argument(metric, FIELD_weight)))
        return NAN;
    if (source->derived.state != metric->state ||
        memcmp(source->derived.parameters, bits, sizeof bits) != 0) {
        source->derived.state = metric->state;
        memcpy(source->derived.parameters, bits, sizeof bits);
        source->derived.view = derive_view(source, metric->state, &row, parameters);
    }
    SqlValue result =
        source->derived.view ? metric->evaluate(source->derived.view, parameters) : null_value();
    return result.type == VALUE_REAL ? result.real : NAN;
}
