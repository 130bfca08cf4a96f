/* with_priors: a summary as it would be if its classes came in other shares. */
#include "base/packed_values.h"
#include "formulas.h"
#include "states/curve.h"

/* It counts as weighted even where the shares are those observed, so it never gives intervals. */
static void begin_reweighted(Writer *out, const Summary *summary)
{
    Provenance provenance = summary_provenance(summary);
    provenance.weighted = 1;
    summary_begin(out, summary->kind, false);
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
        .kind = &number_kind,
        .max = 1,
        .expected = "a positive rate from 0 to 1 for a binary summary",
        .hint = "write 0.01 where 1% of the rows are positive",
    };
    double rate;
    if (number_kind.read(&positive_rate, &args->priors, args->scratch, &rate) != READ_OK)
        return null_value();
    const Curve *curve = summary_view(&args->summary, args);
    if (!curve)
        return null_value();

    double n = curve_positives(curve) + curve_negatives(curve);
    Writer out = {.host = args->scratch};
    begin_reweighted(&out, &args->summary);
    bool defined = n > 0 && pack_with_total(&out, curve->positives, rate * n) &&
                   pack_with_total(&out, curve->negatives, (1 - rate) * n);
    return defined ? summary_seal(&out) : null_value();
}

SqlValue with_priors(const Args *args)
{
    switch (args->summary.kind) {
    case SUMMARY_BINARY:
        return binary_with_priors(args);
    default:
        fail(args->scratch, "summary must be a binary or a class summary, got %s",
             describe_summary(&args->summary));
        return null_value();
    }
}
