/* The exact sum of a loss. Each has its own state, so that no loss pays for another's terms. */
#include "states/losses.h"

#include "base/tally.h"
#include "formulas.h"

typedef struct {
    Tally weights[2]; /* by label */
    double latest;    /* a loss that is not in the sum yet */
    ExactSum sum;
} LossSums;

/*
 * Where a term goes in the sum depends on its value, and the host's next loads may have to wait to
 * learn that. So each loss is added a row late, when its logarithm has long been ready.
 */
static inline bool replace_latest(LossSums *sums, Host *host, double loss)
{
    double before = sums->latest;
    sums->latest = loss;
    return exact_sum_add(&sums->sum, host, before);
}

static inline bool add_loss(LossSums *sums, Host *host, const Args *row, double loss, int sign)
{
    if (!tally_add(&sums->weights[(int)row->label], host, row->weight, sign))
        return false;
    return row->weight == 1 ? replace_latest(sums, host, sign * loss)
                            : exact_sum_add_product(&sums->sum, host, sign * row->weight, loss);
}

static bool update_squared_loss(void *state, Host *host, const Args *row, int sign)
{
    return add_loss(state, host, row, squared_loss_of(row->label, row->score), sign);
}

static bool update_log_loss(void *state, Host *host, const Args *row, int sign)
{
    return add_loss(state, host, row, log_loss_of(row->label, row->score), sign);
}

static const void *view_loss(void *state, Host *host, const Args *parameters)
{
    LossSums *sums = state;
    if (!replace_latest(sums, host, 0))
        return NULL;
    Loss view = {.positives = tally_value(&sums->weights[1], host),
                 .negatives = tally_value(&sums->weights[0], host)};
    view.mean = exact_sum_over(&sums->sum, view.positives + view.negatives);
    return copy_view(parameters, &view, sizeof view);
}

static bool encode_loss(void *state, Host *host, Writer *out)
{
    LossSums *sums = state;
    if (!replace_latest(sums, host, 0))
        return false;
    tallies_encode(sums->weights, 2, out);
    exact_sum_encode(&sums->sum, out);
    return true;
}

static bool merge_loss(void *state, Host *host, Reader *in, int sign)
{
    LossSums *sums = state;
    return tallies_merge(sums->weights, 2, host, in, sign) &&
           exact_sum_merge(&sums->sum, host, in, sign);
}

static void release_loss(void *state, Host *host)
{
    LossSums *sums = state;
    tallies_release(sums->weights, 2, host);
    exact_sum_release(&sums->sum, host);
}

#define LOSS_STATE(update_loss)                                                                    \
    {                                                                                              \
        .size = sizeof(LossSums), .update = (update_loss), .encode = encode_loss,                  \
        .merge = merge_loss, .view = view_loss, .release = release_loss,                           \
        .summary = SUMMARY_BINARY,                                                                 \
    }

const StateType squared_loss_state = LOSS_STATE(update_squared_loss);
const StateType logarithmic_loss_state = LOSS_STATE(update_log_loss);
