#include "reports/binary.h"

#include "base/packed_values.h"

const void *curve_in_place(Reader *contents, Host *scratch)
{
    Curve *curve = host_alloc(scratch, 1, sizeof *curve);
    provenance_decode(contents);
    if (!curve || !open_packed_values(contents, scratch, &curve->positives) ||
        !open_packed_values(contents, scratch, &curve->negatives))
        return NULL;
    double weight = curve_positives(curve) + curve_negatives(curve);
    return intact(contents, scratch, weight <= MAX_SUMMARY_WEIGHT) ? curve : NULL;
}

const void *replay_curve(const Curve *curve, const StateType *type, const Args *parameters)
{
    Host *scratch = parameters->scratch;
    void *state = host_zalloc(scratch, 1, type->size);
    if (!state)
        return NULL;
    Args row = *parameters;
    for (int label = 0; label <= 1; label++) {
        row.label = label;
        Scan scan;
        scan_start(&scan, scratch, label ? &curve->positives : &curve->negatives);
        while (scan_next(&scan, &row.score, &row.weight))
            if (!type->update(state, scratch, &row, 1))
                return NULL;
    }
    return failed(scratch) ? NULL : type->view(state, scratch, parameters);
}

static double first_outside(const SortedValues *values, double min, double max, Host *host)
{
    Scan scan;
    scan_start(&scan, host, values);
    if (scan_peek(&scan) >= key_of(max))
        scan_pass(&scan, key_of(min) + 1, &(Compensated){0});
    return scan_peek(&scan) == END_KEY ? NAN : value_of_key(scan_peek(&scan));
}

double score_out_of_range(const Curve *curve, const Argument *argument, Host *host)
{
    if (argument->min == -INFINITY && argument->max == INFINITY)
        return NAN;
    double score = first_outside(&curve->positives, argument->min, argument->max, host);
    return isnan(score) ? first_outside(&curve->negatives, argument->min, argument->max, host)
                        : score;
}
