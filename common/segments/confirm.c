/*
 * The exact tests. A lead's remaining rows must be worse than each of these, by the corrected test
 * and always in the same direction:
 *
 *   - the other remaining rows;
 *   - the rest of each parent, which has one condition fewer, so that each condition is needed;
 *   - all the other rows in scope. Where a loss grows with age, the middle ages would otherwise be
 *     listed after the oldest, for being worse than the young.
 *
 * Those tests choose it. To be listed, all the table's rows that meet it must also be worse than
 * all the others, since those are the figures that it is reported with. And a part of an earlier
 * finding is not listed if it is as bad outside that finding, since it is then found there, whole.
 */
#include "segments/confirm.h"

/* A cell's pattern is its standing, and a bit for each condition that it misses. */
enum { MISS_PATTERNS = 1 << MAX_CONDITIONS, PATTERNS = 3 * MISS_PATTERNS };

/* A set of cells: a bit for each pattern that it takes in. */
typedef uint32_t CellSet;
enum {
    REMAINING_CELLS = (1 << MISS_PATTERNS) - 1,
    CELLS_IN_SCOPE = (1 << 2 * MISS_PATTERNS) - 1,
    ALL_CELLS = (1 << PATTERNS) - 1,
};

static CellSet cells_missing(unsigned conditions)
{
    return (1U | 1U << MISS_PATTERNS | 1U << 2 * MISS_PATTERNS) << conditions;
}

typedef struct {
    const Round *round;
    const Cells *cells;
    Marks marks;
    Finding *finding;
} Confirming;

static bool compare_groups(const Confirming *c, Comparison *comparison)
{
    const SearchedTable *table = c->round->table;
    Sample sides[2], both;
    ClusterSums sums[2];
    if (!sample_sides(c->cells, c->marks.groups, sides, &both))
        return false;
    *comparison = compare(&c->cells->measure, &sides[IN_SET], &sides[IN_OTHER], &both);
    if (!table->clustered)
        return true;
    if (!sum_clusters(&table->clusters, c->cells, &c->round->model, c->marks.groups, 2, sides,
                      sums))
        return false;
    replace_error(comparison, cluster_gap_error(&sums[IN_SET], comparison, &both));
    return true;
}

/* The cells of `set` against the other cells of `among`. */
static bool compare_sets(const Confirming *c, CellSet set, CellSet among, Comparison *comparison)
{
    uint32_t group_of[PATTERNS];
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        group_of[pattern] = set >> pattern & 1     ? IN_SET
                            : among >> pattern & 1 ? IN_OTHER
                                                   : NO_GROUP;
    for (size_t i = 0; i < c->cells->count; i++)
        c->marks.groups[i] = group_of[c->round->standings[i] * MISS_PATTERNS + c->marks.misses[i]];
    return compare_groups(c, comparison);
}

static bool passes(const Confirming *c, const Comparison *comparison)
{
    double direction = c->finding->comparison.gap;
    double pvalue = corrected_pvalue(comparison->measure, c->finding->freedom,
                                     pvalue_of_worse(comparison, direction, c->cells->host));
    c->finding->pvalue = fmax(c->finding->pvalue, pvalue);
    return pvalue <= SIGNIFICANCE;
}

/*
 * Whether condition k is needed. compare_sets must just have compared with the rest of its parent.
 */
static bool needs_condition(const Confirming *c, int k, Comparison *comparison)
{
    const SearchedTable *table = c->round->table;
    const Feature *feature = &table->features.items[c->finding->candidate.conditions[k].feature];
    if (measure_has(comparison->measure, TESTED_AS_AUC) &&
        !compare_exactly_within(comparison, table, feature, c->marks.groups))
        return false;
    return passes(c, comparison);
}

static bool any_taken(const Round *round)
{
    return memchr(round->standings, TAKEN, round->table->cells.count) != NULL;
}

bool confirm(const Round *round, const Candidate *candidate, Marks marks, Finding *finding)
{
    const SearchedTable *table = round->table;
    *finding = (Finding){candidate_within(round->parent, candidate),
                         .freedom = freedom_in_round(round, candidate)};
    const Confirming c = {round, &table->cells, marks, finding};
    const Candidate *whole = &finding->candidate;
    CellSet taking = cells_missing(0) & REMAINING_CELLS;
    if (!find_misses(whole, &table->features, c.cells, marks.misses) ||
        !compare_sets(&c, taking, REMAINING_CELLS, &finding->comparison) ||
        !passes(&c, &finding->comparison))
        return false;
    finding->merit = merit_of(gap_strength(&finding->comparison), finding->freedom);

    Comparison next = finding->comparison;
    for (int k = 0; k < whole->count; k++) {
        if (!(features_of(candidate) >> whole->conditions[k].feature & 1))
            continue;
        /* With one new condition, the rest of its parent is all the other remaining rows. */
        if (candidate->count > 1 &&
            !compare_sets(&c, taking, cells_missing(1U << k) & REMAINING_CELLS, &next))
            return false;
        if (!needs_condition(&c, k, &next))
            return false;
    }
    if (!any_taken(round))
        return true;
    if (!compare_sets(&c, taking, CELLS_IN_SCOPE, &next) || !passes(&c, &next))
        return false;
    finding->comparison = next;
    return true;
}

/* Whether the rows that miss only condition k are weak too, and no better than the finding's. */
static bool is_as_bad_outside(const Confirming *c, int k)
{
    Finding trial = *c->finding; /* these tests do not count towards its p-value */
    const Confirming t = {c->round, c->cells, c->marks, &trial};
    CellSet beside = cells_missing(1U << k), outside = ALL_CELLS & ~CELLS_IN_SCOPE;
    Comparison comparison;
    return compare_sets(&t, beside & outside, outside, &comparison) && passes(&t, &comparison) &&
           compare_sets(&t, cells_missing(0), beside, &comparison) && !passes(&t, &comparison);
}

static bool overlaps_taken(const Round *round, const uint8_t *misses)
{
    for (size_t i = 0; i < round->table->cells.count; i++)
        if (misses[i] == 0 && round->standings[i] == TAKEN)
            return true;
    return false;
}

bool confirm_in_table(const Round *round, Marks marks, Finding *finding)
{
    const SearchedTable *table = round->table;
    const Confirming c = {round, &table->cells, marks, finding};
    const Candidate *whole = &finding->candidate;
    Comparison overall;
    if (!find_misses(whole, &table->features, c.cells, marks.misses))
        return false;
    if (round->parent->count == 0 && !overlaps_taken(round, marks.misses))
        return true; /* the last comparison was of the same rows */
    for (int k = 0; k < whole->count && whole->count > 1; k++)
        if (features_of(round->parent) >> whole->conditions[k].feature & 1 &&
            is_as_bad_outside(&c, k))
            return false;
    if (!compare_sets(&c, cells_missing(0), ALL_CELLS, &overall) || !passes(&c, &overall))
        return false;
    finding->comparison = overall;
    return true;
}
