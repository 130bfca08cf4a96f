/*
 * A row's placement is the share of its pairs with the other label that are in the right order. It
 * follows from the other label's weight above the row, with ties counting half.
 *
 * For the rest of a cell that weight is a - b, where a is that of all the cells and b the cell's
 * own. b changes only at the cell's own scores, so running sums of a give the sums of b, a b and
 * b^2 over all rows in a time set by the cell's size. The cell's own rows are then taken out.
 */
#include "segments/placements.h"

bool score_list_add(ScoreList *list, Host *host, double score, ListedScore listed)
{
    uint64_t payload = listed.cell << 1 | (uint32_t)listed.label;
    if (listed.weight != 1) {
        double *weights = host_reserve(host, list->weights, &list->weight_capacity,
                                       list->weight_count + 1, sizeof *weights);
        if (!weights)
            return false;
        list->weights = weights;
        weights[list->weight_count++] = listed.weight;
        payload |= (uint64_t)list->weight_count << 32;
    }
    KeyedItem *items =
        host_reserve(host, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    list->items = items;
    items[list->count++] = (KeyedItem){.key = key_of(score), .payload = payload};
    return true;
}

/* `squares` are in weights of the other label, not yet in shares of it. */
static Sample auc_sample(double won, const double weights[2], const double squares[2])
{
    double auc = clamp(ratio(won, weights[NEGATIVES] * weights[POSITIVES]), 0, 1);
    Sample sample = {.rows = weights[NEGATIVES] + weights[POSITIVES]};
    for (int label = 0; label <= 1; label++) {
        sample.terms[label] = moments_of(auc, weights[label]);
        sample.terms[label].squares = squares[label] / (weights[!label] * weights[!label]);
    }
    return sample;
}

Sample placing_sample(const Placing *p)
{
    return auc_sample(p->won, (double[]){p->labels[0].n, p->labels[1].n},
                      (double[]){p->labels[0].squares, p->labels[1].squares});
}

static size_t end_of_tie(const ScoreList *list, size_t start)
{
    size_t end = start + 1;
    while (end < list->count && list->items[end].key == list->items[start].key)
        end++;
    return end;
}

bool place_groups(const ScoreList *list, const uint32_t *group_of_cell, size_t group_count,
                  Sample *groups, Sample *all, Host *host)
{
    struct Group {
        double tied[2]; /* at the score in hand */
        Placing placing;
    } *each = host_zalloc(host, group_count, sizeof *each);
    if (!each)
        return false;
    Placing together = {0};
    for (size_t start = 0, end; start < list->count && !failed(host); start = end) {
        end = end_of_tie(list, start);
        double tied[2] = {0};
        for (size_t i = start; i < end && keep_going(host, 8); i++) {
            ListedScore score = listed_score(list, i);
            if (group_of_cell[score.cell] != NO_GROUP) {
                each[group_of_cell[score.cell]].tied[score.label] += score.weight;
                tied[score.label] += score.weight;
            }
        }
        if (tied[NEGATIVES] + tied[POSITIVES] == 0)
            continue;
        placing_add(&together, tied[NEGATIVES], tied[POSITIVES]);
        for (size_t i = start; i < end && keep_going(host, 8); i++) {
            uint32_t number = group_of_cell[listed_score(list, i).cell];
            if (number == NO_GROUP)
                continue;
            struct Group *group = &each[number];
            placing_add(&group->placing, group->tied[NEGATIVES], group->tied[POSITIVES]);
            group->tied[NEGATIVES] = group->tied[POSITIVES] = 0;
        }
    }
    for (size_t i = 0; i < group_count && keep_going(host, 16); i++)
        groups[i] = placing_sample(&each[i].placing);
    *all = placing_sample(&together);
    host_free(host, each);
    return !failed(host);
}

/* Of the rows of one label above some score: their weight, and their sum of a. */
typedef struct {
    double weight, sum;
} Passed;

/* For one cell and one label: what the rest's sums of a - b and (a - b)^2 differ by from a's. */
typedef struct {
    double b;
    Passed settled; /* the rows that are in the two sums so far */
    double sum, squares;
} Correction;

/* Takes in the rows down to `passed`, for all of which the cell's weight above is b. */
static void settle(Correction *correction, Passed passed, double b)
{
    double weight = passed.weight - correction->settled.weight;
    correction->sum -= b * weight;
    correction->squares += b * (b * weight - 2 * (passed.sum - correction->settled.sum));
    correction->settled = passed;
}

typedef struct {
    double tied[2];
    Correction labels[2];
} Rest;

typedef struct {
    Passed before, after; /* the score in hand */
    double a;             /* at that score */
    Compensated squares;
} Sweep;

static void correct_for_tie(Rest *rest, const Sweep sweeps[2])
{
    for (int label = 0; label <= 1; label++) {
        Correction *correction = &rest->labels[label];
        double b = correction->b + rest->tied[!label] / 2, own = sweeps[label].a - b;
        if (rest->tied[!label] > 0) {
            settle(correction, sweeps[label].before, correction->b);
            settle(correction, sweeps[label].after, b);
            correction->b += rest->tied[!label];
        }
        correction->sum -= rest->tied[label] * own;
        correction->squares -= rest->tied[label] * own * own;
    }
    rest->tied[NEGATIVES] = rest->tied[POSITIVES] = 0;
}

static Sample rest_sample(Rest *rest, const Sweep sweeps[2], const Sample *cell, const Sample *all)
{
    double weights[2], sums[2], squares[2];
    for (int label = 0; label <= 1; label++) {
        Correction *correction = &rest->labels[label];
        settle(correction, sweeps[label].after, correction->b);
        weights[label] = all->terms[label].n - cell->terms[label].n;
        sums[label] = sweeps[label].after.sum + correction->sum;
        double spread = compensated_value(sweeps[label].squares) + correction->squares -
                        sums[label] * (sums[label] / weights[label]);
        /* Placements that are all equal stay so without a cell, whatever rounding says. */
        squares[label] = all->terms[label].squares > 0 && spread > 0 ? spread : 0;
    }
    return auc_sample(sums[NEGATIVES], weights, squares);
}

bool place_rests(const ScoreList *list, const Sample *cells, size_t cell_count, const Sample *all,
                 Sample *rests, Host *host)
{
    Rest *each = host_zalloc(host, cell_count, sizeof *each);
    if (!each)
        return false;
    Sweep sweeps[2] = {0};
    for (size_t start = 0, end; start < list->count && !failed(host); start = end) {
        end = end_of_tie(list, start);
        double tied[2] = {0};
        for (size_t i = start; i < end && keep_going(host, 8); i++) {
            ListedScore score = listed_score(list, i);
            each[score.cell].tied[score.label] += score.weight;
            tied[score.label] += score.weight;
        }
        for (int label = 0; label <= 1; label++)
            sweeps[label].before = sweeps[label].after;
        for (int label = 0; label <= 1; label++) {
            Sweep *sweep = &sweeps[label];
            sweep->a = sweeps[!label].before.weight + tied[!label] / 2;
            sweep->after.weight += tied[label];
            sweep->after.sum += tied[label] * sweep->a;
            compensated_add(&sweep->squares, tied[label] * sweep->a * sweep->a);
        }
        for (size_t i = start; i < end && keep_going(host, 8); i++)
            correct_for_tie(&each[listed_score(list, i).cell], sweeps);
    }
    for (size_t i = 0; i < cell_count && keep_going(host, 16); i++)
        rests[i] = rest_sample(&each[i], sweeps, &cells[i], all);
    host_free(host, each);
    return !failed(host);
}
