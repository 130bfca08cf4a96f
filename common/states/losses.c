/* The exact sum of a loss. Each has its own state, so that no loss pays for another's terms. */
#include "views/losses.h"

#include "catalogue/formulas.h"
#include "math/tally.h"

typedef struct {
    Tally weights[2]; /* by label */
    double latest;    /* a loss that is not in the sum yet */
    ExactSum sum;
} LossSums;

/*
 * Which limbs of the sum a loss touches depends on its value. Until a slow logarithm is done, the
 * processor does not know where that store goes, and holds back the host's loads for the next row.
 * So each loss is added one row late, when it has long been ready.
 */
static inline bool replace_latest(LossSums *sums, Host *host, double loss)
{
    double before = sums->latest;
    sums->latest = loss;
    return exact_sum_add(&sums->sum, host, before);
}

static inline bool add_loss(LossSums *sums, Host *host, const Row *row, double loss, int sign)
{
    if (!tally_add(&sums->weights[(int)row->label], host, row->weight, sign))
        return false;
    return row->weight == 1 ? replace_latest(sums, host, sign * loss)
                            : exact_sum_add_product(&sums->sum, host, sign * row->weight, loss);
}

static bool update_squared_loss(void *state, Host *host, const Row *row, int sign)
{
    return add_loss(state, host, row, squared_loss_of(row->label, row->score), sign);
}

static bool update_log_loss(void *state, Host *host, const Row *row, int sign)
{
    return add_loss(state, host, row, log_loss_of(row->label, row->score), sign);
}

static bool add_latest(void *state, Host *host)
{
    return replace_latest(state, host, 0);
}

static const void *view_loss(void *state, Host *host, Host *scratch)
{
    LossSums *sums = state;
    if (!add_latest(sums, host))
        return NULL;
    Loss view = {.positives = tally_value(&sums->weights[1], host),
                 .negatives = tally_value(&sums->weights[0], host)};
    view.mean = exact_sum_over(&sums->sum, view.positives + view.negatives);
    return copy_view(scratch, &view, sizeof view);
}

#define LOSS_STATE                                                                                 \
    .parts = {PARTS_OF(LossSums, PART(LossSums, weights, tally_part),                              \
                       PART(LossSums, sum, exact_sum_part)),                                       \
              .settle = add_latest},                                                               \
    .view = view_loss, .summary = SUMMARY_BINARY

const StateType squared_loss_state = {LOSS_STATE, .update = update_squared_loss};
const StateType logarithmic_loss_state = {LOSS_STATE, .update = update_log_loss};
