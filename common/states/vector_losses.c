/* Exact sums over rows of (truth, probabilities), for the metrics that need not keep the rows. */
#include "states/vector_losses.h"

#include "formulas.h"
#include "states/array_length.h"
#include "states/binned_gaps.h"
#include "states/class_tallies.h"
#include "states/losses.h"

typedef struct {
    ArrayLength arrays;
    Tally weight;
    ExactSum sum;          /* of weight x the row's value */
    ClassTallies by_class; /* see each update function */
    ClassTallies unranked;
} VectorSums;

static bool check_sums(void *state, Host *host, const Args *row, int sign)
{
    return array_length_check_truth(&((VectorSums *)state)->arrays, host, row, sign);
}

static bool add_row(VectorSums *sums, Host *host, const Args *row, double value, int sign)
{
    array_length_count(&sums->arrays, row, sign);
    if (!tally_add(&sums->weight, host, row->weight, sign))
        return false;
    return row->weight == 1 ? exact_sum_add(&sums->sum, host, sign * value)
                            : exact_sum_add_product(&sums->sum, host, sign * row->weight, value);
}

static bool encode_sums(void *state, Host *host, Writer *out)
{
    VectorSums *sums = state;
    array_length_encode(&sums->arrays, out);
    tally_encode(&sums->weight, out);
    exact_sum_encode(&sums->sum, out);
    class_tallies_encode(&sums->by_class, out);
    class_tallies_encode(&sums->unranked, out);
    return true;
}

static bool merge_sums(void *state, Host *host, Reader *in, int sign)
{
    VectorSums *sums = state;
    return array_length_merge(&sums->arrays, host, "probabilities", in) &&
           tally_merge(&sums->weight, host, in, 1) && exact_sum_merge(&sums->sum, host, in, 1) &&
           class_tallies_merge(&sums->by_class, host, in) &&
           class_tallies_merge(&sums->unranked, host, in);
}

static void release_sums(void *state, Host *host)
{
    VectorSums *sums = state;
    tally_release(&sums->weight, host);
    exact_sum_release(&sums->sum, host);
    class_tallies_release(&sums->by_class, host);
    class_tallies_release(&sums->unranked, host);
}

#define SUMS_STATE(update_sums, view_sums)                                                         \
    {                                                                                              \
        .size = sizeof(VectorSums), .check = check_sums, .update = (update_sums),                  \
        .encode = encode_sums, .merge = merge_sums, .view = (view_sums), .release = release_sums,  \
    }

/* Losses. `by_class` holds the weight of each true class. */

static bool add_loss(VectorSums *sums, Host *host, const Args *row, double loss, int sign)
{
    return add_row(sums, host, row, loss, sign) &&
           class_tallies_add(&sums->by_class, host, &row->truth, row->weight, sign);
}

static bool update_log_loss(void *state, Host *host, const Args *row, int sign)
{
    return add_loss(state, host, row, surprisal(vector_value(row->vector, row->truth)), sign);
}

static bool update_squared_loss(void *state, Host *host, const Args *row, int sign)
{
    const Vector *vector = row->vector;
    size_t truth_at = vector_find(vector, row->truth);
    Compensated loss = {.high = truth_at == vector->count}; /* an absent truth is 1 away */
    for (size_t i = 0; i < vector->count; i++)
        compensated_add(&loss, squared_loss_of(i == truth_at, vector->values[i]));
    return add_loss(state, host, row, compensated_value(loss), sign);
}

static const void *view_loss(void *state, Host *host, const Args *parameters)
{
    VectorSums *sums = state;
    size_t count = sums->by_class.classes.count;
    double weight = tally_value(&sums->weight, host);
    double *shares = host_alloc(parameters->scratch, count, sizeof *shares);
    for (size_t id = 0; shares && id < count && keep_going(host, 16); id++)
        shares[id] = ratio(tally_value(&sums->by_class.tallies[id], host), weight);
    VectorLoss view = {exact_sum_over(&sums->sum, weight), shares, count};
    return copy_view(parameters, &view, sizeof view);
}

const StateType vector_log_loss_state = SUMS_STATE(update_log_loss, view_loss);
const StateType vector_squared_loss_state = SUMS_STATE(update_squared_loss, view_loss);

/*
 * Hits among the top k. A truth of probability 0 ties with every class that its object leaves out,
 * and how many those are is known only at the end. Until then its weight waits in `unranked`,
 * under the number of classes above it, while `by_class` counts the objects that name each class.
 */

static double chance_in_top(double k, double above, double tied)
{
    return clamp((k - above) / tied, 0, 1);
}

static bool count_classes(VectorSums *sums, Host *host, const Args *row, int sign)
{
    for (size_t i = 0; i < row->vector->count; i++)
        if (!class_tallies_add(&sums->by_class, host, &row->vector->classes[i], 1, sign))
            return false;
    return class_tallies_add(&sums->by_class, host, &row->truth, 1, sign);
}

static bool update_hits(void *state, Host *host, const Args *row, int sign)
{
    VectorSums *sums = state;
    const Vector *vector = row->vector;
    double probability = vector_value(vector, row->truth);
    int above = 0, tied = 0;
    for (size_t i = 0; i < vector->count; i++) {
        above += vector->values[i] > probability;
        tied += vector->values[i] == probability;
    }
    if (vector->classes && !count_classes(sums, host, row, sign))
        return false;
    if (probability > 0)
        return add_row(sums, host, row, chance_in_top(row->k, above, tied), sign);
    Class place = integer_class(above);
    return add_row(sums, host, row, 0, sign) &&
           class_tallies_add(&sums->unranked, host, &place, row->weight, sign);
}

/* Those that are a position in the arrays, or a key or the truth of an object. */
static double classes_in_group(VectorSums *sums, Host *host)
{
    const Vector positions = {.count = array_positions(&sums->arrays)};
    size_t count = positions.count;
    for (uint32_t id = 0; id < sums->by_class.classes.count && keep_going(host, 4); id++) {
        Class name = dictionary_class(&sums->by_class.classes, id);
        count += vector_find(&positions, name) == positions.count &&
                 tally_value(&sums->by_class.tallies[id], host) > 0;
    }
    return (double)count;
}

static const void *view_hits(void *state, Host *host, const Args *parameters)
{
    VectorSums *sums = state;
    double weight = tally_value(&sums->weight, host), classes = 0;
    Compensated mean = {.high = exact_sum_over(&sums->sum, weight)};
    for (uint32_t id = 0; id < sums->unranked.classes.count && keep_going(host, 16); id++) {
        double above = (double)dictionary_class(&sums->unranked.classes, id).integer;
        double waiting = tally_value(&sums->unranked.tallies[id], host);
        if (waiting == 0 || above >= parameters->k)
            continue;
        if (classes == 0)
            classes = classes_in_group(sums, host);
        compensated_add(&mean,
                        waiting / weight * chance_in_top(parameters->k, above, classes - above));
    }
    HitRate view = {clamp(compensated_value(mean), 0, 1)};
    return copy_view(parameters, &view, sizeof view);
}

const StateType top_k_hits_state = SUMS_STATE(update_hits, view_hits);

/* The calibration of the top probability */

typedef struct {
    BinnedGaps binned; /* first, so that its own view and release serve */
    ArrayLength arrays;
} TopGaps;

static bool check_top_gaps(void *state, Host *host, const Args *row, int sign)
{
    return array_length_check_truth(&((TopGaps *)state)->arrays, host, row, sign);
}

static bool update_top_gaps(void *state, Host *host, const Args *row, int sign)
{
    TopGaps *gaps = state;
    size_t top = vector_top(row->vector);
    bool right = top == vector_find(row->vector, row->truth);
    return binned_gaps_add(&gaps->binned, host, row, row->vector->values[top], right, sign);
}

static bool encode_top_gaps(void *state, Host *host, Writer *out)
{
    TopGaps *gaps = state;
    array_length_encode(&gaps->arrays, out);
    return binned_gaps_encode(&gaps->binned, host, out);
}

static bool merge_top_gaps(void *state, Host *host, Reader *in, int sign)
{
    TopGaps *gaps = state;
    return array_length_merge(&gaps->arrays, host, "probabilities", in) &&
           binned_gaps_merge(&gaps->binned, host, in, sign);
}

const StateType top_gaps_state = {
    .size = sizeof(TopGaps),
    .check = check_top_gaps,
    .update = update_top_gaps,
    .encode = encode_top_gaps,
    .merge = merge_top_gaps,
    .view = binned_gaps_view,
    .release = binned_gaps_release,
};
