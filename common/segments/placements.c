/*
 * A row's placement is the share of its pairs with the other label that are in the right order. It
 * follows from the other label's weight above the row, with ties counting half. The placements of
 * either label average to the AUC, and their variances give DeLong's.
 *
 * The search walks the list for each of its tests, so a step has no division: it keeps plain sums
 * of squares, and not Welford's running means.
 */
#include "segments/placements.h"

/* A spread below this part of the sum of squares that it came from is only rounding. */
#define ROUNDING 1e-12

Sample placing_sample(Placing p)
{
    double pairs = p.weights[NEGATIVES] * p.weights[POSITIVES];
    double auc = clamp(ratio(p.sums[NEGATIVES], pairs), 0, 1);
    Sample sample = {.rows = p.weights[NEGATIVES] + p.weights[POSITIVES]};
    for (int label = 0; label <= 1; label++) {
        double spread = p.squares[label] - p.sums[label] * (p.sums[label] / p.weights[label]);
        sample.terms[label] = moments_of(auc, p.weights[label]);
        if (spread > ROUNDING * p.squares[label])
            sample.terms[label].squares = spread / (p.weights[!label] * p.weights[!label]);
    }
    return sample;
}

/* Of two groups, and of both as one. */
typedef struct {
    Placing first, second, both;
    LabelWeights tied_first, tied_second; /* at the score in hand */
    uint32_t step;
} TwoPlacings;

static inline void place_ties(TwoPlacings *p)
{
    placing_add(&p->first, p->tied_first);
    placing_add(&p->second, p->tied_second);
    placing_add(&p->both, p->tied_first + p->tied_second);
    p->tied_first = p->tied_second = (LabelWeights){0, 0};
}

/*
 * Takes in the marked scores of some blocks of 64. Every test of the search comes here. It calls no
 * function, not even to look for a cancel, since that would move the sums out of their registers.
 */
static NEVER_INLINE void place_blocks(TwoPlacings *placings, const ScoreList *list,
                                      const uint32_t *group_of_cell, size_t block, size_t end)
{
    static const LabelWeights if_second[] = {{0, 0}, {1, 1}};
    TwoPlacings p = *placings;
    for (; block < end; block++) {
        for (uint64_t marks = list->marks[block]; marks != 0; marks &= marks - 1) {
            size_t i = 64 * block + (size_t)__builtin_ctzll(marks);
            if (list->steps[i] != p.step)
                place_ties(&p);
            p.step = list->steps[i];
            LabelWeights weights = label_weights(list, i);
            LabelWeights of_second = weights * if_second[group_of_cell[score_cell(list, i)]];
            p.tied_first += weights - of_second;
            p.tied_second += of_second;
        }
    }
    *placings = p;
}

bool place_two_groups(const ScoreList *scores, const uint32_t *group_of_cell, Sample *groups,
                      Sample *both_groups, Host *host)
{
    enum { BLOCKS_AT_ONCE = 256 };
    TwoPlacings p = {0};
    size_t blocks = mark_scores(scores, group_of_cell, host) ? (scores->count + 63) / 64 : 0;
    for (size_t block = 0, end; block < blocks && keep_going(host, 64 * BLOCKS_AT_ONCE);
         block = end) {
        end = blocks - block < BLOCKS_AT_ONCE ? blocks : block + BLOCKS_AT_ONCE;
        place_blocks(&p, scores, group_of_cell, block, end);
    }
    place_ties(&p);
    groups[0] = placing_sample(p.first);
    groups[1] = placing_sample(p.second);
    *both_groups = placing_sample(p.both);
    return !failed(host);
}

bool place_groups(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                  Sample *groups, Host *host)
{
    struct Group {
        Placing placing;
        LabelWeights tied; /* which wait until a lower score shows that no more tie with them */
        uint32_t step;
    } *each = host_zalloc(host, group_count, sizeof *each);
    ScoreWalk walk = walk_scores(list, group_of_cell, host);
    for (size_t i; each && next_score(&walk, &i);) {
        struct Group *group = &each[group_of_cell[score_cell(list, i)]];
        if (list->steps[i] != group->step) {
            placing_add(&group->placing, group->tied);
            group->tied = (LabelWeights){0, 0};
            group->step = list->steps[i];
        }
        group->tied += label_weights(list, i);
    }
    for (size_t i = 0; each && i < group_count && keep_going(host, 16); i++) {
        placing_add(&each[i].placing, each[i].tied);
        groups[i] = placing_sample(each[i].placing);
    }
    host_free(host, each);
    return !failed(host);
}

/* Ties count half, so a run of equal scores is added once before it is placed, and once after. */
static void pass_half(const ScoreList *list, const uint32_t *group_of_cell, size_t start,
                      size_t end, LabelWeights *above)
{
    for (size_t i = start; i < end; i++) {
        uint32_t group = group_of_cell[score_cell(list, i)];
        if (group != NO_GROUP)
            above[group] += label_weights(list, i) * 0.5;
    }
}

bool add_placements(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                    const Sample *groups, const uint32_t *slot_of_score, double *sums, Host *host)
{
    enum { AHEAD = 32 }; /* the slots are in no order, so each is fetched this many scores early */
    LabelWeights *above = host_zalloc(host, group_count, sizeof *above);
    ScoreWalk walk = walk_scores(list, group_of_cell, host);
    size_t start = 0, end = 0; /* the run of equal scores in hand */
    for (size_t i; above && next_score(&walk, &i);) {
        if (i >= end) {
            pass_half(list, group_of_cell, start, end, above);
            for (start = end = i; end < list->count && list->steps[end] == list->steps[i];)
                end++;
            pass_half(list, group_of_cell, start, end, above);
        }
        if (i + AHEAD < list->count)
            __builtin_prefetch(&sums[slot_of_score[i + AHEAD]], 1);
        uint32_t group = group_of_cell[score_cell(list, i)];
        int label = score_label(list, i);
        /* A negative is in order with the positives above it, and a positive with the others. */
        double share = above[group][!label] / groups[group].terms[!label].n;
        sums[slot_of_score[i]] += score_weight(list, i) * fabs(label - share);
    }
    host_free(host, above);
    return !failed(host);
}
