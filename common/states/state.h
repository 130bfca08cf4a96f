/*
 * What an aggregate keeps between rows. Every state has the same operations, so windows, parallel
 * plans, segments and summaries are written once for all of them.
 *
 * All-zero bytes are the empty state, and a state may be moved with memcpy. After a failed
 * operation it is only good for `release`.
 */
#ifndef SQLMETRICS_STATE_H
#define SQLMETRICS_STATE_H

#include "args.h"

/* Rows are valid, complete and of weight above 0. A sign of -1 removes the oldest one. */
typedef bool UpdateState(void *state, Host *host, const Args *row, int sign);

typedef struct StateType {
    size_t size;
    bool grows; /* with the rows; a hint for the host's planner */

    UpdateState *update;
    UpdateState *skip;                   /* optional: told of each row that has a missing value */
    void (*prefetch)(const void *state); /* optional: a row will come soon */
    UpdateState *check; /* optional, for states of vectors: sees every row, before the others do */

    /* For partial aggregates, and for a summary's contents. Removal is only for the latter. */
    bool (*encode)(void *state, Host *host, Writer *out);
    bool (*merge)(void *state, Host *host, Reader *in, int sign);

    /* What formulas see, in parameters->scratch; NULL on failure. More rows may follow. */
    const void *(*view)(void *state, Host *host, const Args *parameters);
    void (*release)(void *state, Host *host);

    /* The kind of summary that can stand in for the rows, if any. */
    SummaryKind summary;
    /*
     * Turns that summary's view into this state's. Without it, the view is used as it is by the
     * summary's own state, and a binary summary is replayed as rows into any other.
     */
    const void *(*derive_view)(const void *summary_view, const Args *parameters);
} StateType;

/* A view for a state whose view is a small struct. */
static inline const void *copy_view(const Args *parameters, const void *view, size_t size)
{
    void *copy = failed(parameters->scratch) ? NULL : host_alloc(parameters->scratch, 1, size);
    return copy ? memcpy(copy, view, size) : NULL;
}

#endif
