/* Two models on the same rows: their scores, or how often their decisions differ. */
#include "states/paired.h"

#include "base/row_log.h"
#include "formulas.h"

static bool update_pairs(void *state, Host *host, const Args *row, int sign)
{
    RowLog *of_label = (RowLog *)state + (int)row->label;
    if (sign < 0) {
        row_log_drop(of_label, sizeof(KeyedItem));
        return true;
    }
    KeyedItem *pair = row_log_append(of_label, host, sizeof *pair);
    if (pair)
        *pair = (KeyedItem){.key = key_of(row->score), .payload = key_of(row->score_b)};
    return pair != NULL;
}

static const void *view_pairs(void *state, Host *host, const Args *parameters)
{
    const RowLog *by_label = state;
    PairedScores view;
    for (int label = 0; label <= 1; label++) {
        view.rows[label] = row_log_rows(&by_label[label]);
        view.count[label] = row_log_size(&by_label[label]) / sizeof(KeyedItem);
    }
    return copy_view(parameters, &view, sizeof view);
}

static bool encode_pairs(void *state, Host *host, Writer *out)
{
    const RowLog *by_label = state;
    row_log_encode(&by_label[0], out);
    row_log_encode(&by_label[1], out);
    return true;
}

static bool merge_pairs(void *state, Host *host, Reader *in, int sign)
{
    RowLog *by_label = state;
    return row_log_merge(&by_label[0], host, in) && row_log_merge(&by_label[1], host, in);
}

static void release_pairs(void *state, Host *host)
{
    RowLog *by_label = state;
    row_log_release(&by_label[0], host);
    row_log_release(&by_label[1], host);
}

const StateType paired_scores_state = {
    .size = 2 * sizeof(RowLog),
    .grows = true,
    .update = update_pairs,
    .encode = encode_pairs,
    .merge = merge_pairs,
    .view = view_pairs,
    .release = release_pairs,
};

static bool update_decisions(void *state, Host *host, const Args *row, int sign)
{
    PairedDecisions *counts = state;
    bool a_right = row->score == row->label, b_right = row->score_b == row->label;
    counts->rows += sign;
    counts->only_a_right += a_right > b_right ? sign : 0;
    counts->only_b_right += b_right > a_right ? sign : 0;
    return true;
}

static const void *view_decisions(void *state, Host *host, const Args *parameters)
{
    return copy_view(parameters, state, sizeof(PairedDecisions));
}

static bool encode_decisions(void *state, Host *host, Writer *out)
{
    const PairedDecisions *counts = state;
    put_signed(out, counts->rows);
    put_signed(out, counts->only_a_right);
    put_signed(out, counts->only_b_right);
    return true;
}

static bool merge_decisions(void *state, Host *host, Reader *in, int sign)
{
    PairedDecisions *counts = state;
    counts->rows += get_signed(in);
    counts->only_a_right += get_signed(in);
    counts->only_b_right += get_signed(in);
    return intact(in, host, true);
}

static void release_decisions(void *state, Host *host)
{
    *(PairedDecisions *)state = (PairedDecisions){0};
}

const StateType paired_decisions_state = {
    .size = sizeof(PairedDecisions),
    .update = update_decisions,
    .encode = encode_decisions,
    .merge = merge_decisions,
    .view = view_decisions,
    .release = release_decisions,
};
