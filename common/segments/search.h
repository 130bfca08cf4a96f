/*
 * The map of the search for weak segments. A candidate is a set of rows that up to three conditions
 * describe, such as age >= 65 AND plan = 'free'. A quick look at many candidates leaves a few
 * leads, and a lead that passes the exact tests is a finding.
 *
 * First, table.c prepares the summary:
 *
 *   1. cells.c and terms.c read each segment as a cell, which holds a few sums over its rows or,
 *      for an AUC, their scores.
 *   2. names.c reads the segments' JSON names into features, which are the columns to search.
 *   3. clusters.c, for cluster_weak_segments, joins the cells that differ only in their cluster.
 *   4. ranks.c orders each feature's values, and levels.c groups them into fine levels and
 *      coarse codes. features.h explains those three words.
 *
 * Then each finding takes a round, which search.c runs on the rows that no finding has taken:
 *
 *   5. grid.c turns those cells into pieces, which are sums that add and subtract. An AUC has no
 *      such sums, so histograms.c gives each cell a histogram of its scores.
 *   6. survey.c proposes every candidate of up to three coarse conditions, and scan.c the fine
 *      conditions on each single feature. conditions.h says how p-values allow for so many tries.
 *   7. screen.c tests each candidate quickly on those sums, and keeps the best few as leads.
 *   8. sharpen.c tries finer conditions for the best lead, and ends.c moves the ends of its ranges.
 *      If no lead passes, the same is tried for the hunch, the best candidate that came near.
 *   9. confirm.c tests it exactly, and if it fails the next lead has its turn. The tests are those
 *      of comparison.c or, with clusters, of cluster_errors.c. For an AUC, within.c checks that
 *      the gap does not come from pooling values.
 *  10. simplify.c finds the plainest conditions for its rows, and where.c writes them as SQL.
 *
 * A finding takes its rows away from later rounds, so that no overlap is listed as well. Those rows
 * are a new scope, which has rounds of its own to find a part that is worse still. The next finding
 * listed is the best one that any scope has.
 */
#ifndef SQLMETRICS_SEARCH_H
#define SQLMETRICS_SEARCH_H

#include "segments/confirm.h"

enum { MAX_FINDINGS = 20 };

/* A scope is the rows that a round may search: the whole table, or those that a finding took. */
typedef struct {
    Candidate candidate;
    uint32_t inner; /* a bit for each scope that lies inside this one */
    enum { UNSEARCHED, HAS_NEXT, EXHAUSTED } state;
    int set_aside; /* how many of its findings failed confirm_in_table */
    Finding next;  /* its best finding that is not yet listed, if it HAS_NEXT */
} Scope;

typedef struct {
    SearchedTable table;
    int finding_count;
    Scope scopes[1 + MAX_FINDINGS];
    Histograms histograms; /* for an AUC, of the whole table */

    /* For each cell */
    uint8_t *scope_of_cell; /* the number of the innermost scope that it is in */
    bool *set_aside;        /* taken by a finding that could not be listed */
    uint8_t *standings;     /* its Standing in the current round */
    Marks marks;            /* after a finding, its cells' group is IN_SET */
} Search;

/*
 * The arguments are those of open_searched_table. The search points into itself, so never move it.
 */
bool search_open(Search *search, const Args *args, bool clustered);

/* Gives the next finding. Returns false when there are no more, and on failure. */
bool search_next(Search *search, Finding *finding);

#endif
