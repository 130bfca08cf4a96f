#include "segments/grid.h"

static bool is_empty(const Sums *sums)
{
    return sums->rows == 0 && sums->weight == 0;
}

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
        grid->widths[axis] =
            feature->code_count - (feature->codes[feature->code_count - 1].share == 0);
    }
}

/* The weight of each label, and the sum of the first one's terms. */
static Sample add_up_remaining(const Cells *cells, const uint8_t *standings, size_t *count)
{
    Sample total = {0};
    for (size_t i = 0; i < cells->count && keep_going(cells->host, 2); i++) {
        if (standings[i] != REMAINING)
            continue;
        total.terms[0].sum.high += compensated_value(cells->samples[i].terms[0].sum);
        total.terms[0].n += cells->samples[i].terms[0].n;
        total.terms[1].n += cells->samples[i].terms[1].n;
        ++*count;
    }
    return total;
}

/* The sums that do not depend on the terms. */
static Sums sums_of_rows(const SearchedTable *table, size_t cell)
{
    const Sample *sample = &table->cells.samples[cell];
    double weight = sample->terms[0].n + sample->terms[1].n;
    return (Sums){table->rows[cell],
                  .risk = table->clustered ? table->clusters.sizes[cell] * weight : sample->risk};
}

static Sums sums_of_cell(const Grid *grid, size_t cell)
{
    const Moments *terms = &grid->table->cells.samples[cell].terms[0];
    Sums sums = sums_of_rows(grid->table, cell);
    sums.weight = terms->n;
    if (measure_has(grid->measure, TESTED_AS_SHARE)) {
        sums.sum = sums.squares = compensated_value(terms->sum);
    } else {
        double offset =
            compensated_difference(moments_precise_mean(terms), (Compensated){grid->centre, 0});
        sums.sum = terms->n * offset;
        sums.squares = terms->squares + sums.sum * offset;
    }
    return sums;
}

static Sums *add_piece(Grid *grid, uint32_t cell, uint32_t bin, Sums sums)
{
    Pieces *pieces = &grid->pieces;
    grid->cell_of_piece[pieces->count] = cell;
    pieces->codes[SCORE_AXIS][pieces->count] = bin;
    pieces->sums[pieces->count] = sums;
    return &pieces->sums[pieces->count++];
}

static void add_cells(Grid *grid, const uint8_t *standings)
{
    const Cells *cells = &grid->table->cells;
    for (uint32_t i = 0; i < cells->count && keep_going(cells->host, 16); i++) {
        if (standings[i] == OUT_OF_SCOPE || cells->samples[i].rows == 0)
            continue;
        Sums sums = sums_of_cell(grid, i);
        if (standings[i] == REMAINING)
            add_piece(grid, i, 0, sums);
        else
            sums_add(grid->scope, &sums, 1);
    }
}

/*
 * The bins are equal in the mean of the two labels' shares, so that a rare label fills half. All a
 * cell's rows are counted in its first piece, since only their total is used.
 */
static void add_scores(Grid *grid, const uint8_t *standings, const Sample *total, Host *scratch)
{
    const Cells *cells = &grid->table->cells;
    /* For each cell, 1 + its last piece, or 0. As a group, it also skips those out of scope. */
    uint32_t *last_piece = host_alloc(scratch, cells->count, sizeof *last_piece), bin = 0;
    for (size_t i = 0; last_piece && i < cells->count && keep_going(scratch, 4); i++) {
        last_piece[i] = standings[i] == OUT_OF_SCOPE ? NO_GROUP : 0;
        Sums of_rows = standings[i] == TAKEN ? sums_of_rows(grid->table, i) : (Sums){0};
        sums_add(grid->scope, &of_rows, 1);
    }
    const double steps[] = {SCORE_BINS / 2.0 / total->terms[NEGATIVES].n,
                            SCORE_BINS / 2.0 / total->terms[POSITIVES].n};
    double passed = 0;
    uint64_t key = 0;
    ScoreBatch batch = {&cells->scores, last_piece, .next = 0};
    while (!failed(scratch) && next_score_batch(&batch, scratch)) {
        for (size_t k = 0; k < batch.count; k++) {
            if (passed >= bin + 1 && cells->scores.items[batch.places[k]].key != key)
                bin = passed < SCORE_BINS ? (uint32_t)passed : SCORE_BINS - 1;
            key = cells->scores.items[batch.places[k]].key;
            ListedScore score = listed_score(&cells->scores, batch.places[k]);
            Sums *sums = &grid->scope[bin];
            if (standings[score.cell] == REMAINING) {
                uint32_t *last = &last_piece[score.cell];
                if (*last == 0 || grid->pieces.codes[SCORE_AXIS][*last - 1] != bin) {
                    add_piece(grid, score.cell, bin,
                              *last == 0 ? sums_of_rows(grid->table, score.cell) : (Sums){0});
                    *last = (uint32_t)grid->pieces.count;
                }
                sums = &grid->pieces.sums[*last - 1];
                passed += score.weight * steps[score.label];
            }
            sums->weight += score.weight;
            sums->sum += score.label * score.weight;
        }
    }
    host_free(scratch, last_piece);
}

static void code_pieces(Grid *grid, Host *scratch)
{
    Pieces *pieces = &grid->pieces;
    for (int axis = 0; axis < grid->axis_count && !failed(scratch); axis++) {
        const Feature *feature = &grid->table->features.items[grid->features[axis]];
        uint32_t *codes = pieces->codes[axis] = host_alloc(scratch, pieces->count, sizeof *codes);
        for (size_t i = 0; codes && i < pieces->count && keep_going(scratch, 2); i++)
            codes[i] = code_of_cell(feature, grid->cell_of_piece[i]);
    }
}

bool grid_open(Grid *grid, const SearchedTable *table, const uint8_t *standings, Host *scratch)
{
    const Cells *cells = &table->cells;
    bool is_auc = measure_has(&cells->measure, TESTED_AS_AUC);
    *grid = (Grid){table, &cells->measure, .bins = is_auc ? SCORE_BINS : 1};
    grid->widths[SCORE_AXIS] = grid->bins;
    choose_axes(grid, &table->features);

    size_t most = 0;
    Sample total = add_up_remaining(cells, standings, &most);
    if (is_auc)
        most = (size_t)fmin((double)cells->scores.count, (double)most * SCORE_BINS);
    /* Around the centre, squares keep a variance's digits. A share's sums are better left whole. */
    if (!measure_has(grid->measure, TESTED_AS_SHARE) && total.terms[0].n > 0)
        grid->centre = total.terms[0].sum.high / total.terms[0].n;
    Pieces *pieces = &grid->pieces;
    grid->cell_of_piece = host_alloc(scratch, most, sizeof *grid->cell_of_piece);
    pieces->sums = host_alloc(scratch, most, sizeof(Sums));
    pieces->codes[SCORE_AXIS] = host_alloc(scratch, most, sizeof(uint32_t));
    if (failed(scratch))
        return false;
    if (is_auc)
        add_scores(grid, standings, &total, scratch);
    else
        add_cells(grid, standings);
    for (size_t i = 0; i < pieces->count && keep_going(scratch, 4); i++)
        sums_add(&grid->remaining[pieces->codes[SCORE_AXIS][i]], &pieces->sums[i], 1);
    grid_add(grid, grid->scope, grid->remaining, 1);
    code_pieces(grid, scratch);
    return !failed(scratch);
}

Sums grid_total(const Grid *grid, const Sums *sums)
{
    Sums total = sums[0];
    for (uint32_t bin = 1; bin < grid->bins; bin++)
        sums_add(&total, &sums[bin], 1);
    return total;
}

Sample grid_sample(const Grid *grid, const Sums *sums)
{
    if (measure_has(grid->measure, TESTED_AS_AUC)) {
        Placing placing = {0};
        for (int bin = 0; bin < SCORE_BINS; bin++)
            placing_add(&placing, sums[bin].weight - sums[bin].sum, sums[bin].sum);
        return placing_sample(&placing);
    }
    Moments terms = moments_of(grid->centre, sums->weight);
    if (terms.n > 0) {
        compensated_add(&terms.sum, sums->sum);
        terms.squares = clamp(sums->squares - sums->sum * (sums->sum / terms.n), 0, INFINITY);
    }
    return (Sample){sums->rows, {terms}, grid->table->clustered ? 0 : sums->risk};
}

MeanAuc grid_mean_auc(const Grid *grid, const Sums *sums)
{
    if (!measure_has(grid->measure, TESTED_AS_AUC))
        return (MeanAuc){0};
    Sample sample = grid_sample(grid, sums);
    return mean_auc_of(&sample);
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
        if (is_empty(&collapsed->sums[place]))
            continue;
        uint32_t digits = place;
        for (int k = count; k-- > 0; digits /= grid->widths[list[k]])
            collapsed->codes[list[k]][collapsed->count] = digits % grid->widths[list[k]];
        collapsed->sums[collapsed->count++] = collapsed->sums[place];
    }
    return !failed(scratch);
}
