/* The scores of each label, weighted by what a mistake on their rows would cost. */
#include "views/priced_curve.h"

#include "catalogue/formulas.h"
#include "containers/multiset.h"
#include "states/priced_rows.h"

typedef struct {
    PricedRows rows;
    Multiset by_label[2];
} PricedScores;

static bool update_priced(void *state, Host *host, const Row *row, int sign)
{
    PricedScores *scores = state;
    double stake = row->weight * own_cost(row);
    /* A score with nothing at stake costs what the candidate above it does, so it never wins. */
    return count_priced(&scores->rows, host, row, sign) &&
           (stake == 0 ||
            multiset_add(&scores->by_label[(int)row->label], host, row->score, sign * stake));
}

static bool skip_priced(void *state, Host *host, const Row *row, int sign)
{
    return skip_unless_priced(update_priced, state, host, row, sign);
}

static const void *view_priced(void *state, Host *host, Host *scratch)
{
    PricedScores *scores = state;
    PricedCurve view = {.cost_fp = 1, .cost_fn = 1, .n = priced_weight(&scores->rows, host)};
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
    .parts = {PARTS_OF(PricedScores, PART(PricedScores, rows, priced_rows_part),
                       PART(PricedScores, by_label, multiset_part))},
    .grows = true,
    .update = update_priced,
    .skip = skip_priced,
    .view = view_priced,
    .summary = SUMMARY_BINARY,
    .derive_view = price_curve,
};
