/* The scores of each label, which encoded are a binary summary; and scores with no label. */
#include "states/scores.h"

#include "catalogue/formulas.h"
#include "containers/frame_index.h"
#include "views/curve.h"

typedef struct {
    Provenance provenance;
    Multiset by_label[2];
    FrameIndex *index;
} Scores;

static bool update_scores(void *state, Host *host, const Row *row, int sign)
{
    Scores *scores = state;
    provenance_note_weight(&scores->provenance, row->weight, sign);
    /* Indexing by the label measures slower: the processor can guess a branch, but not an address.
     */
    double weight = sign * row->weight;
    if (row->label == 0)
        return multiset_add(&scores->by_label[0], host, row->score, weight);
    return multiset_add(&scores->by_label[1], host, row->score, weight);
}

bool scores_add_all(void *state, Host *host, int label, const KeyedItem *items, size_t count)
{
    Scores *scores = state;
    for (size_t i = 0; i < count; i++)
        provenance_note_weight(&scores->provenance, items[i].weight, 1);
    return multiset_add_all(&scores->by_label[label], host, items, count);
}

static void prefetch_scores(const void *state)
{
    const Multiset *sets = ((const Scores *)state)->by_label;
    multiset_prefetch(&sets[sets[1].count > sets[0].count]);
}

static const void *view_scores(void *state, Host *host, Host *scratch)
{
    Scores *scores = state;
    Curve *curve = host_alloc(scratch, 1, sizeof *curve);
    bool ok = curve && multiset_view(&scores->by_label[1], host, &curve->positives) &&
              multiset_view(&scores->by_label[0], host, &curve->negatives);
    return ok ? curve : NULL;
}

static const void *view_scores_again(void *state, Host *host, Host *scratch)
{
    Scores *scores = state;
    SortedValues by_label[2];
    if (!view_frame(&scores->index, scores->by_label, 2, host, by_label))
        return NULL;
    Curve curve = {.positives = by_label[1], .negatives = by_label[0]};
    return copy_view(scratch, &curve, sizeof curve);
}

static bool settle_scores(void *state, Host *host)
{
    Scores *scores = state;
    return dissolve_index(&scores->index, scores->by_label, host);
}

const StateType scores_state = {
    .parts = {PARTS_OF(Scores, PART(Scores, provenance, provenance_part),
                       PART(Scores, by_label[1], multiset_part),
                       PART(Scores, by_label[0], multiset_part),
                       PART(Scores, index, frame_index_part)),
              .settle = settle_scores},
    .grows = true,
    .update = update_scores,
    .skip = count_skipped,
    .prefetch = prefetch_scores,
    .view = view_scores,
    .view_again = view_scores_again,
    .summary = SUMMARY_BINARY,
};

/* They count as negatives, so a formula that only counts alerts reads a binary summary alike. */
static bool update_unlabelled(void *state, Host *host, const Row *row, int sign)
{
    return multiset_add(&((Scores *)state)->by_label[0], host, row->score, sign * row->weight);
}

static const void *same_curve(const void *summary_view, const Args *parameters)
{
    return summary_view;
}

const StateType unlabelled_scores_state = {
    .parts = {ARRAY_OF(Scores, 1, scores_state.parts)},
    .grows = true,
    .update = update_unlabelled,
    .view = view_scores,
    .view_again = view_scores_again,
    .summary = SUMMARY_BINARY,
    .derive_view = same_curve,
};
