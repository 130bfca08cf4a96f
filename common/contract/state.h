/*
 * What an aggregate keeps between rows. Every state has the same operations, so windows, parallel
 * plans, segments and summaries are written once for all of them.
 */
#ifndef SQLMETRICS_STATE_H
#define SQLMETRICS_STATE_H

#include "contract/argument.h"
#include "contract/summary.h"

/* Rows are valid, complete and of weight above 0. A sign of -1 removes the oldest one. */
typedef bool UpdateState(void *state, Host *host, const Row *row, int sign);

typedef struct StateType {
    PartType parts; /* encoded, they are a partial aggregate or a summary's contents */
    bool grows;     /* with the rows; a hint for the host's planner */

    UpdateState *update;
    UpdateState *skip;  /* optional: told of each row that has a missing value */
    UpdateState *check; /* optional: sees every row, skipped or not, before the other two do */
    void (*prefetch)(const void *state); /* optional: a row will come soon */

    /* What formulas see, in `scratch`; NULL on failure. More rows may follow. */
    const void *(*view)(void *state, Host *host, Host *scratch);
    /* Optional: takes its place from the second view on, and so may keep an index for a window. */
    const void *(*view_again)(void *state, Host *host, Host *scratch);

    /* The kind of summary that can stand in for the rows, if any. */
    SummaryKind summary;
    unsigned terms; /* where that is a regression summary, a bit for each Term that is read */
    /*
     * Turns that summary's view into this state's. Without it, a binary summary is replayed as
     * rows into any state but its own, and every other summary's view is used as it is.
     */
    const void *(*derive_view)(const void *summary_view, const Args *parameters);
} StateType;

/* For a view that is a small struct. */
static inline const void *copy_view(Host *scratch, const void *view, size_t size)
{
    void *copy = failed(scratch) ? NULL : host_alloc(scratch, 1, size);
    return copy ? memcpy(copy, view, size) : NULL;
}

/* The `skip` of a state that begins with a Provenance. */
static inline bool count_skipped(void *state, Host *host, const Row *row, int sign)
{
    ((Provenance *)state)->skipped += sign;
    return true;
}

#endif
