/*
 * A range that scan.c finds ends at the edge of a bin, but the weak rows may not. This tries every
 * cut in the bins on both sides of one end. It sorts the pieces in those two bins, adds them to the
 * range one value at a time, and screens the range after each.
 */
#include "segments/screen.h"

/* The ranks of the bin that holds this one. */
static Run bin_around(const Feature *feature, uint32_t rank)
{
    uint32_t first = feature->level_of_rank[rank], last = first;
    while (!feature->levels[first].starts_bin)
        first--;
    while (last + 1 < feature->ordered_levels && !feature->levels[last + 1].starts_bin)
        last++;
    return (Run){feature->levels[first].ranks.first, feature->levels[last].ranks.last};
}

/* The pieces that meet the other conditions, split by where they lie. */
typedef struct {
    double parent[MOST_SUMS], inside[MOST_SUMS]; /* `inside` leaves out the near pieces */
    KeyedItem *near; /* those of the two bins, from the inside outwards */
    size_t count, capacity;
    bool any_beyond; /* whether any lie past this end; if not, it stays open */
    bool any_behind; /* whether any lie past the other end */
} Split;

static bool split_pieces(Split *split, const Screen *screen, const Selection *pieces,
                         Condition range, bool upper, Run near)
{
    const Grid *grid = screen->grid;
    const Feature *feature = &grid->table->features.items[range.feature];
    for (size_t i = 0; i < pieces->count && keep_going(screen->host, 8); i++) {
        uint32_t piece = pieces->items[i];
        uint32_t rank = feature->value_of_cell[grid->pieces.cells[piece]];
        bool inside = run_holds(range.run, rank), outside = !inside && is_ordered(feature, rank);
        split->any_beyond |= outside && (rank > range.run.last) == upper;
        split->any_behind |= outside && (rank > range.run.last) != upper;
        add_piece(split->parent, &grid->pieces, piece);
        if (run_holds(near, rank)) {
            split->near = host_reserve(screen->host, split->near, &split->capacity,
                                       split->count + 1, sizeof *split->near);
            if (!split->near)
                return false;
            split->near[split->count++] = (KeyedItem){upper ? rank : ~rank, .payload = piece};
        } else if (inside) {
            add_piece(split->inside, &grid->pieces, piece);
        }
    }
    return !failed(screen->host) &&
           (split->count == 0 || sort_items(screen->host, split->near, split->count));
}

bool scan_end(Screen *screen, const Candidate *held, const Selection *pieces, Condition range,
              bool upper)
{
    const Grid *grid = screen->grid;
    const Feature *feature = &grid->table->features.items[range.feature];
    uint32_t last_inside = upper ? range.run.last : range.run.first;
    uint32_t first_outside = upper ? last_inside + 1 : last_inside - 1;
    if (!is_ordered(feature, first_outside))
        return true;
    Run inner = bin_around(feature, last_inside), outer = bin_around(feature, first_outside);
    Run near =
        upper ? (Run){inner.first > range.run.first ? inner.first : range.run.first, outer.last}
              : (Run){outer.first, inner.last < range.run.last ? inner.last : range.run.last};
    Split split = {0};
    if (!split_pieces(&split, screen, pieces, range, upper, near))
        return false;

    range.freedom = freedom_of_range(feature, split.any_behind);
    for (size_t i = 0; i < split.count && split.any_beyond && !failed(screen->host); i++) {
        size_t piece = split.near[i].payload;
        add_piece(split.inside, &grid->pieces, piece);
        if (i + 1 < split.count && split.near[i + 1].key == split.near[i].key)
            continue;
        uint32_t rank = feature->value_of_cell[grid->pieces.cells[piece]], cut = rank + upper;
        *(upper ? &range.run.last : &range.run.first) = rank;
        Candidate candidate = candidate_with(held, range);
        if (cut == feature->end_ordered || feature->may_cut[cut])
            screen_candidate(screen, &candidate, split.inside, split.parent, NULL);
    }
    screen_end_family(screen);
    host_free(screen->host, split.near);
    return !failed(screen->host);
}
