/* The search for weak segments, one finding at a time. */
#ifndef SQLMETRICS_SEARCH_H
#define SQLMETRICS_SEARCH_H

#include "segments/screen.h"

typedef struct {
    Candidate candidate;
    double strength, pvalue; /* of its rows that no earlier finding has; corrected */
    Comparison overall;      /* all its rows against all the others */
} Finding;

typedef struct {
    Cells cells;
    Features features;
    Census census;
    int finding_count;

    /* For each cell */
    bool *found;
    uint8_t *exclusions; /* what keeps it out of the candidate in hand */
    uint32_t *groups;    /* after a finding, IN_SET for its cells */
} Search;

/* For a call f(summary, name, ...). The search must stay where it is. */
bool search_open(Search *search, const Args *args);

/* False at the end, and on failure. */
bool search_next(Search *search, Finding *finding);

#endif
