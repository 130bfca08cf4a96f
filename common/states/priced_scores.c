/* The scores of each label, weighted by what a mistake on their rows would cost. */
#include "states/priced_scores.h"

#include "base/multiset.h"
#include "base/tally.h"
#include "formulas.h"

typedef struct {
    Multiset by_label[2];
    Tally weight;
} PricedScores;

static bool update_priced(void *state, Host *host, const Args *row, int sign)
{
    PricedScores *scores = state;
    double stake = row->weight * (row->label > 0 ? row->cost_fn : row->cost_fp);
    /* A score with nothing at stake costs what the candidate above it does, so it never wins. */
    return tally_add(&scores->weight, host, row->weight, sign) &&
           (stake == 0 ||
            multiset_add(&scores->by_label[(int)row->label], host, row->score, sign * stake));
}

static const void *view_priced(void *state, Host *host, const Args *parameters)
{
    PricedScores *scores = state;
    PricedCurve view = {.cost_fp = 1, .cost_fn = 1, .n = tally_value(&scores->weight, host)};
    bool ok = multiset_view(&scores->by_label[1], host, &view.curve.positives) &&
              multiset_view(&scores->by_label[0], host, &view.curve.negatives);
    return ok ? copy_view(parameters, &view, sizeof view) : NULL;
}

static const void *price_curve(const void *summary_view, const Args *parameters)
{
    const Curve *curve = summary_view;
    PricedCurve view = {.curve = *curve,
                        .cost_fp = parameters->cost_fp,
                        .cost_fn = parameters->cost_fn,
                        .n = curve_positives(curve) + curve_negatives(curve)};
    return copy_view(parameters, &view, sizeof view);
}

static bool encode_priced(void *state, Host *host, Writer *out)
{
    PricedScores *scores = state;
    tally_encode(&scores->weight, out);
    return multiset_encode(&scores->by_label[0], host, out) &&
           multiset_encode(&scores->by_label[1], host, out);
}

static bool merge_priced(void *state, Host *host, Reader *in, int sign)
{
    PricedScores *scores = state;
    return tally_merge(&scores->weight, host, in, sign) &&
           multiset_merge(&scores->by_label[0], host, in, sign) &&
           multiset_merge(&scores->by_label[1], host, in, sign);
}

static void release_priced(void *state, Host *host)
{
    PricedScores *scores = state;
    tally_release(&scores->weight, host);
    multiset_release(&scores->by_label[0], host);
    multiset_release(&scores->by_label[1], host);
}

const StateType priced_scores_state = {
    .size = sizeof(PricedScores),
    .grows = true,
    .update = update_priced,
    .encode = encode_priced,
    .merge = merge_priced,
    .view = view_priced,
    .release = release_priced,
    .summary = SUMMARY_BINARY,
    .derive_view = price_curve,
};
