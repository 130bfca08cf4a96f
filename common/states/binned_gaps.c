/* How far probabilities are from outcomes in each equal-width bin. Only bins in use take memory. */
#include "catalogue/formulas.h"
#include "math/bins.h"
#include "math/tally.h"
#include "states/respelled_vectors.h"
#include "views/losses.h"

typedef struct {
    ArrayLength arrays; /* where the probabilities are vectors */
    Tally weight;
    ByTag gaps; /* by bin, an ExactSum of weight x (probability - outcome) */
} BinnedGaps;

static bool add_gap(BinnedGaps *binned, Host *host, const Row *row, double probability,
                    double outcome, int sign)
{
    Tag bin = integer_tag(uniform_bin(probability, row->bins));
    uint32_t id = by_tag_id(&binned->gaps, &exact_sum_part, host, &bin);
    return id != NOT_FOUND && tally_add(&binned->weight, host, row->weight, sign) &&
           exact_sum_add_weighted(by_tag_item(&binned->gaps, id), host, sign * row->weight,
                                  scaled(probability - outcome)) &&
           by_tag_count_row(&binned->gaps, host, id, sign);
}

static bool update_binary_gaps(void *state, Host *host, const Row *row, int sign)
{
    return add_gap(state, host, row, row->score, row->label, sign);
}

/* The top probability, against whether its class is the true one. */
static bool update_top_gap(void *state, Host *host, Tag truth, const Vector *vector, const Row *row,
                           int sign)
{
    size_t top = vector_top(vector);
    bool right = top == vector_find(vector, truth);
    return add_gap(state, host, row, vector->values[top], right, sign);
}

static const void *view_gaps(void *state, Host *host, Host *scratch)
{
    BinnedGaps *binned = state;
    double weight = tally_value(&binned->weight, host);
    double *gaps = host_alloc(scratch, binned->gaps.count, sizeof *gaps);
    CalibrationGaps view = {gaps, 0};
    for (size_t id = 0; gaps && id < binned->gaps.count && keep_going(host, 16); id++)
        if (by_tag_occupant(&binned->gaps, id))
            gaps[view.count++] = exact_sum_over(by_tag_item(&binned->gaps, id), weight);
    return copy_view(scratch, &view, sizeof view);
}

static const PartType sums_by_bin_part = {BY_TAG_OF(exact_sum_part)};

#define GAPS_STATE                                                                                 \
    .parts = {PARTS_OF(BinnedGaps, PART(BinnedGaps, arrays, probabilities_length_part),            \
                       PART(BinnedGaps, weight, tally_part),                                       \
                       PART(BinnedGaps, gaps, sums_by_bin_part))},                                 \
    .view = view_gaps

const StateType binary_gaps_state = {GAPS_STATE, .update = update_binary_gaps,
                                     .summary = SUMMARY_BINARY};
static const VectorState gaps_of_top_class = {GAPS_STATE, .update = update_top_gap};

RESPELLED_STATE(top_gaps, BinnedGaps, gaps_of_top_class, false);
