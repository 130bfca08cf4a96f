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

/* Each test of the search has two groups, whose sums can then stay in registers. */
bool place_two_groups(const ScoreList *scores, const uint32_t *group_of_cell, Sample *groups,
                      Sample *both_groups, Host *host)
{
    static const LabelWeights if_second[] = {{0, 0}, {1, 1}};
    const ScoreList list = *scores;
    ScoreWalk walk = walk_scores(scores, group_of_cell, host);
    Placing first = {0}, second = {0}, both = {0};
    LabelWeights tied_first = {0, 0}, tied_second = {0, 0};
    uint32_t step = 0;
    for (size_t i; next_score(&walk, &i); step = list.steps[i]) {
        if (list.steps[i] != step) {
            placing_add(&first, tied_first);
            placing_add(&second, tied_second);
            placing_add(&both, tied_first + tied_second);
            tied_first = tied_second = (LabelWeights){0, 0};
        }
        LabelWeights weights = label_weights(&list, i);
        LabelWeights of_second = weights * if_second[group_of_cell[score_cell(&list, i)]];
        tied_first += weights - of_second;
        tied_second += of_second;
    }
    placing_add(&first, tied_first);
    placing_add(&second, tied_second);
    placing_add(&both, tied_first + tied_second);
    groups[0] = placing_sample(first);
    groups[1] = placing_sample(second);
    *both_groups = placing_sample(both);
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
