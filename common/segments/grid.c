#include "segments/grid.h"

static uint32_t precedence(const Feature *feature)
{
    return feature->bin_count > 0 ? 0 : feature_width(feature);
}

static void choose_axes(Grid *grid, const Features *features)
{
    for (int f = 0; f < features->count; f++) {
        const Feature *feature = &features->items[f];
        if (feature->common_count == 0 || feature_width(feature) < 2)
            continue;
        int at = grid->axis_count++;
        for (; at > 0 && precedence(&features->items[grid->features[at - 1]]) < precedence(feature);
             at--)
            grid->features[at] = grid->features[at - 1];
        grid->features[at] = f;
    }
    for (int axis = 0; axis < grid->axis_count; axis++)
        grid->widths[axis] = feature_width(&features->items[grid->features[axis]]);
}

/* Around it, squares keep the digits of a variance. A share's sums are better left whole. */
static double centre_of(const Cells *cells, const bool *found)
{
    double sum = 0, n = 0;
    for (size_t i = 0; i < cells->count && keep_going(cells->host, 2); i++) {
        sum += found[i] ? 0 : compensated_value(cells->samples[i].terms[0].sum);
        n += found[i] ? 0 : cells->samples[i].terms[0].n;
    }
    return n > 0 ? sum / n : 0;
}

static Sums sums_of(const Grid *grid, const Sample *sample)
{
    const Moments *terms = &sample->terms[0];
    Sums sums = {.rows = sample->rows, .sum = compensated_value(terms->sum)};
    if (measure_has(grid->measure, TESTED_AS_SHARE)) {
        sums.squares = sums.sum;
        sums.counted = terms->n;
        return sums;
    }
    double offset =
        compensated_difference(moments_precise_mean(terms), (Compensated){grid->centre, 0});
    sums.sum = terms->n * offset;
    sums.squares = terms->squares + sums.sum * offset;
    sums.risk = sample->risk;
    return sums;
}

static void add_cells(Grid *grid, const Cells *cells, const bool *found, uint32_t *cell_of_piece)
{
    Pieces *pieces = &grid->pieces;
    if (!measure_has(grid->measure, TESTED_AS_SHARE))
        grid->centre = centre_of(cells, found);
    for (uint32_t i = 0; i < cells->count && keep_going(cells->host, 16); i++) {
        if (cells->samples[i].rows == 0)
            continue;
        Sums sums = sums_of(grid, &cells->samples[i]);
        sums_add(grid->all, &sums, 1);
        if (found[i])
            continue;
        sums_add(grid->remaining, &sums, 1);
        cell_of_piece[pieces->count] = i;
        pieces->codes[SCORE_AXIS][pieces->count] = 0;
        pieces->sums[pieces->count++] = sums;
    }
}

/* The bins are equal in the mean of the two labels' shares, so that a rare label fills half. */
static void add_scores(Grid *grid, const Cells *cells, const bool *found, uint32_t *cell_of_piece,
                       Host *scratch)
{
    const ScoreList *list = &cells->scores;
    Pieces *pieces = &grid->pieces;
    uint32_t *after_last_piece = host_zalloc(scratch, cells->count, sizeof(uint32_t)), bin = 0;
    double totals[2] = {0}, passed = 0;
    for (size_t i = 0; i < list->count && keep_going(scratch, 4); i++) {
        ListedScore score = listed_score(list, i);
        totals[score.label] += found[score.cell] ? 0 : score.weight;
    }
    for (size_t i = 0; i < list->count && !failed(scratch) && keep_going(scratch, 16); i++) {
        if (i > 0 && list->items[i].key != list->items[i - 1].key)
            bin = (uint32_t)fmin(passed / 2 * SCORE_BINS, SCORE_BINS - 1);
        ListedScore score = listed_score(list, i);
        Sums sums = {.rows = score.weight, .sum = score.label * score.weight};
        sums_add(&grid->all[bin], &sums, 1);
        if (found[score.cell])
            continue;
        sums_add(&grid->remaining[bin], &sums, 1);
        passed += score.weight / totals[score.label];
        uint32_t *after = &after_last_piece[score.cell];
        if (*after == 0 || pieces->codes[SCORE_AXIS][*after - 1] != bin) {
            cell_of_piece[pieces->count] = score.cell;
            pieces->codes[SCORE_AXIS][pieces->count] = bin;
            pieces->sums[pieces->count] = (Sums){0};
            *after = (uint32_t)++pieces->count;
        }
        sums_add(&pieces->sums[*after - 1], &sums, 1);
    }
    host_free(scratch, after_last_piece);
}

bool grid_open(Grid *grid, const Cells *cells, const Features *features, const bool *found,
               Host *scratch)
{
    bool is_auc = measure_has(&cells->measure, TESTED_AS_AUC);
    *grid = (Grid){&cells->measure, .widths[SCORE_AXIS] = is_auc ? SCORE_BINS : 1};
    choose_axes(grid, features);

    Pieces *pieces = &grid->pieces;
    size_t most = is_auc
                      ? (size_t)fmin((double)cells->scores.count, (double)cells->count * SCORE_BINS)
                      : cells->count;
    uint32_t *cell_of_piece = host_alloc(scratch, most, sizeof *cell_of_piece);
    pieces->sums = host_alloc(scratch, most, sizeof(Sums));
    pieces->codes[SCORE_AXIS] = host_alloc(scratch, most, sizeof(uint32_t));
    if (!cell_of_piece || !pieces->sums || !pieces->codes[SCORE_AXIS])
        return false;
    if (is_auc)
        add_scores(grid, cells, found, cell_of_piece, scratch);
    else
        add_cells(grid, cells, found, cell_of_piece);

    for (int axis = 0; axis < grid->axis_count && !failed(scratch); axis++) {
        const Feature *feature = &features->items[grid->features[axis]];
        uint32_t *codes = pieces->codes[axis] = host_alloc(scratch, pieces->count, sizeof *codes);
        for (size_t i = 0; codes && i < pieces->count && keep_going(scratch, 2); i++) {
            uint32_t code = feature->codes[cell_of_piece[i]];
            codes[i] = code < feature->common_count ? code : feature->common_count;
        }
    }
    host_free(scratch, cell_of_piece);
    return !failed(scratch);
}

Sample grid_sample(const Grid *grid, const Sums *sums)
{
    if (measure_has(grid->measure, TESTED_AS_AUC)) {
        Placing placing = {0};
        for (int bin = 0; bin < SCORE_BINS; bin++)
            placing_add(&placing, sums[bin].rows - sums[bin].sum, sums[bin].sum);
        return placing_sample(&placing);
    }
    bool is_share = measure_has(grid->measure, TESTED_AS_SHARE);
    Moments terms = moments_of(grid->centre, is_share ? sums->counted : sums->rows);
    if (terms.n > 0) {
        compensated_add(&terms.sum, sums->sum);
        terms.squares = clamp(sums->squares - sums->sum * (sums->sum / terms.n), 0, INFINITY);
    }
    return (Sample){sums->rows, {terms}, is_share ? 0 : sums->risk};
}

/* These axes in order, and then the score's. */
static int list_axes(const Grid *grid, AxisSet axes, int *list)
{
    int count = 0;
    for (int axis = 0; axis < grid->axis_count; axis++)
        if (axes >> axis & 1)
            list[count++] = axis;
    list[count] = SCORE_AXIS;
    return count + 1;
}

double grid_size(const Grid *grid, AxisSet axes)
{
    int list[AXES];
    double size = 1;
    for (int i = list_axes(grid, axes, list); i-- > 0;)
        size *= grid->widths[list[i]];
    return size;
}

bool grid_collapse(const Grid *grid, const Pieces *pieces, AxisSet axes, Pieces *collapsed,
                   Host *scratch)
{
    enum { BATCH = 256 };
    int list[AXES], count = list_axes(grid, axes, list);
    uint32_t size = (uint32_t)grid_size(grid, axes);
    *collapsed = (Pieces){.sums = host_zalloc(scratch, size, sizeof(Sums))};
    for (int k = 0; k < count; k++)
        collapsed->codes[list[k]] = host_alloc(scratch, size, sizeof(uint32_t));
    if (failed(scratch))
        return false;

    for (size_t start = 0; start < pieces->count && keep_going(scratch, 4 * BATCH);
         start += BATCH) {
        size_t batch = pieces->count - start < BATCH ? pieces->count - start : BATCH;
        uint32_t places[BATCH] = {0};
        for (int k = 0; k < count; k++) {
            const uint32_t *codes = pieces->codes[list[k]] + start, width = grid->widths[list[k]];
            for (size_t i = 0; i < batch; i++)
                places[i] = places[i] * width + codes[i];
        }
        for (size_t i = 0; i < batch; i++)
            sums_add(&collapsed->sums[places[i]], &pieces->sums[start + i], 1);
    }
    for (uint32_t place = 0; place < size && keep_going(scratch, 4); place++) {
        if (collapsed->sums[place].rows == 0)
            continue;
        uint32_t digits = place;
        for (int k = count; k-- > 0; digits /= grid->widths[list[k]])
            collapsed->codes[list[k]][collapsed->count] = digits % grid->widths[list[k]];
        collapsed->sums[collapsed->count++] = collapsed->sums[place];
    }
    return !failed(scratch);
}
