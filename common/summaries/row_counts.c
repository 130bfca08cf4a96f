#include "summaries/row_counts.h"

#include "views/categories.h"
#include "views/class_table.h"
#include "views/curve.h"
#include "views/errors.h"

/* The weight of the rows that metrics use. */
static double used(const Source *source, Host *scratch)
{
    switch (source->kind) {
    case SUMMARY_CLASS: {
        const ClassTable *table = class_table_respelled(source->view, scratch);
        return table ? table->n : NAN;
    }
    case SUMMARY_REGRESSION:
        return total_weight_of(source->view);
    case SUMMARY_CATEGORY:
        return ((const Categories *)source->view)->total;
    default:
        return curve_positives(source->view) + curve_negatives(source->view);
    }
}

/* A class summary stores a truth of NA, which metrics may then skip. */
static double skipped(const Source *source, Host *scratch)
{
    const ClassTable *stored = source->kind == SUMMARY_CLASS ? source->view : NULL;
    bool drops_rows = stored && stored->spellings.truth & SPELLED_MISSING;
    double dropped = drops_rows ? stored->n - used(source, scratch) : 0;
    return (double)source->provenance.skipped + dropped;
}

static double positives(const Source *source, Host *scratch)
{
    return curve_positives(source->view);
}

static double positive_rate(const Source *source, Host *scratch)
{
    return ratio(positives(source, scratch), used(source, scratch));
}

const RowCount *find_row_count(Span name)
{
    static const RowCount counts[] = {
        {"n", SUMMARY_NONE, used},
        {"skipped", SUMMARY_NONE, skipped},
        {"positives", SUMMARY_BINARY, positives},
        {"positive_rate", SUMMARY_BINARY, positive_rate},
    };
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (equals_ignoring_case(name, counts[i].name))
            return &counts[i];
    return NULL;
}
