/*
 * The cells of each kind of summary, for the bootstrap of its clusters.
 *
 * A cell is one of the additive numbers that a summary is made of, such as the weight of one pair
 * of classes. Each kind has a CellType, which reads what every cluster contributes to each cell,
 * and makes a view from the cells' totals in a replicate. clusters.h explains how those totals are
 * drawn.
 */
#include <stdlib.h>

#include "catalogue/formulas.h"
#include "math/exact_sum.h"
#include "summaries/clusters.h"
#include "summaries/pooled_curve.h"
#include "views/class_table.h"
#include "views/errors.h"

/* A binary summary has the cells of its pooled curve: first the positives', then the negatives'. */

typedef struct {
    ScoreCells positives,
        negatives; /* each score of each segment, with its contribution's number */
    PooledCurve pooled;
    KeyedItem *drawn;
} Scores;

static bool read_label(DrawnClusters *clusters, const SortedValues *values, ScoreCells *scores)
{
    Host *host = clusters->host;
    Scan scan;
    scan_start(&scan, host, values);
    for (double score, weight; scan_next(&scan, &score, &weight);) {
        KeyedItem *items =
            host_reserve(host, scores->items, &scores->capacity, scores->count + 1, sizeof *items);
        if (!items)
            return false;
        scores->items = items;
        items[scores->count++] =
            (KeyedItem){.key = key_of(score), .payload = clusters->contribution_count};
        if (!contribute(clusters, 0, weight))
            return false;
    }
    return !failed(host);
}

static bool read_scores(DrawnClusters *clusters, const Source *segment, Reader contents,
                        Host *scratch)
{
    Scores *scores = clusters->cells;
    Curve curve = *(const Curve *)segment->view;
    if (find_argument(clusters->metric, FIELD_threshold)) {
        PooledCurve sides;
        if (!pool_at_threshold(&curve, clusters->parameters->threshold, scratch, &sides))
            return false;
        curve = curve_of_cells(&sides);
    }
    return read_label(clusters, &curve.positives, &scores->positives) &&
           read_label(clusters, &curve.negatives, &scores->negatives);
}

/* Copies a label's contributions in the order of its cells, so that a pass jumps nowhere. */
static bool arrange_label(DrawnClusters *clusters, ScoreCells *scores, const ScoreCells *cells,
                          Contribution *arranged)
{
    Host *host = clusters->host;
    if (!sort_items(host, scores->items, scores->count))
        return false;
    for (size_t i = 0, cell = 0; i < scores->count && keep_going(host, 16); i++) {
        while (cell + 1 < cells->count && cells->items[cell + 1].key <= scores->items[i].key)
            cell++;
        arranged[i] = clusters->contributions[scores->items[i].payload];
        arranged[i].cell = (uint32_t)(clusters->cell_count + cell);
    }
    clusters->cell_count += cells->count;
    host_free(host, scores->items);
    return !failed(host);
}

static bool arrange_scores(DrawnClusters *clusters)
{
    Scores *scores = clusters->cells;
    PooledCurve *pooled = &scores->pooled;
    Host *host = clusters->host;
    Contribution *arranged = host_alloc(host, clusters->contribution_count, sizeof *arranged);
    if (!arranged ||
        !pool_curve(clusters->source.view, clusters->metric, clusters->parameters, ANY_SCORES,
                    pooled) ||
        !arrange_label(clusters, &scores->positives, &pooled->positives, arranged) ||
        !arrange_label(clusters, &scores->negatives, &pooled->negatives,
                       arranged + scores->positives.count))
        return false;
    host_free(host, clusters->contributions);
    clusters->contributions = arranged;
    scores->drawn = host_alloc(host, clusters->cell_count, sizeof *scores->drawn);
    return scores->drawn != NULL;
}

static ScoreCells draw_label(const ScoreCells *cells, const Compensated *totals, KeyedItem *drawn)
{
    KeyedItem *next = drawn;
    for (size_t i = 0, count = cells->count; i < count; i++) {
        double weight = compensated_value(totals[i]);
        *next = (KeyedItem){.key = cells->items[i].key, .weight = weight};
        next += weight > 0; /* a branch here could not be predicted */
    }
    return (ScoreCells){drawn, .count = (size_t)(next - drawn)};
}

static const void *view_scores(const DrawnClusters *clusters, Host *scratch)
{
    const Scores *scores = clusters->cells;
    size_t split = scores->pooled.positives.count;
    Curve curve = curve_of_cells(&(PooledCurve){
        draw_label(&scores->pooled.positives, clusters->totals, scores->drawn),
        draw_label(&scores->pooled.negatives, clusters->totals + split, scores->drawn + split)});
    return keep_going(scratch, clusters->cell_count) ? copy_view(scratch, &curve, sizeof curve)
                                                     : NULL;
}

static double weight_of_scores(const void *view)
{
    return curve_positives(view) + curve_negatives(view);
}

const CellType score_cells = {sizeof(Scores), read_scores, arrange_scores, view_scores,
                              weight_of_scores};

/* A class summary has the cells of its confusion matrix. */

static int compare_classes(const void *a, const void *b)
{
    return tag_compare(*(const Tag *)a, *(const Tag *)b);
}

static int compare_cells(const void *first, const void *second)
{
    const ClassCell *a = first, *b = second;
    return a->truth != b->truth ? (a->truth > b->truth) - (a->truth < b->truth)
                                : (a->predicted > b->predicted) - (a->predicted < b->predicted);
}

/* The whole has every class and every cell that a segment has. */
static uint32_t position_in(const ClassTable *whole, const Tag *name)
{
    const Tag *found =
        bsearch(name, whole->classes, whole->class_count, sizeof *name, compare_classes);
    return (uint32_t)(found - whole->classes);
}

static bool read_classes(DrawnClusters *clusters, const Source *segment, Reader contents,
                         Host *scratch)
{
    const ClassTable *whole = clusters->source.view, *own = segment->view;
    clusters->cell_count = whole->cell_count;
    for (size_t i = 0; i < own->cell_count && keep_going(scratch, 64); i++) {
        ClassCell cell = {position_in(whole, &own->classes[own->cells[i].truth]),
                          position_in(whole, &own->classes[own->cells[i].predicted]),
                          own->cells[i].weight};
        const ClassCell *found =
            bsearch(&cell, whole->cells, whole->cell_count, sizeof cell, compare_cells);
        if (!contribute(clusters, (size_t)(found - whole->cells), cell.weight))
            break;
    }
    return !failed(scratch);
}

static const void *view_classes(const DrawnClusters *clusters, Host *scratch)
{
    double *weights = host_alloc(scratch, clusters->cell_count, sizeof *weights);
    if (!weights)
        return NULL;
    for (size_t i = 0; i < clusters->cell_count; i++)
        weights[i] = compensated_value(clusters->totals[i]);
    return class_table_reweighted(clusters->source.view, weights, scratch);
}

static double weight_of_classes(const void *view)
{
    return ((const ClassTable *)view)->n;
}

const CellType class_cells = {
    .read = read_classes, .view = view_classes, .weight = weight_of_classes};

/*
 * A regression summary has a cell for each limb of each exact sum that the metric reads. Limbs are
 * whole numbers, which add with no rounding, so a replicate's variance is as exact as the
 * aggregate's.
 */

enum { LIMB_BITS = 32, LIMBS = 2 * EXACT_BIAS / LIMB_BITS };

typedef struct {
    uint16_t cell_at[TERM_COUNT][LIMBS]; /* plus one; 0 until a segment has that limb */
    struct {
        int16_t term, exponent;
    } places[TERM_COUNT * LIMBS];
} Sums;

static bool read_sum(DrawnClusters *clusters, Term term, ExactSum *sum)
{
    Sums *sums = clusters->cells;
    for (int i = 0; i < sum->count; i++) {
        int64_t limb = exact_sum_limbs(sum)[i];
        uint16_t *cell = &sums->cell_at[term][sum->first + i];
        if (limb != 0 && *cell == 0) {
            sums->places[clusters->cell_count].term = (int16_t)term;
            sums->places[clusters->cell_count].exponent =
                (int16_t)((sum->first + i) * LIMB_BITS - EXACT_BIAS);
            *cell = (uint16_t)++clusters->cell_count;
        }
        if (limb != 0 && !contribute(clusters, *cell - 1U, (double)limb))
            return false;
    }
    return true;
}

static bool read_sums(DrawnClusters *clusters, const Source *segment, Reader contents,
                      Host *scratch)
{
    /* The view's sums are rounded, so they are read again. The weight shows that there are rows. */
    unsigned wanted = clusters->metric->state->terms | 1U << TERM_WEIGHT;
    provenance_decode(&contents);
    for (Term term = 0; wanted >> term != 0; term++) {
        ExactSum sum = {0};
        if (!part_merge(&exact_sum_part, &sum, scratch, &contents, 1) ||
            (wanted >> term & 1 && !read_sum(clusters, term, &sum)))
            return false;
    }
    return true;
}

static const void *view_sums(const DrawnClusters *clusters, Host *scratch)
{
    const Sums *sums = clusters->cells;
    ExactSum terms[TERM_COUNT] = {0};
    for (size_t i = 0; i < clusters->cell_count; i++) {
        ExactSum *sum = &terms[sums->places[i].term];
        Compensated total = clusters->totals[i];
        int exponent = sums->places[i].exponent;
        if (!exact_sum_add_weighted(sum, scratch, 1, (Scaled){total.high, exponent}) ||
            !exact_sum_add_weighted(sum, scratch, 1, (Scaled){total.low, exponent}))
            return NULL;
    }
    const Errors *view = all_terms_state.view(terms, scratch, scratch);
    if (!view)
        return NULL;
    Errors errors = *view;
    errors.largest = NAN;                                /* no sum, and so never resampled */
    errors.lowest_actual = errors.lowest_forecast = NAN; /* the whole has passed that check */
    return copy_view(scratch, &errors, sizeof errors);
}

static double weight_of_errors(const void *view)
{
    return total_weight_of(view);
}

const CellType error_cells = {sizeof(Sums), .read = read_sums, .view = view_sums,
                              .weight = weight_of_errors};
