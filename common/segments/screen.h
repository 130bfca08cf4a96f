/* The quick look at every candidate, which leaves a few leads for the exact tests. */
#ifndef SQLMETRICS_SCREEN_H
#define SQLMETRICS_SCREEN_H

#include "segments/grid.h"

#define SIGNIFICANCE 0.05

/* The first round's candidates, by their number of conditions less one. */
typedef struct {
    double counts[MAX_CONDITIONS];
} Census;

/* Bonferroni's, with an equal share of the error for each number of conditions. */
double corrected_pvalue(const Census *census, const Measure *measure, int conditions,
                        double pvalue);

/* The two-sided p-value if the set is worse, on the side of `direction`; else NaN. */
double pvalue_of_worse(const Comparison *comparison, double direction, Host *host);

/* Lowers the other set's AUC to its mean within the values of a feature, if that is lower. */
void compare_within(Comparison *comparison, MeanAuc within);

typedef struct {
    Candidate candidate;
    double rows, strength;
    double pvalue; /* not corrected, and a little less than the exact tests are likely to give */
} Lead;

typedef struct {
    const Grid *grid;
    Host *host;
    Census *census;
    bool counting; /* in the first round */
    Sample remaining, all;
    Lead *leads;
    size_t lead_count, lead_capacity;
} Screen;

void screen_open(Screen *screen, const Grid *grid, Census *census, bool counting, Host *scratch);

/* `parent` meets all conditions but the last one chosen; `within` is of its other rows. */
void screen_candidate(Screen *screen, const Candidate *candidate, const Sums *inside,
                      const Sums *parent, MeanAuc within);

/* Screens every candidate of the grid, or refuses a search that is too large. */
bool survey(Screen *screen, const Features *features);

#endif
