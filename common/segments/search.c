/* The rounds of the search. search.h has the map. */
#include "segments/search.h"

#include "base/scratch.h"

enum {
    MAX_TESTED = 100,  /* in a round, since an exact test is a few passes over the cells */
    MAX_SET_ASIDE = 5, /* in a scope, since each costs a round */
};

static int compare_numbered_leads(const void *leads, uint32_t a, uint32_t b)
{
    return compare_leads((const Lead *)leads + a, (const Lead *)leads + b);
}

/* The best lead that passes the exact tests; NULL if none does. */
static const Lead *confirm_best(const Screen *screen, Marks marks, Finding *finding)
{
    size_t count = screen->lead_count;
    uint32_t *order = host_alloc(screen->host, count, sizeof *order);
    for (uint32_t i = 0; order && i < count; i++)
        order[i] = i;
    if (!order || !sort_indexes(screen->host, order, count, compare_numbered_leads, screen->leads))
        return NULL;
    for (size_t i = 0; i < count && i < MAX_TESTED && !failed(screen->host); i++)
        if (confirm(screen->round, &screen->leads[order[i]].candidate, marks, finding))
            return &screen->leads[order[i]];
    return NULL;
}

/* Puts the last step of sharpening that passes, and is better, in the finding's place. */
static void improve(Screen *screen, Lead lead, Marks marks, Finding *finding)
{
    Lead steps[MAX_SHARPENINGS];
    Finding sharper;
    for (int i = sharpen(screen, lead, steps); i-- > 0 && !failed(screen->host);) {
        if (confirm(screen->round, &steps[i].candidate, marks, &sharper) &&
            sharper.merit > finding->merit) {
            *finding = sharper;
            return;
        }
    }
}

static bool fit_model(const Search *search, Round *round)
{
    const Cells *cells = &search->table.cells;
    uint32_t *groups = search->marks.groups;
    for (size_t i = 0; i < cells->count; i++)
        groups[i] = round->standings[i] == REMAINING ? 0 : NO_GROUP;
    Sample remaining;
    return sample_groups(cells, groups, 1, &remaining, NULL) &&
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
    /* The searches inside findings share one more 5% between them. */
    return (Round){&search->table, &scope->candidate, search->standings,
                   .freedom = number > 0 ? log(MAX_FINDINGS) : 0};
}

static bool find_best(const Search *search, Round *round, Finding *finding, Host *scratch)
{
    const SearchedTable *table = &search->table;
    Grid grid;
    Screen screen;
    if (!grid_open(&grid, table, round->standings, scratch) ||
        (table->clustered && !fit_model(search, round)))
        return false;
    screen_open(&screen, round, &grid, scratch);
    survey(&screen);
    for (int f = 0; f < table->features.count && !failed(scratch); f++)
        scan_feature(&screen, &(Candidate){0}, NULL, f);
    const Lead *lead = failed(scratch) ? NULL : confirm_best(&screen, search->marks, finding);
    if (lead)
        improve(&screen, *lead, search->marks, finding);
    return lead && !failed(scratch);
}

/*
 * A finding that cannot be listed still takes its rows. Otherwise the next best lead would be the
 * same rows, diluted with enough others to pass.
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
