/* States for rows with no label. Encoded, they are a value, a category and a binary summary. */
#include "catalogue/formulas.h"
#include "containers/by_tag.h"
#include "containers/multiset.h"
#include "math/tally.h"
#include "views/categories.h"

typedef struct {
    Provenance provenance;
    Multiset values;
} Values;

static bool update_values(void *state, Host *host, const Row *row, int sign)
{
    Values *values = state;
    provenance_note_weight(&values->provenance, row->weight, sign);
    return multiset_add(&values->values, host, row->value, sign * row->weight);
}

const StateType values_state = {
    .parts = {PARTS_OF(Values, PART(Values, provenance, provenance_part),
                       PART(Values, values, multiset_part))},
    .grows = true,
    .update = update_values,
    .skip = count_skipped,
    .summary = SUMMARY_VALUE,
};

typedef struct {
    Provenance provenance;
    ByTag weights; /* a Tally for each category */
} CategoryWeights;

static bool update_categories(void *state, Host *host, const Row *row, int sign)
{
    CategoryWeights *categories = state;
    provenance_note_weight(&categories->provenance, row->weight, sign);
    return by_tag_tally(&categories->weights, host, &row->group, row->weight, sign);
}

static void encode_category_list(void *part, Host *host, Writer *out)
{
    const ByTag *weights = part;
    uint32_t *order = dictionary_order(&weights->tags, out->host);
    double total = 0;
    for (size_t i = 0; order && i < weights->count && keep_going(host, 32); i++) {
        Tally *tally = by_tag_occupant(weights, order[i]);
        double weight = tally ? tally_value(tally, host) : 0;
        if (weight > 0)
            put_category(out, dictionary_tag(&weights->tags, order[i]), weight);
        total += weight;
    }
    end_categories(out);
    check_total_weight(total, out->host);
    host_free(out->host, order);
}

static bool merge_category_list(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    Categories list;
    if (!open_categories(in, host, &list))
        return false;
    while (next_category(&list, host))
        if (!by_tag_tally(part, host, &list.name, list.weight, sign))
            return false;
    return !failed(host);
}

static const PartType category_list_part = {sizeof(ByTag), .encode = encode_category_list,
                                            .merge = merge_category_list,
                                            .release = by_tag_release};

const StateType categories_state = {
    .parts = {PARTS_OF(CategoryWeights, PART(CategoryWeights, provenance, provenance_part),
                       PART(CategoryWeights, weights, category_list_part))},
    .grows = true,
    .update = update_categories,
    .skip = count_skipped,
    .summary = SUMMARY_CATEGORY,
};

typedef struct {
    Provenance provenance;
    Multiset positives, negatives;
} ExpectedScores;

static bool add_unless_weightless(Multiset *set, Host *host, double score, double weight)
{
    return weight == 0 || multiset_add(set, host, score, weight);
}

static bool update_expected(void *state, Host *host, const Row *row, int sign)
{
    ExpectedScores *scores = state;
    double weight = sign * row->weight;
    return add_unless_weightless(&scores->positives, host, row->score, weight * row->chance) &&
           add_unless_weightless(&scores->negatives, host, row->score, weight * (1 - row->chance));
}

/* An estimate is no sample, even where every probability is 0 or 1: it must give no interval. */
static void encode_expected(void *state, Host *host, Writer *out)
{
    ExpectedScores *scores = state;
    provenance_encode((Provenance){scores->provenance.skipped, .weighted = 1}, out);
    if (part_encode(&multiset_part, &scores->positives, host, out))
        part_encode(&multiset_part, &scores->negatives, host, out);
}

const StateType expected_scores_state = {
    .parts = {PARTS_OF(ExpectedScores, PART(ExpectedScores, provenance, provenance_part),
                       PART(ExpectedScores, positives, multiset_part),
                       PART(ExpectedScores, negatives, multiset_part)),
              .encode = encode_expected},
    .grows = true,
    .update = update_expected,
    .skip = count_skipped,
};
