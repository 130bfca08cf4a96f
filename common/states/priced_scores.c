/* The scores of each label, weighted by what a mistake on their rows would cost. */
#include "views/priced_curve.h"

#include "catalogue/formulas.h"
#include "containers/multiset.h"
#include "math/tally.h"

typedef struct {
    Multiset by_label[2];
    Tally weight;
} PricedScores;

static bool update_priced(void *state, Host *host, const Row *row, int sign)
{
    PricedScores *scores = state;
    double stake = row->weight * (row->label > 0 ? row->cost_fn : row->cost_fp);
    /* A score with nothing at stake costs what the candidate above it does, so it never wins. */
    return tally_add(&scores->weight, host, row->weight, sign) &&
           (stake == 0 ||
            multiset_add(&scores->by_label[(int)row->label], host, row->score, sign * stake));
}

static const void *view_priced(void *state, Host *host, Host *scratch)
{
    PricedScores *scores = state;
    PricedCurve view = {.cost_fp = 1, .cost_fn = 1, .n = tally_value(&scores->weight, host)};
    bool ok = multiset_view(&scores->by_label[1], host, &view.curve.positives) &&
              multiset_view(&scores->by_label[0], host, &view.curve.negatives);
    return ok ? copy_view(scratch, &view, sizeof view) : NULL;
}

static const void *price_curve(const void *summary_view, const Args *parameters)
{
    const Curve *curve = summary_view;
    PricedCurve view = {.curve = *curve,
                        .cost_fp = parameters->cost_fp,
                        .cost_fn = parameters->cost_fn,
                        .n = curve_positives(curve) + curve_negatives(curve)};
    return copy_view(parameters->scratch, &view, sizeof view);
}

const StateType priced_scores_state = {
    .parts = {PARTS_OF(PricedScores, PART(PricedScores, by_label, multiset_part),
                       PART(PricedScores, weight, tally_part))},
    .grows = true,
    .update = update_priced,
    .view = view_priced,
    .summary = SUMMARY_BINARY,
    .derive_view = price_curve,
};
