/*
 * Groups a feature's ranks into levels, bins and codes, which features.h describes.
 *
 * One walk up the ordered values starts a new code at each fifth of the rows, and a new bin at each
 * 64th. Within a bin, a common value, which is one with at least MIN_ROWS rows, is a level by
 * itself. Each common value that has no order then gets a level and a code of its own. The rare
 * ones share the last code and, if the feature has very many values, one level.
 */
#include "segments/features.h"

#include "math/bins.h"

/* Up to here each category is a level, so that a set can be made of values with few rows. */
enum { MOST_UNPOOLED_VALUES = 256 };

typedef struct {
    Feature *feature;
    const double *rows; /* of each rank */
    Host *host;
} Cutting;

/* Finds where bins of about equal rows start, on the way up the ordered ranks. */
typedef struct {
    int bins;
    double total, below;
    bool wants_cut;
} Quantiles;

/*
 * Whether the next value, which has this many rows, starts a bin. A value that holds one quantile
 * ends the bin below it. A value so frequent that it holds several is a bin by itself.
 */
static bool starts_bin(Quantiles *q, double rows, bool may_cut)
{
    int edges = quantiles_reached((q->below + rows) / q->total, q->bins) -
                quantiles_reached(q->below / q->total, q->bins);
    bool starts = rows > 0 && q->below > 0 && may_cut && (q->wants_cut || edges > 1);
    q->wants_cut = (q->wants_cut && !starts) || edges > 0;
    q->below += rows;
    return starts;
}

static void start_level(Feature *feature, uint32_t rank, uint32_t code, bool starts_bin)
{
    feature->levels[feature->level_count++] = (Level){{rank, rank}, 0, code, starts_bin, false};
}

static void start_code(Feature *feature, uint32_t rank)
{
    feature->codes[feature->code_count++] = (Code){{rank, rank}, 0};
}

static void add_to_last_level(Cutting *cutting, uint32_t rank)
{
    Feature *feature = cutting->feature;
    Level *level = &feature->levels[feature->level_count - 1];
    level->ranks.last = feature->codes[level->code].ranks.last = rank;
    level->values++;
    feature->filled_levels += !level->has_rows && cutting->rows[rank] > 0;
    level->has_rows |= cutting->rows[rank] > 0;
    feature->codes[level->code].share += cutting->rows[rank];
    feature->level_of_rank[rank] = feature->level_count - 1;
}

static bool is_common(const Cutting *cutting, uint32_t rank)
{
    return cutting->rows[rank] >= MIN_ROWS;
}

static void cut_ordered(Cutting *cutting)
{
    Feature *feature = cutting->feature;
    double total = 0;
    for (uint32_t rank = 1; rank < feature->end_ordered; rank++)
        total += cutting->rows[rank];
    Quantiles coarse = {COARSE_BINS, total, 0, false}, fine = {FINE_BINS, total, 0, false};
    for (uint32_t rank = 1; rank < feature->end_ordered && keep_going(cutting->host, 16); rank++) {
        double rows = cutting->rows[rank];
        bool first = rank == 1;
        bool new_code = starts_bin(&coarse, rows, feature->may_cut[rank]) || first;
        bool new_bin = starts_bin(&fine, rows, feature->may_cut[rank]) || new_code;
        feature->bin_count += new_bin;
        if (new_code)
            start_code(feature, rank);
        if (new_bin || is_common(cutting, rank) || is_common(cutting, rank - 1))
            start_level(feature, rank, feature->code_count - 1, new_bin);
        add_to_last_level(cutting, rank);
    }
    feature->ordered_levels = feature->level_count;
    feature->ordered_codes = feature->code_count;
}

static bool is_in_a_bin(const Feature *feature, uint32_t rank)
{
    return has_ranges(feature) && is_ordered(feature, rank);
}

static void cut_common(Cutting *cutting)
{
    Feature *feature = cutting->feature;
    for (uint32_t rank = 0; rank < feature->values.count && keep_going(cutting->host, 4); rank++) {
        feature->common_values += is_common(cutting, rank);
        if (is_in_a_bin(feature, rank) || !is_common(cutting, rank))
            continue;
        start_code(feature, rank);
        start_level(feature, rank, feature->code_count - 1, false);
        add_to_last_level(cutting, rank);
    }
    feature->common_codes = feature->code_count;
}

static void cut_rare(Cutting *cutting)
{
    Feature *feature = cutting->feature;
    bool pooled = feature->values.count > MOST_UNPOOLED_VALUES, in_pool = false;
    for (uint32_t rank = 0; rank < feature->values.count && keep_going(cutting->host, 4); rank++) {
        if (is_in_a_bin(feature, rank) || is_common(cutting, rank))
            continue;
        if (feature->code_count == feature->common_codes)
            start_code(feature, rank);
        if (!in_pool)
            start_level(feature, rank, feature->common_codes, false);
        add_to_last_level(cutting, rank);
        in_pool = pooled && rank > 0; /* NULL stays apart, since SQL tests it apart */
    }
}

bool cut_feature(Feature *feature, const Cells *cells, const double *rows)
{
    Host *host = cells->host;
    size_t count = feature->values.count, common = 0;
    double *rows_of_rank = host_zalloc(host, count, sizeof *rows_of_rank), total = 0;
    if (!rows_of_rank)
        return false;
    for (size_t i = 0; i < cells->count && keep_going(host, 4); i++) {
        rows_of_rank[feature->value_of_cell[i]] += rows[i];
        total += rows[i];
    }
    for (size_t rank = 0; rank < count; rank++)
        common += rows_of_rank[rank] >= MIN_ROWS;
    size_t most_levels = 2 * common + 2 * FINE_BINS + MOST_UNPOOLED_VALUES;
    feature->levels = host_alloc(host, most_levels, sizeof(Level));
    feature->codes = host_alloc(host, common + 2 * COARSE_BINS, sizeof(Code));
    feature->level_of_rank = host_alloc(host, count, sizeof(uint32_t));
    feature->level_of_cell = host_alloc(host, cells->count, sizeof(uint32_t));
    if (failed(host))
        return false;

    Cutting cutting = {feature, rows_of_rank, host};
    if (has_ranges(feature))
        cut_ordered(&cutting);
    cut_common(&cutting);
    cut_rare(&cutting);
    for (uint32_t code = 0; code < feature->code_count; code++)
        feature->codes[code].share /= total;
    for (size_t i = 0; i < cells->count && !failed(host) && keep_going(host, 4); i++)
        feature->level_of_cell[i] = feature->level_of_rank[feature->value_of_cell[i]];
    host_free(host, rows_of_rank);
    return !failed(host);
}
