/* The mean loss of rows of (truth, probabilities), and the weight of each true class. */
#include "views/vector_losses.h"

#include "catalogue/formulas.h"
#include "states/respelled_vectors.h"
#include "states/mean.h"
#include "views/losses.h"

typedef struct {
    ArrayLength arrays;
    Mean loss;
    ByTag truths;
} VectorSums;

static bool add_loss(VectorSums *sums, Host *host, Tag truth, double weight, double loss, int sign)
{
    return mean_add(&sums->loss, host, scaled(loss), weight, sign) &&
           by_tag_tally(&sums->truths, host, &truth, weight, sign);
}

static bool update_log_loss(void *state, Host *host, Tag truth, const Vector *vector,
                            const Row *row, int sign)
{
    return add_loss(state, host, truth, row->weight, surprisal(vector_value(vector, truth)), sign);
}

static bool update_squared_loss(void *state, Host *host, Tag truth, const Vector *vector,
                                const Row *row, int sign)
{
    size_t truth_at = vector_find(vector, truth);
    Compensated loss = {.high = truth_at == vector->count}; /* an absent truth is 1 away */
    for (size_t i = 0; i < vector->count; i++)
        compensated_add(&loss, squared_loss_of(i == truth_at, vector->values[i]));
    return add_loss(state, host, truth, row->weight, compensated_value(loss), sign);
}

static const void *view_loss(void *state, Host *host, Host *scratch)
{
    VectorSums *sums = state;
    size_t count = sums->truths.count;
    double weight = tally_value(&sums->loss.weight, host);
    double *shares = host_alloc(scratch, count, sizeof *shares);
    for (size_t id = 0; shares && id < count && keep_going(host, 16); id++)
        shares[id] = ratio(tally_value(by_tag_item(&sums->truths, id), host), weight);
    VectorLoss view = {mean_value(&sums->loss, host), shares, count};
    return copy_view(scratch, &view, sizeof view);
}

#define LOSS_STATE                                                                                 \
    .parts = {PARTS_OF(VectorSums, PART(VectorSums, arrays, probabilities_length_part),            \
                       PART(VectorSums, loss, mean_part),                                          \
                       PART(VectorSums, truths, tallies_by_tag_part))},                            \
    .view = view_loss

static const VectorState log_loss_sums = {LOSS_STATE, .update = update_log_loss};
static const VectorState squared_loss_sums = {LOSS_STATE, .update = update_squared_loss};

RESPELLED_STATE(vector_log_loss, VectorSums, log_loss_sums, false);
RESPELLED_STATE(vector_squared_loss, VectorSums, squared_loss_sums, false);
