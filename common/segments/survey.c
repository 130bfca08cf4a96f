/*
 * Visits every candidate, one set of up to three axes at a time.
 *
 * The pieces are first collapsed onto the set's axes, which leaves few. Where the axes allow too
 * many combinations for that, the pieces are sorted instead. Either way those that meet a condition
 * are then narrowed down axis by axis, and dropped once they have too few rows. On the last axis
 * the rows are added up by code, which gives each candidate's sums, and its siblings'.
 *
 * A pass over all the pieces is the main cost. So a set is widened by as many axes as still leave
 * few pieces, and one pass serves every set within that.
 */
#include "segments/screen.h"

#include "base/scratch.h"

enum {
    MAX_FEATURES_FOR_THREE = 16,
    MAX_COLLAPSED = 1 << 18,
    STEPS_OF_A_SORT = 32,
};

#define MAX_STEPS 1e9

/* Some of the pieces, by number. */
typedef struct {
    uint32_t *items;
    size_t count;
} Selection;

typedef struct {
    Screen *screen;
    const Grid *grid;
    const Features *features;
    Host *host;
    uint32_t bins; /* of score */

    /* The set in hand */
    const Pieces *pieces;
    int axes[MAX_CONDITIONS];
    Candidate candidate;
    uint32_t *room[MAX_CONDITIONS]; /* for a selection at each level */

    /* The last axis: all zeros between uses */
    struct Sibling {
        double rows;
        MeanAuc auc;
    } * siblings;
    Sums *sums; /* of each sibling, for each bin of score */
    uint32_t *present;
} Survey;

static const Feature *feature_at(const Survey *s, int level)
{
    return &s->features->items[s->grid->features[s->axes[level]]];
}

/* The last code that a condition may reach from `first`. All the bins must leave something out. */
static uint32_t furthest_code(const Feature *feature, uint32_t first)
{
    if (first >= feature->bin_count)
        return first;
    return feature->bin_count - 1 - (first == 0 && feature_width(feature) == feature->bin_count);
}

static void choose(Survey *s, int level, uint32_t first, uint32_t last)
{
    s->candidate.conditions[level] = (Condition){s->grid->features[s->axes[level]], first, last};
}

static void add_sibling(const Survey *s, Sums *into, uint32_t code)
{
    for (uint32_t bin = 0; bin < s->bins; bin++)
        sums_add(&into[bin], &s->sums[(size_t)code * s->bins + bin], 1);
}

/* Screens each condition on the last axis that starts at this code. */
static void screen_from(Survey *s, uint32_t first, const Sums *parent, MeanAuc within)
{
    int level = s->candidate.count - 1;
    Sums inside[SCORE_BINS];
    memset(inside, 0, s->bins * sizeof *inside);
    double rows = 0;
    for (uint32_t last = first; last <= furthest_code(feature_at(s, level), first); last++) {
        add_sibling(s, inside, last);
        rows += s->siblings[last].rows;
        within.weight -= s->siblings[last].auc.weight;
        within.sum -= s->siblings[last].auc.sum;
        choose(s, level, first, last);
        /* An empty bin at either end would only name the same rows again. */
        if (rows >= MIN_ROWS && s->siblings[last].rows > 0 && keep_going(s->host, 32 * s->bins))
            screen_candidate(s->screen, &s->candidate, inside, parent, within);
    }
}

static void screen_last_axis(Survey *s, Selection selection)
{
    int level = s->candidate.count - 1;
    const uint32_t *codes = s->pieces->codes[s->axes[level]], *bins = s->pieces->codes[SCORE_AXIS];
    size_t count = 0;
    for (size_t i = 0; i < selection.count && keep_going(s->host, 4); i++) {
        uint32_t piece = selection.items[i], code = codes[piece];
        if (s->siblings[code].rows == 0)
            s->present[count++] = code;
        s->siblings[code].rows += s->pieces->sums[piece].rows;
        sums_add(&s->sums[(size_t)code * s->bins + bins[piece]], &s->pieces->sums[piece], 1);
    }
    Sums parent[SCORE_BINS];
    memset(parent, 0, s->bins * sizeof *parent);
    MeanAuc within = {0};
    for (size_t i = 0; i < count && keep_going(s->host, 8 * s->bins); i++) {
        uint32_t code = s->present[i];
        add_sibling(s, parent, code);
        if (!measure_has(s->grid->measure, TESTED_AS_AUC))
            continue;
        Sample sample = grid_sample(s->grid, &s->sums[(size_t)code * s->bins]);
        mean_auc_add(&s->siblings[code].auc, &sample);
        mean_auc_add(&within, &sample);
    }
    for (size_t i = 0; i < count && !failed(s->host); i++)
        if (s->present[i] < feature_at(s, level)->common_count)
            screen_from(s, s->present[i], parent, within);
    for (size_t i = 0; i < count; i++) {
        s->siblings[s->present[i]] = (struct Sibling){0};
        memset(&s->sums[(size_t)s->present[i] * s->bins], 0, s->bins * sizeof(Sums));
    }
}

static void narrow(Survey *s, Selection selection, int level);

static void narrow_by_bins(Survey *s, Selection selection, int level)
{
    const Feature *feature = feature_at(s, level);
    const uint32_t *codes = s->pieces->codes[s->axes[level]];
    for (uint32_t first = 0; first < feature->common_count; first++) {
        Selection inside = {s->room[level + 1], 0};
        for (uint32_t last = first; last <= furthest_code(feature, first); last++) {
            size_t before = inside.count;
            for (size_t i = 0; i < selection.count && keep_going(s->host, 2); i++)
                if (codes[selection.items[i]] == last)
                    inside.items[inside.count++] = selection.items[i];
            if (inside.count == 0 || failed(s->host))
                break;
            choose(s, level, first, last);
            if (inside.count > before)
                narrow(s, inside, level + 1);
        }
    }
}

/* Axes that are not cut come first, so the selection is still in order of this one. */
static void narrow_by_values(Survey *s, Selection selection, int level)
{
    const uint32_t *codes = s->pieces->codes[s->axes[level]];
    for (size_t start = 0, end; start < selection.count && !failed(s->host); start = end) {
        uint32_t code = codes[selection.items[start]];
        for (end = start + 1; end < selection.count && codes[selection.items[end]] == code;)
            end++;
        choose(s, level, code, code);
        if (keep_going(s->host, 4 * (end - start)) && code < feature_at(s, level)->common_count)
            narrow(s, (Selection){selection.items + start, end - start}, level + 1);
    }
}

static void narrow(Survey *s, Selection selection, int level)
{
    double rows = 0;
    for (size_t i = 0; i < selection.count && rows < MIN_ROWS; i++)
        rows += s->pieces->sums[selection.items[i]].rows;
    if (rows < MIN_ROWS)
        return;
    if (level == s->candidate.count - 1)
        screen_last_axis(s, selection);
    else if (feature_at(s, level)->bin_count > 0)
        narrow_by_bins(s, selection, level);
    else
        narrow_by_values(s, selection, level);
}

/* Puts the first selection in order of every axis but the last. */
static bool sort_pieces(Survey *s, Host *scratch)
{
    const Pieces *pieces = s->pieces;
    KeyedItem *items = host_alloc(scratch, pieces->count, sizeof *items);
    for (size_t i = 0; items && i < pieces->count && keep_going(s->host, 4); i++) {
        items[i] = (KeyedItem){.payload = i};
        for (int level = 0; level < s->candidate.count - 1; level++)
            items[i].key =
                items[i].key * s->grid->widths[s->axes[level]] + pieces->codes[s->axes[level]][i];
    }
    if (!items || failed(scratch) || !sort_items(s->host, items, pieces->count))
        return false;
    for (size_t i = 0; i < pieces->count; i++)
        s->room[0][i] = (uint32_t)items[i].payload;
    return true;
}

static void survey_set(Survey *s, const Pieces *pieces, AxisSet set, Host *scratch)
{
    s->candidate.count = 0;
    for (int axis = 0; axis < s->grid->axis_count; axis++)
        if (set >> axis & 1)
            s->axes[s->candidate.count++] = axis;
    Pieces collapsed;
    bool collapses = grid_size(s->grid, set) <= fmin(MAX_COLLAPSED, 16.0 * (double)pieces->count);
    if (collapses && !grid_collapse(s->grid, pieces, set, &collapsed, scratch))
        return;
    s->pieces = collapses ? &collapsed : pieces;
    for (uint32_t i = 0; i < s->pieces->count; i++)
        s->room[0][i] = i;
    if (collapses || sort_pieces(s, scratch))
        narrow(s, (Selection){s->room[0], s->pieces->count}, 0);
    s->pieces = NULL;
}

/* The largest sets come first. */
static size_t list_sets(int axis_count, int most, AxisSet *sets)
{
    size_t count = 0;
    for (int a = 0; a < axis_count && most == 3; a++)
        for (int b = a + 1; b < axis_count; b++)
            for (int c = b + 1; c < axis_count; c++)
                sets[count++] = 1U << a | 1U << b | 1U << c;
    for (int a = 0; a < axis_count; a++)
        for (int b = a + 1; b < axis_count; b++)
            sets[count++] = 1U << a | 1U << b;
    for (int a = 0; a < axis_count; a++)
        sets[count++] = 1U << a;
    return count;
}

static bool within_limit(const Grid *grid, const AxisSet *sets, size_t count, Host *host)
{
    double steps = 0;
    for (size_t i = 0; i < count; i++)
        steps += (double)grid->pieces.count *
                 (grid_size(grid, sets[i]) > MAX_COLLAPSED ? STEPS_OF_A_SORT : 1);
    if (steps <= MAX_STEPS)
        return true;
    fail_limit(host, "the search is past the limit of 1e9 steps, got %s: %zu sets of columns",
               format_number(steps).text, count);
    return hint(host, "search fewer columns at a time, and give one with thousands of values to "
                      "segment_report");
}

/* The first set, with as many of the others as keep it small. Sets that are done are 0. */
static AxisSet widen(const Grid *grid, const AxisSet *sets, size_t count)
{
    double largest = fmin(MAX_COLLAPSED, (double)grid->pieces.count / 8);
    AxisSet wide = sets[0];
    for (size_t i = 1; i < count; i++)
        if (sets[i] & ~wide && grid_size(grid, wide | sets[i]) <= largest)
            wide |= sets[i];
    return wide;
}

static bool make_room(Survey *s)
{
    uint32_t widest = 0;
    for (int axis = 0; axis < s->grid->axis_count; axis++)
        widest = s->grid->widths[axis] > widest ? s->grid->widths[axis] : widest;
    s->siblings = host_zalloc(s->host, widest, sizeof *s->siblings);
    s->sums = host_zalloc(s->host, widest, s->bins * sizeof *s->sums);
    s->present = host_alloc(s->host, widest, sizeof *s->present);
    for (int level = 0; level < MAX_CONDITIONS; level++)
        s->room[level] = host_alloc(s->host, s->grid->pieces.count, sizeof(uint32_t));
    return !failed(s->host);
}

bool survey(Screen *screen, const Features *features)
{
    enum { MAX_SETS = 560 + 120 + 16 }; /* of 16 axes; 32 have fewer */
    const Grid *grid = screen->grid;
    Survey s = {screen, grid, features, screen->host, .bins = grid->widths[SCORE_AXIS]};
    AxisSet sets[MAX_SETS];
    size_t count =
        list_sets(grid->axis_count, features->count > MAX_FEATURES_FOR_THREE ? 2 : 3, sets);
    if (!within_limit(grid, sets, count, s.host) || !make_room(&s))
        return false;

    Scratch of_wide, of_set;
    scratch_open(&of_wide, s.host);
    scratch_open(&of_set, s.host);
    for (size_t first = 0; first < count && !failed(s.host); first++) {
        if (sets[first] == 0)
            continue;
        AxisSet wide = widen(grid, sets + first, count - first);
        Pieces pieces = grid->pieces;
        if (grid_size(grid, wide) <= fmin(MAX_COLLAPSED, (double)pieces.count))
            grid_collapse(grid, &grid->pieces, wide, &pieces, &of_wide.host);
        for (size_t i = first; i < count && !failed(s.host) && keep_going(s.host, 64); i++) {
            if (sets[i] == 0 || sets[i] & ~wide)
                continue;
            survey_set(&s, &pieces, sets[i], &of_set.host);
            sets[i] = 0;
            scratch_clear(&of_set);
        }
        scratch_clear(&of_wide);
    }
    return !failed(s.host);
}
