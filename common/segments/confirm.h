/* The exact tests, which make a lead a finding. */
#ifndef SQLMETRICS_CONFIRM_H
#define SQLMETRICS_CONFIRM_H

#include "segments/screen.h"

typedef struct {
    Candidate candidate; /* with the conditions of the finding that it lies in */
    double freedom, merit;
    double pvalue;         /* the largest of its tests, corrected */
    Comparison comparison; /* in the scope, and after confirm_in_table among all the rows */
} Finding;

/* Working arrays with an item for each cell: the conditions that it misses, and its group. */
typedef struct {
    uint8_t *misses;
    uint32_t *groups;
} Marks;

/*
 * confirm makes the tests in the round's scope and fills in the finding. confirm_in_table then
 * makes those on all the rows. Each returns false if a test is not passed, and on failure.
 */
bool confirm(const Round *round, const Candidate *candidate, Marks marks, Finding *finding);
bool confirm_in_table(const Round *round, Marks marks, Finding *finding);

#endif
