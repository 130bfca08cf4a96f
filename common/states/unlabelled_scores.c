/*
 * Scores with no label. They are seen as a curve of negatives, so that a formula which only counts
 * alerts reads them as it reads a binary summary.
 */
#include "formulas.h"
#include "states/curve.h"
#include "states/multiset_state.h"

static bool update_unlabelled(void *state, Host *host, const Args *row, int sign)
{
    return multiset_add(state, host, row->score, sign * row->weight);
}

static const void *view_unlabelled(void *state, Host *host, const Args *parameters)
{
    Curve curve = {.positives = sorted_arrays(NULL, 0, 1, NULL, 0)};
    bool ok = multiset_view(state, host, &curve.negatives);
    return ok ? copy_view(parameters, &curve, sizeof curve) : NULL;
}

static const void *same_curve(const void *summary_view, const Args *parameters)
{
    return summary_view;
}

const StateType unlabelled_scores_state = {
    MULTISET_STATE,
    .update = update_unlabelled,
    .view = view_unlabelled,
    .summary = SUMMARY_BINARY,
    .derive_view = same_curve,
};
