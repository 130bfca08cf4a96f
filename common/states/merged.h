/* Summaries of one kind, merged into the state that they were made from. */
#ifndef SQLMETRICS_MERGED_H
#define SQLMETRICS_MERGED_H

#include "states/state.h"

typedef struct Merged {
    const StateType *type; /* NULL while it holds no summary */
    void *state;
    int64_t summaries;
    Host *host; /* that owns the state */
} Merged;

#endif
