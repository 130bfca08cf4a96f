/* Two models on the same rows: their scores, or how often their decisions differ. */
#include "views/paired.h"

#include "catalogue/formulas.h"
#include "containers/row_log.h"

static bool update_pairs(void *state, Host *host, const Row *row, int sign)
{
    KeyedItem pair = {.key = key_of(row->score), .payload = key_of(row->score_b)};
    return row_log_update((RowLog *)state + (int)row->label, host, &pair, sizeof pair, sign);
}

static const void *view_pairs(void *state, Host *host, Host *scratch)
{
    const RowLog *by_label = state;
    PairedScores view;
    for (int label = 0; label <= 1; label++) {
        view.rows[label] = row_log_rows(&by_label[label]);
        view.count[label] = row_log_size(&by_label[label]) / sizeof(KeyedItem);
    }
    return copy_view(scratch, &view, sizeof view);
}

const StateType paired_scores_state = {
    .parts = {ARRAY_OF(RowLog, 2, row_log_part)},
    .grows = true,
    .update = update_pairs,
    .view = view_pairs,
};

static bool update_decisions(void *state, Host *host, const Row *row, int sign)
{
    PairedDecisions *counts = state;
    bool a_right = row->score == row->label, b_right = row->score_b == row->label;
    counts->rows += sign;
    counts->only_a_right += a_right > b_right ? sign : 0;
    counts->only_b_right += b_right > a_right ? sign : 0;
    return true;
}

static const void *view_decisions(void *state, Host *host, Host *scratch)
{
    return copy_view(scratch, state, sizeof(PairedDecisions));
}

const StateType paired_decisions_state = {
    .parts = {ARRAY_OF(int64_t, sizeof(PairedDecisions) / sizeof(int64_t), counter_part)},
    .update = update_decisions,
    .view = view_decisions,
};
