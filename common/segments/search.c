/* The rounds of the search. search.h has the map. */
#include "segments/search.h"

#include "base/scratch.h"

enum {
    MAX_TESTED = 100,  /* in a round, since an exact test is a few passes over the cells */
    MAX_SET_ASIDE = 5, /* in a scope, since each costs a round */
};

/* A lead with this merit has a corrected p-value of about 1e-13, and is beyond doubt. */
#define SURE_MERIT 60

static int compare_numbered_leads(const void *leads, uint32_t a, uint32_t b)
{
    return compare_leads((const Lead *)leads + a, (const Lead *)leads + b);
}

/*
 * Sharpens a lead, and gives the sharpest version that passes the exact tests, or else the lead.
 *
 * Sharpening tries more ends for a range than its p-value is corrected for, so the lead must first
 * pass as it is. To save time, that test is skipped for a round's best lead if it is beyond doubt.
 */
static bool try_lead(const Screen *screen, Lead lead, bool is_best, Marks marks, Finding *finding)
{
    bool is_sure = is_best && lead.merit > SURE_MERIT;
    if (!is_sure && !confirm(screen->round, &lead.candidate, marks, finding))
        return false;
    Lead steps[MAX_SHARPENINGS];
    Finding sharper;
    for (int i = sharpen(screen, lead, steps); i-- > 0 && !failed(screen->host);) {
        if (confirm(screen->round, &steps[i].candidate, marks, &sharper) &&
            sharper.merit > (is_sure ? SURE_MERIT : finding->merit)) {
            *finding = sharper;
            return true;
        }
    }
    return !failed(screen->host) &&
           (!is_sure || confirm(screen->round, &lead.candidate, marks, finding));
}

static bool try_leads(const Screen *screen, Marks marks, Finding *finding)
{
    size_t count = screen->lead_count;
    uint32_t *order = host_alloc(screen->host, count, sizeof *order);
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = i;
    if (!order || !sort_indexes(screen->host, order, count, compare_numbered_leads, screen->leads))
        return false;
    for (size_t i = 0; i < count && i < MAX_TESTED && !failed(screen->host); i++)
        if (try_lead(screen, screen->leads[order[i]], i == 0, marks, finding))
            return true;
    /* One bad shop in one region may be too diluted to pass among a fifth of the shops. */
    Lead lead;
    return !failed(screen->host) && follow_hunch(screen, &lead) &&
           try_lead(screen, lead, true, marks, finding);
}

/*
 * The histograms of the round's cells, or NULL unless the measure is an AUC. Those of the whole
 * table are made once and kept. Inside a finding they are made for each round, in `own`.
 */
static const Histograms *histograms_for(Search *search, const Round *round, Histograms *own,
                                        Host *scratch)
{
    const Cells *cells = &search->table.cells;
    bool of_table = round->parent->count == 0;
    Histograms *histograms = of_table ? &search->histograms : own;
    if (!measure_has(&cells->measure, TESTED_AS_AUC))
        return NULL;
    if (of_table && histograms->of_cell)
        return histograms;
    for (size_t i = 0; i < cells->count; i++)
        search->marks.groups[i] = round->standings[i] == OUT_OF_SCOPE ? NO_GROUP : 0;
    make_histograms(histograms, cells, search->marks.groups, of_table ? cells->host : scratch);
    return histograms;
}

static bool fit_model(const Search *search, Round *round)
{
    const Cells *cells = &search->table.cells;
    uint32_t *groups = search->marks.groups;
    for (size_t i = 0; i < cells->count; i++)
        groups[i] = round->standings[i] == REMAINING ? 0 : NO_GROUP;
    Sample sides[2], remaining;
    return sample_sides(cells, groups, sides, &remaining) &&
           fit_cluster_model(&search->table.clusters, cells, groups, 1, &remaining, &round->model);
}

static Round start_round(const Search *search, int number)
{
    const Scope *scope = &search->scopes[number];
    for (size_t i = 0; i < search->table.cells.count; i++) {
        int own = search->scope_of_cell[i];
        if (own == number)
            search->standings[i] = search->set_aside[i] ? TAKEN : REMAINING;
        else
            search->standings[i] = scope->inner >> own & 1 ? TAKEN : OUT_OF_SCOPE;
    }
    /* Up to MAX_FINDINGS findings are searched in turn, and they share one further 5%. */
    return (Round){&search->table, &scope->candidate, search->standings,
                   .freedom = number > 0 ? log(MAX_FINDINGS) : 0};
}

static bool find_best(Search *search, Round *round, Finding *finding, Host *scratch)
{
    const SearchedTable *table = &search->table;
    Grid grid;
    Screen screen;
    Histograms own;
    const Histograms *histograms = histograms_for(search, round, &own, scratch);
    if (failed(scratch) || !grid_open(&grid, table, round->standings, histograms, scratch) ||
        (table->clustered && !fit_model(search, round)))
        return false;
    screen_open(&screen, round, &grid, scratch);
    survey(&screen);
    for (int f = 0; f < table->features.count && !failed(scratch); f++)
        scan_feature(&screen, &(Candidate){0}, NULL, f);
    return !failed(scratch) && try_leads(&screen, search->marks, finding);
}

/*
 * Looks for a scope's next finding. One that fails the tests on the whole table is not listed, but
 * its rows are still set aside. Otherwise the next best lead would be the same rows, diluted with
 * enough others to pass.
 */
static void run_round(Search *search, int number, Host *scratch)
{
    const SearchedTable *table = &search->table;
    Scope *scope = &search->scopes[number];
    Round round = start_round(search, number);
    scope->state = EXHAUSTED;
    if (!find_best(search, &round, &scope->next, scratch))
        return;
    if (confirm_in_table(&round, search->marks, &scope->next)) {
        simplify(&scope->next.candidate, &table->features, &table->cells, search->marks.misses);
        scope->state = HAS_NEXT;
    } else if (++scope->set_aside < MAX_SET_ASIDE) {
        for (size_t i = 0; i < table->cells.count; i++)
            search->set_aside[i] |= round.standings[i] == REMAINING && search->marks.misses[i] == 0;
        scope->state = UNSEARCHED;
    }
}

/* The number of the scope with the best next finding, or -1. */
static int choose_scope(Search *search)
{
    Host *host = search->table.cells.host;
    Scratch of_round;
    scratch_open(&of_round, host);
    int best = -1;
    for (int number = 0; number <= search->finding_count && !failed(host); number++) {
        Scope *scope = &search->scopes[number];
        while (scope->state == UNSEARCHED && !failed(host)) {
            run_round(search, number, &of_round.host);
            scratch_clear(&of_round);
        }
        if (scope->state == HAS_NEXT &&
            (best < 0 || (float)scope->next.merit > (float)search->scopes[best].next.merit))
            best = number;
    }
    return failed(host) ? -1 : best;
}

bool search_open(Search *search, const Args *args, bool clustered)
{
    Host *host = args->scratch;
    memset(search, 0, sizeof *search);
    if (!open_searched_table(&search->table, args, clustered))
        return false;
    size_t count = search->table.cells.count;
    search->scope_of_cell = host_zalloc(host, count, sizeof *search->scope_of_cell);
    search->set_aside = host_zalloc(host, count, sizeof *search->set_aside);
    search->standings = host_alloc(host, count, sizeof *search->standings);
    search->marks.misses = host_alloc(host, count, sizeof *search->marks.misses);
    search->marks.groups = host_alloc(host, count, sizeof *search->marks.groups);
    return !failed(host);
}

bool search_next(Search *search, Finding *finding)
{
    const SearchedTable *table = &search->table;
    if (!table->cells.measure.defined || search->finding_count == MAX_FINDINGS)
        return false;
    int outer = choose_scope(search);
    if (outer < 0)
        return false;
    *finding = search->scopes[outer].next;
    if (!find_misses(&finding->candidate, &table->features, &table->cells, search->marks.misses))
        return false;

    int number = ++search->finding_count;
    search->scopes[number] = (Scope){finding->candidate, .state = UNSEARCHED};
    search->scopes[outer].state = UNSEARCHED;
    for (int i = 0; i < number; i++)
        if (i == outer || search->scopes[i].inner >> outer & 1)
            search->scopes[i].inner |= UINT32_C(1) << number;
    for (size_t i = 0; i < table->cells.count; i++) {
        bool inside = search->marks.misses[i] == 0;
        search->marks.groups[i] = inside ? IN_SET : IN_OTHER;
        if (inside && search->scope_of_cell[i] == outer && !search->set_aside[i])
            search->scope_of_cell[i] = (uint8_t)number;
    }
    return true;
}
