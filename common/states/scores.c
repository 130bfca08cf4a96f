/* The scores of each label. Encoded, this state is the contents of a binary summary. */
#include "base/multiset.h"
#include "formulas.h"
#include "states/curve.h"

typedef struct {
    Multiset by_label[2];
    Provenance provenance;
} Scores;

static bool update_scores(void *state, Host *host, const Args *row, int sign)
{
    Scores *scores = state;
    provenance_note_weight(&scores->provenance, row->weight, sign);
    /* A branch, not an index: the host's next loads need not wait to learn where this stores. */
    double weight = sign * row->weight;
    if (row->label == 0)
        return multiset_add(&scores->by_label[0], host, row->score, weight);
    return multiset_add(&scores->by_label[1], host, row->score, weight);
}

static void prefetch_scores(const void *state)
{
    const Multiset *sets = ((const Scores *)state)->by_label;
    multiset_prefetch(&sets[sets[1].count > sets[0].count]);
}

static bool skip_score(void *state, Host *host, const Args *row, int sign)
{
    ((Scores *)state)->provenance.skipped += sign;
    return true;
}

static const void *view_scores(void *state, Host *host, const Args *parameters)
{
    Scores *scores = state;
    Curve *curve = host_alloc(parameters->scratch, 1, sizeof *curve);
    bool ok = curve && multiset_view(&scores->by_label[1], host, &curve->positives) &&
              multiset_view(&scores->by_label[0], host, &curve->negatives);
    return ok ? curve : NULL;
}

static bool encode_scores(void *state, Host *host, Writer *out)
{
    Scores *scores = state;
    provenance_encode(scores->provenance, out);
    return multiset_encode(&scores->by_label[1], host, out) &&
           multiset_encode(&scores->by_label[0], host, out);
}

static bool merge_scores(void *state, Host *host, Reader *in, int sign)
{
    Scores *scores = state;
    return provenance_merge(&scores->provenance, host, in, sign) &&
           multiset_merge(&scores->by_label[1], host, in, sign) &&
           multiset_merge(&scores->by_label[0], host, in, sign);
}

static void release_scores(void *state, Host *host)
{
    Scores *scores = state;
    multiset_release(&scores->by_label[0], host);
    multiset_release(&scores->by_label[1], host);
}

const StateType scores_state = {
    .size = sizeof(Scores),
    .grows = true,
    .update = update_scores,
    .skip = skip_score,
    .prefetch = prefetch_scores,
    .encode = encode_scores,
    .merge = merge_scores,
    .view = view_scores,
    .release = release_scores,
    .summary = SUMMARY_BINARY,
};
