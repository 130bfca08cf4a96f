/*
 * Screens every candidate that is made of codes. It takes one set of up to three axes at a time,
 * where an axis is a feature of the grid.
 *
 * The pieces that have the same codes on the set's axes are first added together, or collapsed,
 * which leaves few of them. Where the axes allow too many combinations for that, the pieces are
 * sorted instead. Then the pieces are narrowed down to those that meet a condition on the first
 * axis, and likewise on the second. On the last axis they are added up by code. That gives the sums
 * of each candidate and of its siblings, which differ from it only on that axis.
 *
 * A pass over all the pieces is the main cost. So they are first collapsed onto as many axes as
 * still leave few pieces, and that one pass serves every set of those axes.
 */
#include "segments/screen.h"

#include "base/decimal.h"
#include "base/scratch.h"

enum {
    MAX_COLLAPSED = 1 << 18,
    STEPS_OF_A_SORT = 32,
};

#define MAX_STEPS 1e9

typedef struct {
    Screen *screen;
    const Grid *grid;
    const Features *features;
    Host *host;

    /* The set in hand */
    const Pieces *pieces;
    int axes[MAX_CONDITIONS];
    int depth;
    Candidate chosen[MAX_CONDITIONS]; /* at each position, the conditions on the axes before it */
    uint32_t *room[MAX_CONDITIONS];   /* for a selection at each position */

    /* The last axis */
    MeanAuc *aucs;     /* of each code */
    double *sums;      /* of each code; all zeros between uses */
    uint32_t *present; /* the codes that have rows */
} Survey;

static const Feature *feature_at(const Survey *s, int position)
{
    return &s->features->items[s->grid->features[s->axes[position]]];
}

/* The last code that a condition may reach from `first`. */
static uint32_t furthest_code(const Feature *feature, uint32_t first)
{
    return first < feature->ordered_codes ? feature->ordered_codes - 1 : first;
}

static Candidate with_codes(const Survey *s, int position, uint32_t first, uint32_t last)
{
    int feature = s->grid->features[s->axes[position]];
    return candidate_with(&s->chosen[position],
                          condition_of_codes(s->features, feature, first, last));
}

static double *sums_of_sibling(const Survey *s, uint32_t code)
{
    return &s->sums[(size_t)code * s->grid->width];
}

/* Screens each condition on the last axis that starts at this code. */
static void screen_from(Survey *s, uint32_t first, const double *parent, MeanAuc all_siblings)
{
    int position = s->depth - 1;
    double inside[MOST_SUMS];
    grid_clear(s->grid, inside);
    Within within = {.other = all_siblings};
    for (uint32_t last = first; last <= furthest_code(feature_at(s, position), first); last++) {
        /* An empty bin at either end would only name the same rows again. */
        if (sums_of_sibling(s, last)[SUM_ROWS] == 0)
            continue;
        grid_add(s->grid, inside, sums_of_sibling(s, last), 1);
        move_into_set(&within, s->aucs[last], 1);
        if (inside[SUM_ROWS] < MIN_ROWS)
            continue;
        Candidate candidate = with_codes(s, position, first, last);
        screen_candidate(s->screen, &candidate, inside, parent, &within);
    }
}

static void screen_last_axis(Survey *s, Selection selection)
{
    const Grid *grid = s->grid;
    int position = s->depth - 1;
    const uint32_t *codes = s->pieces->codes[s->axes[position]];
    size_t count = 0;
    for (size_t i = 0; i < selection.count && keep_going(s->host, grid->width); i++) {
        double *sums = sums_of_sibling(s, codes[selection.items[i]]);
        if (sums[SUM_ROWS] == 0)
            s->present[count++] = codes[selection.items[i]];
        add_piece(sums, s->pieces, selection.items[i]);
    }
    double parent[MOST_SUMS];
    grid_clear(grid, parent);
    MeanAuc all_siblings = {0};
    for (size_t i = 0; i < count && keep_going(s->host, grid->width); i++) {
        uint32_t code = s->present[i];
        grid_add(grid, parent, sums_of_sibling(s, code), 1);
        s->aucs[code] = grid_mean_auc(grid, sums_of_sibling(s, code));
        mean_auc_add(&all_siblings, s->aucs[code], 1);
    }
    for (size_t i = 0; i < count && count > 1 && !failed(s->host); i++)
        if (s->present[i] < feature_at(s, position)->common_codes)
            screen_from(s, s->present[i], parent, all_siblings);
    for (size_t i = 0; i < count; i++)
        grid_clear(grid, sums_of_sibling(s, s->present[i]));
}

static void narrow(Survey *s, Selection selection, int position);

static void narrow_by_bins(Survey *s, Selection selection, int position)
{
    const Feature *feature = feature_at(s, position);
    const uint32_t *codes = s->pieces->codes[s->axes[position]];
    for (uint32_t first = 0; first < feature->common_codes; first++) {
        Selection inside = {s->room[position + 1], 0};
        for (uint32_t last = first; last <= furthest_code(feature, first); last++) {
            size_t before = inside.count;
            for (size_t i = 0; i < selection.count && keep_going(s->host, 2); i++)
                if (codes[selection.items[i]] == last)
                    inside.items[inside.count++] = selection.items[i];
            if (inside.count == 0 || failed(s->host))
                break;
            /* A condition that keeps no row out is not needed. */
            if (inside.count == before || inside.count == selection.count)
                continue;
            s->chosen[position + 1] = with_codes(s, position, first, last);
            narrow(s, inside, position + 1);
        }
    }
}

/* Axes without ranges come first, so the selection is still in order of this one. */
static void narrow_by_values(Survey *s, Selection selection, int position)
{
    const uint32_t *codes = s->pieces->codes[s->axes[position]];
    for (size_t start = 0, end; start < selection.count && !failed(s->host); start = end) {
        uint32_t code = codes[selection.items[start]];
        for (end = start + 1; end < selection.count && codes[selection.items[end]] == code;)
            end++;
        if (!keep_going(s->host, 4 * (end - start)) || end - start == selection.count ||
            code >= feature_at(s, position)->common_codes)
            continue;
        s->chosen[position + 1] = with_codes(s, position, code, code);
        narrow(s, (Selection){selection.items + start, end - start}, position + 1);
    }
}

static void narrow(Survey *s, Selection selection, int position)
{
    double rows = 0;
    for (size_t i = 0; i < selection.count && rows < MIN_ROWS; i++)
        rows += s->pieces->sums[selection.items[i] * s->pieces->width + SUM_ROWS];
    if (rows < MIN_ROWS)
        return;
    if (position == s->depth - 1)
        screen_last_axis(s, selection);
    else if (has_ranges(feature_at(s, position)))
        narrow_by_bins(s, selection, position);
    else
        narrow_by_values(s, selection, position);
}

/* Puts the first selection in order of every axis but the last. */
static bool sort_pieces(Survey *s, Host *scratch)
{
    const Pieces *pieces = s->pieces;
    KeyedItem *items = host_alloc(scratch, pieces->count, sizeof *items);
    for (size_t i = 0; items && i < pieces->count && keep_going(s->host, 4); i++) {
        items[i] = (KeyedItem){.payload = i};
        for (int position = 0; position < s->depth - 1; position++)
            items[i].key = items[i].key * s->grid->code_counts[s->axes[position]] +
                           pieces->codes[s->axes[position]][i];
    }
    if (!items || failed(scratch) || !sort_items(s->host, items, pieces->count))
        return false;
    for (size_t i = 0; i < pieces->count; i++)
        s->room[0][i] = (uint32_t)items[i].payload;
    return true;
}

static void survey_set(Survey *s, const Pieces *pieces, AxisSet set, Host *scratch)
{
    s->depth = 0;
    for (int axis = 0; axis < s->grid->axis_count; axis++)
        if (set >> axis & 1)
            s->axes[s->depth++] = axis;
    Pieces collapsed;
    bool collapses = grid_size(s->grid, set) <= fmin(MAX_COLLAPSED, 16 * pieces->work);
    if (collapses && !grid_collapse(s->grid, pieces, set, &collapsed, scratch))
        return;
    s->pieces = collapses ? &collapsed : pieces;
    for (uint32_t i = 0; i < s->pieces->count; i++)
        s->room[0][i] = i;
    if (collapses || sort_pieces(s, scratch))
        narrow(s, (Selection){s->room[0], s->pieces->count}, 0);
    s->pieces = NULL;
    screen_end_family(s->screen);
}

static size_t add_set(const Screen *screen, AxisSet set, AxisSet *sets, size_t count)
{
    uint32_t features = 0;
    for (int axis = 0; axis < screen->grid->axis_count; axis++)
        features |= (set >> axis & 1) << screen->grid->features[axis];
    sets[count] = set;
    return count + has_room_for(screen, features);
}

/* The largest sets come first. */
static size_t list_sets(const Screen *screen, AxisSet *sets)
{
    int axis_count = screen->grid->axis_count, most = screen->grid->table->depths.most;
    size_t count = 0;
    for (int a = 0; a < axis_count && most == 3; a++)
        for (int b = a + 1; b < axis_count; b++)
            for (int c = b + 1; c < axis_count; c++)
                count = add_set(screen, 1U << a | 1U << b | 1U << c, sets, count);
    for (int a = 0; a < axis_count; a++)
        for (int b = a + 1; b < axis_count; b++)
            count = add_set(screen, 1U << a | 1U << b, sets, count);
    for (int a = 0; a < axis_count; a++)
        count = add_set(screen, 1U << a, sets, count);
    return count;
}

static bool within_limit(const Grid *grid, const AxisSet *sets, size_t count, Host *host)
{
    double steps = 0;
    for (size_t i = 0; i < count; i++)
        steps +=
            grid->pieces.work * (grid_size(grid, sets[i]) > MAX_COLLAPSED ? STEPS_OF_A_SORT : 1);
    if (steps <= MAX_STEPS)
        return true;
    fail_limit(host, "the search is past the limit of 1e9 steps, got %s: %zu sets of columns",
               format_number(steps).text, count);
    return hint(host, "search fewer columns at a time, and give one with thousands of values to "
                      "segment_report");
}

/*
 * The axes of the first set, and of as many others as keep the collapsed pieces few. A set that has
 * been surveyed is 0 in the list.
 */
static AxisSet widen(const Grid *grid, const AxisSet *sets, size_t count)
{
    double largest = fmin(MAX_COLLAPSED, grid->pieces.work / 8);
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
        widest = s->grid->code_counts[axis] > widest ? s->grid->code_counts[axis] : widest;
    s->aucs = host_alloc(s->host, widest, sizeof *s->aucs);
    s->sums = host_zalloc(s->host, widest, s->grid->width * sizeof *s->sums);
    s->present = host_alloc(s->host, widest, sizeof *s->present);
    for (int position = 0; position < MAX_CONDITIONS; position++)
        s->room[position] = host_alloc(s->host, s->grid->pieces.count, sizeof(uint32_t));
    return !failed(s->host);
}

bool survey(Screen *screen)
{
    enum { MAX_SETS = 560 + 120 + 16 }; /* the triples, pairs and singles of 16 axes */
    const Grid *grid = screen->grid;
    Survey s = {screen, grid, &grid->table->features, .host = screen->host};
    AxisSet sets[MAX_SETS];
    size_t count = list_sets(screen, sets);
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
        if (grid_size(grid, wide) <= fmin(MAX_COLLAPSED, pieces.work))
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
