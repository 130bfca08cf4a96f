/*
 * Each round screens every candidate on the rows that are left, and takes the strongest lead that
 * passes the exact tests. Its rows are then left out, so that no overlap is listed as well.
 *
 * A finding's remaining rows must be worse, by the corrected test and in one direction, than
 *
 *   - the other remaining rows;
 *   - the rest of each parent, which has one condition fewer, so that each condition is needed;
 *   - all the table's other rows. Without this the middle of a slope would follow its top.
 *
 * Pooling rows of different risk raises an AUC, so most segments have a lower one than their pooled
 * rest. An AUC must therefore also be below a parent's rest within the dropped feature's values.
 */
#include "segments/search.h"

#include "base/scratch.h"

enum {
    MAX_FINDINGS = 20,
    /* An exact test is a few passes over the cells, so a round can only afford so many. */
    MAX_TESTED = 100,
    MAX_RIVALS = 16,
};

/* Strengths that differ by less than these parts are equal, or may be once they are exact. */
#define TIE 1e-9
#define TIE_OF_BINS 0.02

/* A cell's exclusions are a bit for each condition that it fails, and this one. */
enum { FOUND_BEFORE = 1 << MAX_CONDITIONS, EXCLUSION_PATTERNS = 2 * FOUND_BEFORE };

/* A set of cells: a bit for each pattern of exclusions that it takes in. */
typedef unsigned CellSet;
enum {
    REMAINING_INSIDE = 1,
    INSIDE = REMAINING_INSIDE | 1 << FOUND_BEFORE,
    REMAINING = (1 << FOUND_BEFORE) - 1,
    EVERY_CELL = (1 << EXCLUSION_PATTERNS) - 1,
};

static CellSet rest_of_parent(int dropped)
{
    return 1U << (1 << dropped);
}

static bool mark_exclusions(Search *search, const Candidate *candidate)
{
    const Cells *cells = &search->cells;
    for (size_t i = 0; i < cells->count && keep_going(cells->host, 4); i++) {
        unsigned exclusions = search->found[i] ? FOUND_BEFORE : 0;
        for (int k = 0; k < candidate->count; k++) {
            Condition condition = candidate->conditions[k];
            exclusions |= !meets(condition, search->features.items[condition.feature].codes[i])
                          << k;
        }
        search->exclusions[i] = (uint8_t)exclusions;
    }
    return !failed(cells->host);
}

/* The cells of `set` against the other cells of `among`. */
static bool compare_sets(Search *search, CellSet set, CellSet among, Comparison *comparison)
{
    uint32_t group_of[EXCLUSION_PATTERNS];
    for (int pattern = 0; pattern < EXCLUSION_PATTERNS; pattern++)
        group_of[pattern] = set >> pattern & 1     ? IN_SET
                            : among >> pattern & 1 ? IN_OTHER
                                                   : NO_GROUP;
    for (size_t i = 0; i < search->cells.count; i++)
        search->groups[i] = group_of[search->exclusions[i]];
    return compare_groups(&search->cells, search->groups, comparison);
}

/* For the comparison that compare_sets has just made. */
static bool compare_within_feature(Search *search, const Feature *feature, Comparison *comparison)
{
    const Cells *cells = &search->cells;
    for (size_t i = 0; i < cells->count; i++)
        search->groups[i] = search->groups[i] == IN_OTHER ? feature->codes[i] : NO_GROUP;
    Sample *samples = host_alloc(cells->host, feature->code_count, sizeof *samples), all;
    if (!samples || !sample_groups(cells, search->groups, feature->code_count, samples, &all))
        return false;
    MeanAuc within = {0};
    for (uint32_t code = 0; code < feature->code_count && keep_going(cells->host, 8); code++)
        mean_auc_add(&within, &samples[code]);
    host_free(cells->host, samples);
    compare_within(comparison, within);
    return true;
}

static bool passes(Search *search, const Comparison *comparison, double direction, Finding *finding)
{
    double pvalue = corrected_pvalue(&search->census, comparison->measure, finding->candidate.count,
                                     pvalue_of_worse(comparison, direction, search->cells.host));
    finding->pvalue = fmax(finding->pvalue, pvalue);
    return pvalue <= SIGNIFICANCE;
}

static bool confirm(Search *search, const Candidate *candidate, Finding *finding)
{
    *finding = (Finding){.candidate = *candidate};
    Comparison first, c;
    if (!mark_exclusions(search, candidate) ||
        !compare_sets(search, REMAINING_INSIDE, REMAINING, &first) ||
        !passes(search, &first, first.gap, finding))
        return false;
    finding->strength = gap_strength(&first);
    finding->overall = first;

    for (int k = 0; k < candidate->count; k++) {
        const Feature *dropped = &search->features.items[candidate->conditions[k].feature];
        c = first;
        if (candidate->count > 1 && !compare_sets(search, REMAINING_INSIDE, rest_of_parent(k), &c))
            return false;
        if (measure_has(c.measure, TESTED_AS_AUC) && !compare_within_feature(search, dropped, &c))
            return false;
        if (!passes(search, &c, first.gap, finding))
            return false;
    }
    if (search->finding_count == 0)
        return true;
    if (!compare_sets(search, REMAINING_INSIDE, EVERY_CELL, &c) ||
        !passes(search, &c, first.gap, finding) || !compare_sets(search, INSIDE, EVERY_CELL, &c))
        return false;
    finding->overall = c;
    return (c.gap > 0) == (first.gap > 0) && is_worse(c.measure, c.value, c.other_value, c.gap);
}

#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

/* Among equal strengths. The last resort is an order that no spelling of the names can change. */
static int compare_tied(const Candidate *a, double a_rows, const Candidate *b, double b_rows)
{
    int order = a->count != b->count ? a->count - b->count : ORDER_OF(a_rows, b_rows);
    for (int k = 0; k < a->count && order == 0; k++) {
        Condition x = a->conditions[k], y = b->conditions[k];
        order = x.feature != y.feature ? x.feature - y.feature
                : x.first != y.first   ? ORDER_OF(x.first, y.first)
                                       : ORDER_OF(x.last, y.last);
    }
    return order;
}

static int compare_leads(const void *leads, uint32_t first, uint32_t second)
{
    const Lead *a = (const Lead *)leads + first, *b = (const Lead *)leads + second;
    int order = ORDER_OF((float)b->strength, (float)a->strength); /* rounding must not part ties */
    return order != 0 ? order : compare_tied(&a->candidate, a->rows, &b->candidate, b->rows);
}

static bool is_stronger(const Finding *a, const Finding *b)
{
    if (fabs(a->strength - b->strength) > TIE * b->strength)
        return a->strength > b->strength;
    return compare_tied(&a->candidate, a->overall.set.rows, &b->candidate, b->overall.set.rows) < 0;
}

static bool choose_finding(Search *search, const Screen *screen, Finding *best)
{
    const Measure *measure = &search->cells.measure;
    uint32_t *order = host_alloc(screen->host, screen->lead_count, sizeof *order);
    size_t count = 0;
    for (uint32_t i = 0; order && i < screen->lead_count; i++)
        if (corrected_pvalue(&search->census, measure, screen->leads[i].candidate.count,
                             screen->leads[i].pvalue) <= SIGNIFICANCE)
            order[count++] = i;
    if (!order || !sort_indexes(screen->host, order, count, compare_leads, screen->leads))
        return false;

    bool any = false;
    double weakest = 0;
    for (size_t i = 0, end = MAX_TESTED; i < count && i < end && !failed(screen->host); i++) {
        const Lead *lead = &screen->leads[order[i]];
        Finding finding;
        if (lead->strength < weakest || !confirm(search, &lead->candidate, &finding))
            continue;
        if (!any) {
            end = i + MAX_RIVALS;
            weakest =
                lead->strength * (1 - (measure_has(measure, TESTED_AS_AUC) ? TIE_OF_BINS : TIE));
        }
        if (!any || is_stronger(&finding, best))
            *best = finding;
        any = true;
    }
    return any && !failed(screen->host);
}

bool search_open(Search *search, const Args *args)
{
    Host *host = args->scratch;
    memset(search, 0, sizeof *search);
    const Cells *cells = &search->cells;
    if (!open_segment_cells(&search->cells, ONE_GROUP, args))
        return false;
    if (cells->weighted) {
        fail(host, "summary is weighted, and the search's tests count rows");
        return hint(host, "leave the weight out, or pass as_counts(summary) if each weight is a "
                          "number of rows");
    }
    search->found = host_zalloc(host, cells->count, sizeof *search->found);
    search->exclusions = host_alloc(host, cells->count, sizeof *search->exclusions);
    search->groups = host_alloc(host, cells->count, sizeof *search->groups);
    return !failed(host) && read_features(&search->features, cells) &&
           code_features(&search->features, cells);
}

bool search_next(Search *search, Finding *finding)
{
    const Cells *cells = &search->cells;
    if (!cells->measure.defined || search->finding_count == MAX_FINDINGS)
        return false;
    Scratch round;
    Host *scratch = scratch_open(&round, cells->host);
    Grid grid;
    Screen screen;
    bool any = grid_open(&grid, cells, &search->features, search->found, scratch);
    if (any) {
        screen_open(&screen, &grid, &search->census, search->finding_count == 0, scratch);
        any = survey(&screen, &search->features) && choose_finding(search, &screen, finding);
    }
    scratch_clear(&round);
    if (!any || !mark_exclusions(search, &finding->candidate))
        return false;

    for (size_t i = 0; i < cells->count; i++) {
        bool inside = INSIDE >> search->exclusions[i] & 1;
        search->groups[i] = inside ? IN_SET : IN_OTHER;
        search->found[i] |= inside;
    }
    search->finding_count++;
    return true;
}
