/*
 * A condition picks some values of one feature, and a candidate is up to three conditions.
 *
 * The more candidates are tried, the more of them look bad by chance. So a candidate's p-value is
 * multiplied by the number of tries that choosing it counts as. The logarithm of that number is
 * called its freedom, and the freedoms of its conditions add up.
 *
 * This is Bonferroni's correction with unequal shares: the 5% is split equally between one, two and
 * three conditions, then between the sets of features, and then within a feature as conditions.c
 * lists. The shares of all the candidates that could ever be written add up to no more than 1, so
 * the search may pick among them in any way it likes.
 */
#ifndef SQLMETRICS_CONDITIONS_H
#define SQLMETRICS_CONDITIONS_H

#include "segments/features.h"

enum { MAX_CONDITIONS = 3 };

#define SIGNIFICANCE 0.05

/*
 * A set of categories is stored as an order of the feature's levels, which gives each a place, and
 * a run of those places. So the many sets that scan.c tries can share one array. A level with
 * NO_PLACE is neither in the set nor in its negation.
 */
#define NO_PLACE UINT32_MAX

typedef struct {
    int feature;
    Run run;                /* of ranks or, for a set, of places */
    const uint32_t *places; /* of each level, for a set; else NULL */
    bool negated;           /* a set of the places outside the run */
    double freedom;
    double share; /* of the rows, roughly */
} Condition;

static inline bool run_holds(Run run, uint32_t rank)
{
    return rank - run.first <= run.last - run.first;
}

static inline bool set_holds(const Condition *set, uint32_t level)
{
    uint32_t place = set->places[level];
    return place != NO_PLACE && run_holds(set->run, place) != set->negated;
}

static inline bool cell_meets(const Condition *condition, const Feature *feature, size_t cell)
{
    return condition->places ? set_holds(condition, feature->level_of_cell[cell])
                             : run_holds(condition->run, feature->value_of_cell[cell]);
}

double freedom_of_value(const Feature *feature);
double freedom_of_range(const Feature *feature, bool has_two_ends);
double freedom_of_set(uint32_t size, uint32_t out_of);

/* One code, or several adjacent ones of ordered values. */
Condition condition_of_codes(const Features *features, int index, uint32_t first, uint32_t last);

typedef struct {
    int count;
    Condition conditions[MAX_CONDITIONS]; /* in the features' order */
} Candidate;

/* A bit for each feature that it has a condition on. */
uint32_t features_of(const Candidate *candidate);

/* With the condition in place of any that it has on that feature. */
Candidate candidate_with(const Candidate *candidate, Condition condition);

/* With only the conditions whose bits are set. */
Candidate candidate_keeping(const Candidate *candidate, unsigned kept);

/* The rows that meet both. A set of `inner` must have no value that `outer` leaves out. */
Candidate candidate_within(const Candidate *outer, const Candidate *inner);

/* Whether it has at least two levels, and so can tell rows apart. */
bool is_searchable(const Feature *feature);

/* How many conditions a candidate may have, and the freedom of choosing the features for each. */
typedef struct {
    int most;
    double freedoms[MAX_CONDITIONS];
} Depths;

Depths depths_of(const Features *features);
double freedom_of_candidate(const Depths *depths, const Candidate *candidate);

/* Sets misses[cell] to a bit for each condition that the cell does not meet. */
bool find_misses(const Candidate *candidate, const Features *features, const Cells *cells,
                 uint8_t *misses);

/*
 * simplify.c: rewrites each condition in the plainest way that picks the same rows: one value, else
 * a range with no needless end, else the shorter list. Its sets are copied into the cells' memory,
 * so they outlast the round.
 */
bool simplify(Candidate *candidate, const Features *features, const Cells *cells, uint8_t *misses);

#endif
