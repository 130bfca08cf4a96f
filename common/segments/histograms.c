/*
 * One walk down the list of scores fills every cell's histogram. A new bin starts whenever another
 * 32nd of the weight has been passed, but never between scores that tie.
 */
#include "segments/histograms.h"

/* Each cell gets room for a bar for each of its scores, up to the number of bins. */
static bool make_room(Histograms *h, const Cells *cells, const uint32_t *group_of_cell,
                      Host *scratch)
{
    if (!(h->of_cell = host_zalloc(scratch, cells->count, sizeof *h->of_cell)))
        return false;
    for (size_t i = 0; i < cells->entry_count; i++)
        if (group_of_cell[cells->entries[i].cell] != NO_GROUP)
            h->of_cell[cells->entries[i].cell].end += cells->entries[i].score_count;
    uint32_t count = 0;
    for (struct Bars *bars = h->of_cell; bars < h->of_cell + cells->count; bars++) {
        uint32_t room = bars->end < SCORE_BINS ? bars->end : SCORE_BINS;
        *bars = (struct Bars){count, count};
        count += room;
    }
    h->bins = host_alloc(scratch, count, sizeof *h->bins);
    h->weights = host_alloc(scratch, count, sizeof *h->weights);
    return !failed(scratch);
}

/* Each label counts for half of that weight, so that a rare label is spread over many bins too. */
bool make_histograms(Histograms *h, const Cells *cells, const uint32_t *group_of_cell,
                     Host *scratch)
{
    if (!make_room(h, cells, group_of_cell, scratch))
        return false;
    double totals[2] = {0}, passed = 0;
    for (size_t i = 0; i < cells->count && keep_going(scratch, 2); i++)
        for (int label = 0; label <= 1 && group_of_cell[i] != NO_GROUP; label++)
            totals[label] += cells->samples[i].terms[label].n;
    const ScoreList *list = &cells->scores;
    ScoreWalk walk = walk_scores(list, group_of_cell, scratch);
    uint32_t bin = 0, step = 0;
    for (size_t i; next_score(&walk, &i); step = list->steps[i]) {
        if (passed >= bin + 1 && list->steps[i] != step)
            bin = passed < SCORE_BINS ? (uint32_t)passed : SCORE_BINS - 1;
        struct Bars *bars = &h->of_cell[score_cell(list, i)];
        if (bars->end == bars->start || h->bins[bars->end - 1] != bin) {
            h->bins[bars->end] = (uint8_t)bin;
            h->weights[bars->end++] = (LabelWeights){0, 0};
        }
        h->weights[bars->end - 1] += label_weights(list, i);
        passed += score_weight(list, i) / totals[score_label(list, i)] * (SCORE_BINS / 2.0);
    }
    return !failed(scratch);
}
