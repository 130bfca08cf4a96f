/* Sets of classes: the hits and both kinds of mistake for each class, and the rates of each row. */
#include "catalogue/formulas.h"
#include "containers/by_tag.h"
#include "input/read.h"
#include "math/tally.h"
#include "views/set_overlap.h"

typedef enum { IN_BOTH_SETS, ONLY_PREDICTED, ONLY_TRUE, MEMBERSHIP_COUNT } Membership;

/* Rows of [1, 0] and [0, 1] are one-hot. As sets they are all alike, and would all be right. */
typedef enum { ZERO_THEN_ONE, ONE_THEN_ZERO, OTHER_SET, SHAPE_COUNT } SetShape;

typedef struct {
    ByTag classes; /* for each, a Tally for each Membership */
    Tally weight;
    ExactSum row_rates[SET_RATE_COUNT];
    int64_t shapes[SHAPE_COUNT]; /* how many sets have each, on either side */
} ClassSets;

static const PartType memberships_part = {ARRAY_OF(Tally, MEMBERSHIP_COUNT, tally_part)};
static const PartType memberships_by_class_part = {BY_TAG_OF(memberships_part)};

static bool count_class(ByTag *classes, Host *host, const Tag *name, Membership membership,
                        double weight, int sign)
{
    uint32_t id = by_tag_id(classes, &memberships_part, host, name);
    return id != NOT_FOUND &&
           tally_add((Tally *)by_tag_item(classes, id) + membership, host, weight, sign) &&
           by_tag_count_row(classes, host, id, sign) && keep_going(host, 8);
}

static bool count_rates(ClassSets *sets, Host *host, ClassTotals row, double weight, int sign)
{
    for (SetRate rate = 0; rate < SET_RATE_COUNT; rate++)
        if (!exact_sum_add_weighted(&sets->row_rates[rate], host, sign * weight,
                                    scaled(set_rate(rate, &row))))
            return false;
    return tally_add(&sets->weight, host, weight, sign);
}

static SetShape shape_of(const TagSet *set)
{
    if (set->count != 2 || spelling_of(set->tags[0]) != SPELLED_0_OR_1 ||
        spelling_of(set->tags[1]) != SPELLED_0_OR_1)
        return OTHER_SET;
    return set->was_in_order ? ZERO_THEN_ONE : ONE_THEN_ZERO;
}

/* Both sets are in class order, so they are walked side by side. */
static bool update_sets(void *state, Host *host, const Row *row, int sign)
{
    ClassSets *sets = state;
    const TagSet *truth = &row->true_set, *predicted = &row->predicted_set;
    sets->shapes[shape_of(truth)] += sign;
    sets->shapes[shape_of(predicted)] += sign;
    double counts[MEMBERSHIP_COUNT] = {0};
    for (size_t t = 0, p = 0; t < truth->count || p < predicted->count;) {
        int order = t == truth->count       ? 1
                    : p == predicted->count ? -1
                                            : tag_compare(truth->tags[t], predicted->tags[p]);
        Membership membership = order == 0 ? IN_BOTH_SETS : order < 0 ? ONLY_TRUE : ONLY_PREDICTED;
        const Tag *name = order <= 0 ? &truth->tags[t] : &predicted->tags[p];
        if (!count_class(&sets->classes, host, name, membership, row->weight, sign))
            return false;
        counts[membership]++;
        t += order <= 0;
        p += order >= 0;
    }
    return count_rates(sets, host,
                       overlap_of(counts[IN_BOTH_SETS], counts[ONLY_PREDICTED], counts[ONLY_TRUE]),
                       row->weight, sign);
}

static bool is_one_hot(ClassSets *sets, Host *host)
{
    return sets->shapes[OTHER_SET] == 0 && sets->shapes[ZERO_THEN_ONE] > 0 &&
           sets->shapes[ONE_THEN_ZERO] > 0 && shows_a_pattern(tally_value(&sets->weight, host));
}

static const void *view_sets(void *state, Host *host, Host *scratch)
{
    ClassSets *sets = state;
    if (is_one_hot(sets, host)) {
        fail(scratch, "truth and predicted must be sets of classes, got indicator rows: each is "
                      "[0, 1] or [1, 0]");
        hint(scratch, HINT_AT_INDICATORS);
        return NULL;
    }
    ClassTotals *totals = host_alloc(scratch, sets->classes.count, sizeof *totals);
    if (!totals)
        return NULL;
    SetOverlap view = {.totals = totals};
    for (size_t id = 0; id < sets->classes.count && keep_going(scratch, 8); id++) {
        Tally *weights = by_tag_occupant(&sets->classes, id);
        if (weights)
            totals[view.class_count++] = overlap_of(tally_value(&weights[IN_BOTH_SETS], host),
                                                    tally_value(&weights[ONLY_PREDICTED], host),
                                                    tally_value(&weights[ONLY_TRUE], host));
    }
    for (SetRate rate = 0; rate < SET_RATE_COUNT; rate++)
        view.row_means[rate] =
            exact_sum_over(&sets->row_rates[rate], tally_value(&sets->weight, host));
    return copy_view(scratch, &view, sizeof view);
}

const StateType class_sets_state = {
    .parts = {PARTS_OF(ClassSets, PART(ClassSets, classes, memberships_by_class_part),
                       PART(ClassSets, weight, tally_part),
                       PART(ClassSets, row_rates, exact_sum_part),
                       PART(ClassSets, shapes, counter_part))},
    .grows = true,
    .update = update_sets,
    .view = view_sets,
};
