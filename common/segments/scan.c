/*
 * Screens the fine conditions on one feature, while a candidate's other conditions are held: each
 * value, and then each range of bins or some sets of categories.
 *
 * There are too many sets to try. So the levels are put in order of how far they stray from the
 * mean, and the sets tried are the first few in that order, the last few, and all but one.
 */
#include "segments/screen.h"

/* A set is not tried if it must list more values than this, or has more freedom than this. */
enum { MOST_LISTED = 100 };
#define MOST_FREEDOM_OF_A_SET 200

/* A level with this many terms counts for half its gap, when the levels are put in order. */
#define SHRINKING_TERMS 30

typedef struct {
    Screen *screen;
    const Grid *grid;
    const Candidate *held;
    const Feature *feature;
    int index;

    /* A slot for each level that has rows among the pieces, in the order of the levels */
    uint32_t count;
    struct Slot {
        uint32_t level;
        MeanAuc auc;
    } * slots;
    double *sums; /* of each level */
    double parent[MOST_SUMS];
    MeanAuc parent_auc;

    /* The sums of the slots that have been taken into the condition being tried */
    double inside[MOST_SUMS];
    Within within;
} FeatureScan;

static const Level *level_of(const FeatureScan *s, uint32_t slot)
{
    return &s->feature->levels[s->slots[slot].level];
}

static double *sums_of_level(const FeatureScan *s, uint32_t level)
{
    return &s->sums[(size_t)level * s->grid->width];
}

static void add_up_levels(FeatureScan *s, const Selection *selection)
{
    const Grid *grid = s->grid;
    Host *host = s->screen->host;
    size_t count = selection ? selection->count : grid->pieces.count;
    for (size_t i = 0; i < count && keep_going(host, grid->width); i++) {
        size_t piece = selection ? selection->items[i] : i;
        uint32_t level = s->feature->level_of_cell[grid->pieces.cells[piece]];
        add_piece(sums_of_level(s, level), &grid->pieces, piece);
    }
    for (uint32_t level = 0; level < s->feature->level_count && keep_going(host, grid->width);
         level++) {
        const double *sums = sums_of_level(s, level);
        if (sums[SUM_ROWS] == 0)
            continue;
        s->slots[s->count] = (struct Slot){level, grid_mean_auc(grid, sums)};
        grid_add(grid, s->parent, sums, 1);
        mean_auc_add(&s->parent_auc, s->slots[s->count++].auc, 1);
    }
}

static void take_none(FeatureScan *s)
{
    grid_clear(s->grid, s->inside);
    s->within = (Within){.other = s->parent_auc};
}

static void take_all(FeatureScan *s)
{
    memcpy(s->inside, s->parent, s->grid->width * sizeof *s->inside);
    s->within = (Within){.set = s->parent_auc};
}

/* Adds a slot to the condition being tried or, with a sign of -1, removes it. */
static bool take(FeatureScan *s, uint32_t slot, double sign)
{
    grid_add(s->grid, s->inside, sums_of_level(s, s->slots[slot].level), sign);
    move_into_set(&s->within, s->slots[slot].auc, sign);
    return keep_going(s->screen->host, s->grid->width) && !failed(s->screen->host);
}

static void screen_taken(FeatureScan *s, Condition condition)
{
    if (s->inside[SUM_ROWS] < MIN_ROWS || s->inside[SUM_ROWS] == s->parent[SUM_ROWS])
        return;
    condition.feature = s->index;
    condition.share = s->inside[SUM_ROWS] / s->parent[SUM_ROWS];
    Candidate candidate = candidate_with(s->held, condition);
    screen_candidate(s->screen, &candidate, s->inside, s->parent, &s->within);
}

static void scan_values(FeatureScan *s)
{
    double freedom = freedom_of_value(s->feature);
    for (uint32_t slot = 0; slot < s->count; slot++) {
        if (level_of(s, slot)->values > 1 ||
            sums_of_level(s, s->slots[slot].level)[SUM_ROWS] < MIN_ROWS)
            continue;
        take_none(s);
        if (!take(s, slot, 1))
            return;
        screen_taken(s, (Condition){.run = level_of(s, slot)->ranks, .freedom = freedom});
    }
}

/*
 * Merges the slots of each bin into one, so that slot i is then the i-th bin that has rows. Fills
 * in the ranks of those bins, and returns their number.
 */
static uint32_t join_bins(FeatureScan *s, Run *ranks)
{
    const Level *levels = s->feature->levels;
    uint32_t bins = 0, slot = 0;
    for (uint32_t first = 0, end; first < s->feature->ordered_levels; first = end) {
        for (end = first + 1; end < s->feature->ordered_levels && !levels[end].starts_bin;)
            end++;
        if (slot == s->count || s->slots[slot].level >= end)
            continue;
        struct Slot *bin = &s->slots[bins];
        *bin = s->slots[slot++];
        for (; slot < s->count && s->slots[slot].level < end; slot++) {
            grid_add(s->grid, sums_of_level(s, bin->level), sums_of_level(s, s->slots[slot].level),
                     1);
            mean_auc_add(&bin->auc, s->slots[slot].auc, 1);
        }
        ranks[bins++] = (Run){levels[first].ranks.first, levels[end - 1].ranks.last};
    }
    return bins;
}

static void scan_ranges(FeatureScan *s)
{
    Run ranks[2 * FINE_BINS];
    uint32_t bins = join_bins(s, ranks);
    const double freedoms[] = {freedom_of_range(s->feature, false),
                               freedom_of_range(s->feature, true)};
    for (uint32_t first = 0; first < bins; first++) {
        take_none(s);
        for (uint32_t last = first; last < bins && take(s, last, 1); last++)
            screen_taken(s, (Condition){.run = {ranks[first].first, ranks[last].last},
                                        .freedom = freedoms[first > 0 && last < bins - 1]});
    }
}

/* Its gap from the parent, shrunk so that a level with few rows does not lead the order. */
static double straying(const FeatureScan *s, uint32_t slot, const Sample *parent)
{
    Sample level = grid_sample(s->grid, sums_of_level(s, s->slots[slot].level));
    double gap = moments_gap(&level.terms[0], &parent->terms[0]), terms = level.terms[0].n;
    if (measure_has(s->grid->measure, TESTED_AS_AUC)) {
        gap = moments_mean(&level.terms[0]) - s->parent_auc.sum / s->parent_auc.weight;
        terms = 4 * auc_weight(&level);
    }
    if (s->grid->table->cells.weighted)
        terms *= s->parent[SUM_ROWS] / s->parent[SUM_WEIGHT];
    return isnan(gap) ? 0 : gap * terms / (terms + SHRINKING_TERMS);
}

static int compare_keys(const void *keys, uint32_t a, uint32_t b)
{
    double x = ((const double *)keys)[a], y = ((const double *)keys)[b];
    return (x > y) - (x < y);
}

/* The slots in that order, in a new array. It also fills in the place of each level. */
static uint32_t *order_slots(const FeatureScan *s, uint32_t *places)
{
    Host *host = s->screen->host;
    double *keys = host_alloc(host, s->count, sizeof *keys);
    uint32_t *order = host_alloc(host, s->count, sizeof *order);
    Sample parent = grid_sample(s->grid, s->parent);
    for (uint32_t slot = 0;
         slot < s->count && !failed(host) && keep_going(host, 2 * s->grid->width); slot++) {
        keys[slot] = straying(s, slot, &parent);
        order[slot] = slot;
    }
    if (failed(host) || !sort_indexes(host, order, s->count, compare_keys, keys))
        return NULL;
    memset(places, 0xff, s->feature->level_count * sizeof *places); /* NO_PLACE */
    for (uint32_t place = 0; place < s->count; place++)
        places[s->slots[order[place]].level] = place;
    host_free(host, keys);
    return order;
}

/* Screens the slots taken, which are `size` levels that hold `values` of `all_values` values. */
static void screen_set(FeatureScan *s, Condition set, uint32_t size, uint32_t values,
                       uint32_t all_values)
{
    if (values < 2 || (values > MOST_LISTED && all_values - values > MOST_LISTED))
        return;
    set.freedom = freedom_of_set(size, s->count);
    if (set.freedom <= MOST_FREEDOM_OF_A_SET)
        screen_taken(s, set);
}

static void scan_sets(FeatureScan *s)
{
    /* The leads point to the places, so those last for the round. */
    uint32_t *places = host_alloc(s->screen->host, s->feature->level_count, sizeof *places);
    uint32_t *order = places ? order_slots(s, places) : NULL, count = s->count, all_values = 0;
    if (!order)
        return;
    for (uint32_t slot = 0; slot < count; slot++)
        all_values += level_of(s, slot)->values;
    for (int from_end = 0; from_end <= 1; from_end++) {
        take_none(s);
        for (uint32_t size = 1, values = 0; size < count - 1; size++) {
            Run run = from_end ? (Run){count - size, count - 1} : (Run){0, size - 1};
            uint32_t slot = order[from_end ? run.first : run.last];
            if (!take(s, slot, 1))
                return;
            values += level_of(s, slot)->values;
            screen_set(s, (Condition){.run = run, .places = places}, size, values, all_values);
        }
    }
    for (uint32_t place = 0; place < count; place++) {
        take_all(s);
        if (!take(s, order[place], -1))
            return;
        screen_set(s, (Condition){.run = {place, place}, .places = places, .negated = true},
                   count - 1, all_values - level_of(s, order[place])->values, all_values);
    }
    host_free(s->screen->host, order);
}

bool scan_feature(Screen *screen, const Candidate *held, const Selection *pieces, int index)
{
    Host *host = screen->host;
    const Feature *feature = &screen->grid->table->features.items[index];
    if (!is_searchable(feature) || !has_room_for(screen, features_of(held) | UINT32_C(1) << index))
        return true;
    FeatureScan s = {
        screen,
        screen->grid,
        held,
        feature,
        index,
        .slots = host_alloc(host, feature->level_count, sizeof *s.slots),
        .sums = host_zalloc(host, feature->level_count, screen->grid->width * sizeof(double))};
    if (failed(host))
        return false;
    add_up_levels(&s, pieces);
    scan_values(&s);
    screen_end_family(screen);
    if (has_ranges(feature))
        scan_ranges(&s);
    else if (feature->kind == CATEGORIES && s.count > 1)
        scan_sets(&s);
    screen_end_family(screen);
    host_free(host, s.slots);
    host_free(host, s.sums);
    return !failed(host);
}
