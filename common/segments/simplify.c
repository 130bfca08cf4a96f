/*
 * Finds the plainest way to write a finding. Different conditions may pick the same rows, since a
 * value can be absent where the candidate's other conditions hold. So each condition in turn is
 * rewritten to suit only the cells that meet the others.
 */
#include "segments/conditions.h"

typedef struct {
    Condition *condition;
    const Feature *feature;
    const Cells *cells;
    const uint8_t *misses;
    unsigned own_miss;
} Simplifying;

static bool meets_the_others(const Simplifying *s, size_t cell)
{
    return !(s->misses[cell] & ~s->own_miss) && s->cells->samples[cell].rows > 0;
}

static void widen_run(Run *run, uint32_t rank)
{
    run->first = rank < run->first ? rank : run->first;
    run->last = rank > run->last ? rank : run->last;
}

/* Makes it one value if it can, and else opens each end of a range that keeps no row out. */
static void simplify_ends(const Simplifying *s)
{
    Run inside = {UINT32_MAX, 0}, ordered = inside;
    for (size_t i = 0; i < s->cells->count && keep_going(s->cells->host, 4); i++) {
        uint32_t rank = s->feature->value_of_cell[i];
        if (meets_the_others(s, i) && s->misses[i] == 0)
            widen_run(&inside, rank);
        if (meets_the_others(s, i) && is_ordered(s->feature, rank))
            widen_run(&ordered, rank);
    }
    Condition *condition = s->condition;
    if (inside.first == inside.last) {
        *condition = (Condition){condition->feature, inside, .places = NULL};
    } else if (!condition->places) {
        if (inside.first == ordered.first)
            condition->run.first = 1;
        if (inside.last == ordered.last)
            condition->run.last = s->feature->end_ordered - 1;
    }
}

/* Lists the levels inside the set or, if they are fewer, those outside. Listed ones get place 0. */
static void shorten_list(const Simplifying *s)
{
    enum { ABSENT, INSIDE, OUTSIDE, SIDES };
    const Feature *feature = s->feature;
    Host *host = s->cells->host;
    uint32_t *places = host_zalloc(host, feature->level_count, sizeof *places);
    if (!places)
        return;
    for (size_t i = 0; i < s->cells->count && keep_going(host, 4); i++)
        if (meets_the_others(s, i))
            places[feature->level_of_cell[i]] = s->misses[i] == 0 ? INSIDE : OUTSIDE;

    uint32_t null_level = feature->level_of_rank[0], values[SIDES] = {0};
    bool has_null = places[null_level] == INSIDE;
    for (uint32_t level = 0; level < feature->level_count; level++)
        values[places[level]] += level == null_level ? 0 : feature->levels[level].values;
    bool negated = values[OUTSIDE] < values[INSIDE];
    for (uint32_t level = 0; level < feature->level_count; level++)
        places[level] = places[level] != (negated ? OUTSIDE : INSIDE);
    places[null_level] = has_null ? negated : NO_PLACE;
    *s->condition = (Condition){s->condition->feature, {0, 0}, places, .negated = negated};
}

/* A condition of an outer finding may keep out no row that the others let in. */
static bool keeps_a_row_out(const Simplifying *s)
{
    for (size_t i = 0; i < s->cells->count; i++)
        if (s->misses[i] != 0 && meets_the_others(s, i))
            return true;
    return false;
}

bool simplify(Candidate *candidate, const Features *features, const Cells *cells, uint8_t *misses)
{
    for (int k = 0; k < candidate->count && find_misses(candidate, features, cells, misses);) {
        Condition *condition = &candidate->conditions[k];
        Simplifying s = {condition, &features->items[condition->feature], cells, misses, 1U << k};
        if (!keeps_a_row_out(&s)) {
            *candidate = candidate_keeping(candidate, ~s.own_miss);
            continue;
        }
        simplify_ends(&s);
        if (condition->places)
            shorten_list(&s);
        k++;
    }
    return !failed(cells->host);
}
