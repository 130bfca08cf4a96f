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

/* Room for a number for each cell. */
typedef struct {
    uint8_t *misses;
    uint32_t *groups;
} Marks;

/* First the tests in the round's scope, then those on all the rows. False also on failure. */
bool confirm(const Round *round, const Candidate *candidate, Marks marks, Finding *finding);
bool confirm_in_table(const Round *round, Marks marks, Finding *finding);

#endif
