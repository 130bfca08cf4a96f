/*
 * Turns the cells of a round into pieces, and adds pieces together.
 *
 * A cell keeps its mean and variance in a form that is accurate, but slow to merge. A piece keeps
 * plain sums, so the sums of a set are those of its pieces added up, and the sums of its rest are
 * one subtraction. To collapse pieces onto some axes, their codes on those axes are read as the
 * digits of an index into one array, where they are added up.
 */
#include "segments/grid.h"

static uint32_t precedence(const Feature *feature)
{
    return has_ranges(feature) ? 0 : feature->code_count;
}

static void choose_axes(Grid *grid, const Features *features)
{
    for (int f = 0; f < features->count; f++) {
        const Feature *feature = &features->items[f];
        if (feature->common_codes == 0 || !is_searchable(feature))
            continue;
        int at = grid->axis_count++;
        for (; at > 0 && precedence(&features->items[grid->features[at - 1]]) < precedence(feature);
             at--)
            grid->features[at] = grid->features[at - 1];
        grid->features[at] = f;
    }
    for (int axis = 0; axis < grid->axis_count; axis++) {
        const Feature *feature = &features->items[grid->features[axis]];
        /* The pool, which is last, may hold only NULL and have no rows. */
        grid->code_counts[axis] =
            feature->code_count - (feature->codes[feature->code_count - 1].share == 0);
    }
}

/*
 * The mean of the remaining terms. Squares of distances from it keep the digits of a variance,
 * where squares of large terms would lose them. A share's centre is 0, so that its counts stay
 * whole.
 */
static double centre_of(const Cells *cells, const uint8_t *standings)
{
    double sum = 0, n = 0;
    if (measure_has(&cells->measure, TESTED_AS_SHARE | TESTED_AS_AUC))
        return 0;
    for (size_t i = 0; i < cells->count && keep_going(cells->host, 2); i++) {
        if (standings[i] == REMAINING) {
            sum += compensated_value(cells->samples[i].terms[0].sum);
            n += cells->samples[i].terms[0].n;
        }
    }
    return n > 0 ? sum / n : 0;
}

/* Fills in a cell's plain sums. Its histogram stays in the Histograms. */
static void sum_cell(const Grid *grid, size_t cell, double *sums)
{
    const SearchedTable *table = grid->table;
    const Sample *sample = &table->cells.samples[cell];
    const Moments *terms = &sample->terms[0];
    sums[SUM_ROWS] = table->rows[cell];
    sums[SUM_WEIGHT] = terms->n + sample->terms[1].n;
    sums[SUM_RISK] =
        table->clustered ? table->clusters.sizes[cell] * sums[SUM_WEIGHT] : sample->risk;
    if (measure_has(grid->measure, TESTED_AS_SHARE | TESTED_AS_AUC)) {
        sums[SUM_TERMS] = sums[SUM_SQUARES] = compensated_value(terms->sum);
    } else {
        double offset =
            compensated_difference(moments_precise_mean(terms), (Compensated){grid->centre, 0});
        sums[SUM_TERMS] = terms->n * offset;
        sums[SUM_SQUARES] = terms->squares + sums[SUM_TERMS] * offset;
    }
}

/* Makes a piece of each remaining cell. A taken cell only adds to the sums of the scope. */
static void add_cells(Grid *grid, const uint8_t *standings)
{
    const SearchedTable *table = grid->table;
    Pieces *pieces = &grid->pieces;
    for (uint32_t i = 0; i < table->cells.count && keep_going(table->cells.host, 16); i++) {
        if (standings[i] == OUT_OF_SCOPE || table->rows[i] == 0)
            continue;
        pieces->cells[pieces->count] = i;
        sum_cell(grid, i, pieces->sums + pieces->count * PLAIN_SUMS);
        add_piece(standings[i] == TAKEN ? grid->scope : grid->remaining, pieces, pieces->count);
        if (standings[i] == TAKEN)
            continue;
        const struct Bars *bars = pieces->histograms ? &pieces->histograms->of_cell[i] : NULL;
        pieces->work += bars ? bars->end - bars->start : 1;
        pieces->count++;
    }
    grid_add(grid, grid->scope, grid->remaining, 1);
}

static void code_pieces(Grid *grid, Host *scratch)
{
    Pieces *pieces = &grid->pieces;
    for (int axis = 0; axis < grid->axis_count && !failed(scratch); axis++) {
        const Feature *feature = &grid->table->features.items[grid->features[axis]];
        uint32_t *codes = pieces->codes[axis] = host_alloc(scratch, pieces->count, sizeof *codes);
        for (size_t i = 0; codes && i < pieces->count && keep_going(scratch, 2); i++)
            codes[i] = code_of_cell(feature, pieces->cells[i]);
    }
}

bool grid_open(Grid *grid, const SearchedTable *table, const uint8_t *standings,
               const Histograms *histograms, Host *scratch)
{
    const Cells *cells = &table->cells;
    size_t most = 1;
    for (size_t i = 0; i < cells->count; i++)
        most += standings[i] == REMAINING;
    *grid = (Grid){table, &cells->measure, histograms ? MOST_SUMS : PLAIN_SUMS,
                   .pieces = {0, PLAIN_SUMS, host_alloc(scratch, most, PLAIN_SUMS * sizeof(double)),
                              histograms, .cells = host_alloc(scratch, most, sizeof(uint32_t))},
                   .centre = centre_of(cells, standings)};
    if (failed(scratch))
        return false;
    choose_axes(grid, &table->features);
    add_cells(grid, standings);
    code_pieces(grid, scratch);
    return !failed(scratch);
}

Sample grid_sample(const Grid *grid, const double *sums)
{
    if (measure_has(grid->measure, TESTED_AS_AUC)) {
        const LabelWeights *bins = (const LabelWeights *)(sums + PLAIN_SUMS);
        Placing placing = {0};
        for (int bin = 0; bin < SCORE_BINS; bin++)
            placing_add(&placing, bins[bin]);
        return placing_sample(placing);
    }
    Moments terms = moments_of(grid->centre, sums[SUM_WEIGHT]);
    if (terms.n > 0) {
        double sum = sums[SUM_TERMS];
        compensated_add(&terms.sum, sum);
        terms.squares = clamp(sums[SUM_SQUARES] - sum * (sum / terms.n), 0, INFINITY);
    }
    return (Sample){sums[SUM_ROWS], {terms}, grid->table->clustered ? 0 : sums[SUM_RISK]};
}

MeanAuc grid_mean_auc(const Grid *grid, const double *sums)
{
    if (!measure_has(grid->measure, TESTED_AS_AUC))
        return (MeanAuc){0};
    Sample sample = grid_sample(grid, sums);
    return mean_auc_of(&sample);
}

static int list_axes(const Grid *grid, AxisSet axes, int *list)
{
    int count = 0;
    for (int axis = 0; axis < grid->axis_count; axis++)
        if (axes >> axis & 1)
            list[count++] = axis;
    return count;
}

static uint32_t bins_of_score(const Grid *grid)
{
    return grid->width > PLAIN_SUMS ? SCORE_BINS : 1;
}

double grid_size(const Grid *grid, AxisSet axes)
{
    int list[MAX_FEATURES];
    double size = bins_of_score(grid);
    for (int i = list_axes(grid, axes, list); i-- > 0;)
        size *= grid->code_counts[list[i]];
    return size;
}

bool grid_collapse(const Grid *grid, const Pieces *pieces, AxisSet axes, Pieces *collapsed,
                   Host *scratch)
{
    enum { BATCH = 256 };
    int list[MAX_FEATURES], count = list_axes(grid, axes, list);
    size_t size = (size_t)grid_size(grid, axes) / bins_of_score(grid), width = grid->width;
    double *sums = host_zalloc(scratch, size, width * sizeof *sums);
    *collapsed = (Pieces){.width = width, .sums = sums};
    for (int k = 0; k < count; k++)
        collapsed->codes[list[k]] = host_alloc(scratch, size, sizeof(uint32_t));
    if (failed(scratch))
        return false;

    for (size_t start = 0; start < pieces->count && keep_going(scratch, BATCH * width);
         start += BATCH) {
        size_t batch = pieces->count - start < BATCH ? pieces->count - start : BATCH;
        uint32_t places[BATCH] = {0};
        for (int k = 0; k < count; k++) {
            const uint32_t *codes = pieces->codes[list[k]] + start,
                           base = grid->code_counts[list[k]];
            for (size_t i = 0; i < batch; i++)
                places[i] = places[i] * base + codes[i];
        }
        for (size_t i = 0; i < batch; i++)
            add_piece(sums + places[i] * width, pieces, start + i);
    }
    for (uint32_t place = 0; place < size && keep_going(scratch, width); place++) {
        if (sums[place * width + SUM_ROWS] == 0)
            continue;
        uint32_t digits = place;
        for (int k = count; k-- > 0; digits /= grid->code_counts[list[k]])
            collapsed->codes[list[k]][collapsed->count] = digits % grid->code_counts[list[k]];
        memmove(sums + collapsed->count++ * width, sums + place * width, width * sizeof *sums);
    }
    collapsed->work = (double)collapsed->count * bins_of_score(grid);
    return !failed(scratch);
}
