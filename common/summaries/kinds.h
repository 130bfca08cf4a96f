/* What each kind of summary is made from, and how it stands in for its rows. */
#ifndef SQLMETRICS_KINDS_H
#define SQLMETRICS_KINDS_H

#include "contract/state.h"

typedef struct {
    const StateType *plain, *segmented; /* the states whose encoding its contents are */
    const StateType *estimated;         /* optional: another that encodes as `plain` does */

    /* Optional: a view straight from the contents, in place of merging them into a state. */
    const void *(*view_in_place)(Reader *contents, Host *scratch);
    /* Optional: a value in the view that a per-row argument does not admit; else NaN. */
    double (*inadmissible)(const void *view, const Argument *argument, Host *host);
    /* Optional: gives another state the rows behind the view. `row` has the parameters. */
    bool (*replay)(const void *view, const StateType *type, void *state, Row *row, Host *host);
} KindOfSummary;

extern const KindOfSummary summary_kinds[SUMMARY_KINDS];

static inline const StateType *state_of_summary(const Summary *summary)
{
    const KindOfSummary *kind = &summary_kinds[summary->kind];
    return summary->segmented ? kind->segmented : kind->plain;
}

/* A state of one of those types, as a summary in `scratch`. `host` owns the state. */
SqlValue summary_of_state(const StateType *type, void *state, Host *host, Host *scratch);

#endif
