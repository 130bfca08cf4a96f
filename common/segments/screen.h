/* The quick look at many candidates, which leaves a few leads for the exact tests. */
#ifndef SQLMETRICS_SCREEN_H
#define SQLMETRICS_SCREEN_H

#include "segments/grid.h"
#include "segments/verdict.h"
#include "segments/within.h"

/*
 * A family is the candidates on one set of features, or of one kind on one feature. Its best are
 * much alike, so it gives only so many leads, and cannot crowd out those of another.
 */
enum { LEADS_OF_A_FAMILY = 8 };

typedef struct {
    Candidate candidate;
    double rows, merit;
} Lead;

/* Negative if `a` should be tried first. */
int compare_leads(const Lead *a, const Lead *b);

/* What a round searches. */
typedef struct {
    const SearchedTable *table;
    const Candidate *parent;  /* the finding being searched; no conditions for the whole table */
    const uint8_t *standings; /* of each cell */
    double freedom;           /* that is added to each candidate's */
    ClusterModel model;       /* of the remaining cells, if the table has clusters */
} Round;

static inline double freedom_in_round(const Round *round, const Candidate *candidate)
{
    return round->freedom + freedom_of_candidate(&round->table->depths, candidate);
}

typedef struct {
    const Round *round;
    const Grid *grid;
    Host *host;
    Sample remaining, scope;

    double least_merit; /* that a lead must exceed */
    Lead family[LEADS_OF_A_FAMILY];
    int family_count;
    Lead *leads;
    size_t lead_count, lead_capacity;
    Lead hunch; /* the candidate with most merit, lead or not; of no conditions if none came near */
} Screen;

void screen_open(Screen *screen, const Round *round, const Grid *grid, Host *scratch);

/* Whether conditions on these features, with those of the round's parent, are few enough. */
bool has_room_for(const Screen *screen, uint32_t features);

/*
 * Keeps the candidate if it is among its family's best and is likely to pass. `inside` has the sums
 * of its rows, and `parent` those of the rows that meet all its conditions but the one being
 * chosen. `within` has the mean AUCs within the values of that condition's feature, or is NULL.
 */
void screen_candidate(Screen *screen, const Candidate *candidate, const double *inside,
                      const double *parent, const Within *within);

/* Adds the best candidates since the last call to the leads. */
void screen_end_family(Screen *screen);

/* survey.c: screens every candidate made of codes, or refuses a search that is too large. */
bool survey(Screen *screen);

/* Some of the pieces, by number. */
typedef struct {
    uint32_t *items;
    size_t count;
} Selection;

/* scan.c: screens `held` with each fine condition on a feature. `pieces` are those that meet it. */
bool scan_feature(Screen *screen, const Candidate *held, const Selection *pieces, int index);

/* ends.c: likewise with each exact place for one end of a range, within a bin of where it is. */
bool scan_end(Screen *screen, const Candidate *held, const Selection *pieces, Condition range,
              bool upper);

/* sharpen.c: fills `steps` with ever better leads that start from this one, and counts them. */
enum { MAX_SHARPENINGS = 12 };
int sharpen(const Screen *of_round, Lead lead, Lead *steps);

/* Takes one such step from the round's hunch, which moves no end. False if that gives no lead. */
bool follow_hunch(const Screen *of_round, Lead *lead);

#endif
