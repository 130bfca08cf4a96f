/*
 * Where the true class ranks among each row's probabilities. A truth of probability 0 ties with
 * every class that its object leaves out, and how many those are is known only at the end. So its
 * tie is noted as 0, and the state counts the objects that name each class.
 */
#include "catalogue/formulas.h"
#include "math/tally.h"
#include "states/respelled_vectors.h"
#include "views/vector_losses.h"

typedef struct {
    ArrayLength arrays;
    Tally weight;
    ByTag ranks; /* the weight of each, under the integer above << 32 | tied */
    ByTag named;
} RankWeights;

static bool count_classes(ByTag *named, Host *host, Tag truth, const Vector *vector, int sign)
{
    for (size_t i = 0; i < vector->count; i++)
        if (!by_tag_tally(named, host, &vector->classes[i], 1, sign))
            return false;
    return by_tag_tally(named, host, &truth, 1, sign);
}

static bool update_ranks(void *state, Host *host, Tag truth, const Vector *vector, const Row *row,
                         int sign)
{
    RankWeights *weights = state;
    double probability = vector_value(vector, truth);
    int64_t above = 0, tied = 0;
    for (size_t i = 0; i < vector->count; i++) {
        above += vector->values[i] > probability;
        tied += vector->values[i] == probability;
    }
    Tag rank = integer_tag(above << 32 | (probability > 0 ? tied : 0));
    array_length_count(&weights->arrays, vector, sign);
    return (!vector->classes || count_classes(&weights->named, host, truth, vector, sign)) &&
           tally_add(&weights->weight, host, row->weight, sign) &&
           by_tag_tally(&weights->ranks, host, &rank, row->weight, sign);
}

/* Those that are a position in the arrays, or a member or the truth of an object. */
static double classes_in_group(const RankWeights *weights, Host *host)
{
    const Vector positions = {.count = array_positions(&weights->arrays)};
    size_t count = positions.count;
    for (uint32_t id = 0; id < weights->named.count && keep_going(host, 4); id++)
        count +=
            by_tag_occupant(&weights->named, id) &&
            vector_find(&positions, dictionary_tag(&weights->named.tags, id)) == positions.count;
    return (double)count;
}

static const void *view_ranks(void *state, Host *host, Host *scratch)
{
    RankWeights *weights = state;
    double weight = tally_value(&weights->weight, host), classes = 0;
    TruthRank *ranks = host_alloc(scratch, weights->ranks.count, sizeof *ranks);
    TruthRanks view = {ranks, 0};
    for (uint32_t id = 0; ranks && id < weights->ranks.count && keep_going(host, 16); id++) {
        Tally *held = by_tag_occupant(&weights->ranks, id);
        if (!held)
            continue;
        int64_t rank = dictionary_tag(&weights->ranks.tags, id).integer;
        double above = (double)(rank >> 32), tied = (uint32_t)rank;
        if (tied == 0 && classes == 0)
            classes = classes_in_group(weights, host);
        ranks[view.count++] =
            (TruthRank){above, tied > 0 ? tied : classes - above, tally_value(held, host) / weight};
    }
    return copy_view(scratch, &view, sizeof view);
}

static const VectorState rank_weights = {
    .parts = {PARTS_OF(RankWeights, PART(RankWeights, arrays, probabilities_length_part),
                       PART(RankWeights, weight, tally_part),
                       PART(RankWeights, ranks, tallies_by_tag_part),
                       PART(RankWeights, named, tallies_by_tag_part))},
    .update = update_ranks,
    .view = view_ranks,
};

RESPELLED_STATE(truth_ranks, RankWeights, rank_weights, false);
