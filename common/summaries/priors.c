/*
 * with_priors: a summary as it would be if its classes came in other shares. All the weights of one
 * true class are multiplied by one factor, chosen so that the class gets its share and the total
 * weight stays the same.
 */
#include "base/show.h"
#include "catalogue/formulas.h"
#include "containers/packed_values.h"
#include "input/vector.h"
#include "summaries/source.h"
#include "views/class_table.h"
#include "views/curve.h"

/* It counts as weighted even where the shares are those observed, so it never gives intervals. */
static void begin_reweighted(Writer *out, const Source *source)
{
    Provenance provenance = source->provenance;
    provenance.weighted = 1;
    summary_begin(out, source->kind, false);
    provenance_encode(provenance, out);
}

/* Scales the weights to add up to `total`. False if there are none to scale. */
static bool pack_with_total(Writer *out, SortedValues values, double total)
{
    double held = compensated_value(values.total);
    if (held == 0 && total > 0)
        return false;
    if (total > 0 && isinf(total / held)) {
        /* No one factor takes weights of 1e-300 up to 1e50. */
        Writer lifted = {.host = out->host};
        pack_values(&lifted, &values, 0x1p600);
        if (failed(out->host))
            return false;
        Reader in = reader_of(lifted.bytes, lifted.size);
        if (!open_packed_values(&in, out->host, &values))
            return false;
        held = compensated_value(values.total);
    }
    pack_values(out, &values, total > 0 ? total / held : 0);
    return true;
}

static SqlValue binary_with_priors(const Args *args)
{
    static const Argument positive_rate = {
        .name = "priors",
        .type = &number_type,
        .max = 1,
        .expected = "a positive rate from 0 to 1 for a binary summary",
        .hint = "write 0.01 where 1% of the rows are positive",
    };
    double rate;
    Source source;
    if (number_type.read(&positive_rate, &args->priors, args->scratch, &rate) != READ_OK ||
        !source_open(&source, &args->summary, args->scratch))
        return null_value();

    const Curve *curve = source.view;
    double n = curve_positives(curve) + curve_negatives(curve);
    Writer out = {.host = args->scratch};
    begin_reweighted(&out, &source);
    bool defined = n > 0 && pack_with_total(&out, curve->positives, rate * n) &&
                   pack_with_total(&out, curve->negatives, (1 - rate) * n);
    return defined ? summary_seal(&out) : null_value();
}

/* The sum of the shares; NaN if a class with a share has no rows, and on failure. */
static double total_share(const ClassTable *table, const Vector *priors, Host *host)
{
    size_t unmet = 0;
    for (size_t i = 0; i < priors->count; i++)
        unmet += priors->values[i] > 0;

    Compensated total = {0};
    const Tag *unlisted = NULL;
    for (size_t k = 0; k < table->class_count && keep_going(host, 16); k++) {
        if (table->totals[k].support == 0)
            continue;
        double share = vector_value(priors, table->classes[k]);
        compensated_add(&total, share);
        unmet -= share > 0;
        if (!priors->classes && vector_find(priors, table->classes[k]) == priors->count)
            unlisted = &table->classes[k];
    }
    if (unmet == 0 && unlisted) {
        fail(host, "priors has shares for the classes 0 to %zu, but the summary has the class %s",
             priors->count - 1, show_tag(*unlisted).text);
        hint(host, "give every class a share, or write an object, where one left out has none");
    }
    return unmet > 0 || failed(host) ? NAN : compensated_value(total);
}

static SqlValue classes_with_priors(const Args *args)
{
    static const Argument shares = {.name = "priors"};
    const Vector *priors;
    Source source;
    if (priors_type.read(&shares, &args->priors, args->scratch, (void *)&priors) != READ_OK ||
        !source_open(&source, &args->summary, args->scratch))
        return null_value();
    /* Shares of 'True' and 'False' are for the truth as it was written. Text is last in order. */
    bool by_name = priors->count > 0 && vector_class(priors, priors->count - 1).type == TAG_TEXT;
    const ClassTable *table = source.view;
    if (!by_name && must_respell(table->spellings))
        table = class_table_as_meant(table, args->scratch);
    if (!table)
        return null_value();
    double total = total_share(table, priors, args->scratch);
    double *weights =
        isnan(total) ? NULL : host_alloc(args->scratch, table->cell_count, sizeof *weights);
    if (!weights)
        return null_value();

    for (size_t i = 0; i < table->cell_count && keep_going(args->scratch, 16); i++) {
        ClassCell cell = table->cells[i];
        double support = vector_value(priors, table->classes[cell.truth]) / total * table->n;
        weights[i] = cell.weight / table->totals[cell.truth].support * support;
    }
    table = failed(args->scratch) ? NULL : class_table_reweighted(table, weights, args->scratch);
    if (!table)
        return null_value();
    Writer out = {.host = args->scratch};
    begin_reweighted(&out, &source);
    class_table_encode(table, &out);
    return summary_seal(&out);
}

SqlValue with_priors(const Args *args)
{
    return args->summary.kind == SUMMARY_BINARY ? binary_with_priors(args)
                                                : classes_with_priors(args);
}
