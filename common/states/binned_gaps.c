#include "states/binned_gaps.h"

#include "formulas.h"
#include "metrics/bins.h"

static ExactSum *gap_of(BinnedGaps *binned, Host *host, int64_t bin)
{
    Class name = integer_class(bin);
    uint32_t id = dictionary_find(&binned->bins, &name);
    if (id != NOT_FOUND)
        return &binned->gaps[id];

    size_t used = binned->bins.count;
    ExactSum *gaps = host_reserve(host, binned->gaps, &binned->capacity, used + 1, sizeof *gaps);
    if (!gaps)
        return NULL;
    binned->gaps = gaps;
    gaps[used] = (ExactSum){0};
    return dictionary_intern(&binned->bins, host, &name) == NOT_FOUND ? NULL : &gaps[used];
}

bool binned_gaps_add(BinnedGaps *binned, Host *host, const Args *row, double probability,
                     double outcome, int sign)
{
    ExactSum *sum = gap_of(binned, host, uniform_bin(probability, row->bins));
    if (!sum || !tally_add(&binned->weight, host, row->weight, sign))
        return false;
    double gap = sign * (probability - outcome);
    return row->weight == 1 ? exact_sum_add(sum, host, gap)
                            : exact_sum_add_product(sum, host, row->weight, gap);
}

bool binned_gaps_encode(void *state, Host *host, Writer *out)
{
    BinnedGaps *binned = state;
    tally_encode(&binned->weight, out);
    put_varint(out, binned->bins.count);
    for (uint32_t id = 0; id < binned->bins.count; id++) {
        put_signed(out, dictionary_class(&binned->bins, id).integer);
        exact_sum_encode(&binned->gaps[id], out);
    }
    return true;
}

bool binned_gaps_merge(void *state, Host *host, Reader *in, int sign)
{
    BinnedGaps *binned = state;
    if (!tally_merge(&binned->weight, host, in, sign))
        return false;
    for (size_t left = get_count(in, 2); left > 0; left--) {
        ExactSum *sum = gap_of(binned, host, get_signed(in));
        if (!sum || !exact_sum_merge(sum, host, in, sign))
            return false;
    }
    return intact(in, host, true);
}

const void *binned_gaps_view(void *state, Host *host, const Args *parameters)
{
    BinnedGaps *binned = state;
    double weight = tally_value(&binned->weight, host);
    Compensated mean = {0};
    for (size_t id = 0; id < binned->bins.count && keep_going(host, 16); id++)
        compensated_add(&mean, fabs(exact_sum_over(&binned->gaps[id], weight)));
    CalibrationGap view = {weight > 0 ? clamp(compensated_value(mean), 0, 1) : NAN};
    return copy_view(parameters, &view, sizeof view);
}

void binned_gaps_release(void *state, Host *host)
{
    BinnedGaps *binned = state;
    for (size_t id = 0; id < binned->bins.count; id++)
        exact_sum_release(&binned->gaps[id], host);
    host_free(host, binned->gaps);
    dictionary_release(&binned->bins, host);
    tally_release(&binned->weight, host);
    *binned = (BinnedGaps){0};
}

static bool update_binary_gaps(void *state, Host *host, const Args *row, int sign)
{
    return binned_gaps_add(state, host, row, row->score, row->label, sign);
}

const StateType binary_gaps_state = {
    .size = sizeof(BinnedGaps),
    .update = update_binary_gaps,
    .encode = binned_gaps_encode,
    .merge = binned_gaps_merge,
    .view = binned_gaps_view,
    .release = binned_gaps_release,
    .summary = SUMMARY_BINARY,
};
