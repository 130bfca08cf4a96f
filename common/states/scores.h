/* A quicker way into scores_state than its update, for rows that come many at a time. */
#ifndef SQLMETRICS_SCORES_H
#define SQLMETRICS_SCORES_H

#include "containers/sort.h"

/* Each item is the key of a score, and its weight. */
bool scores_add_all(void *state, Host *host, int label, const KeyedItem *items, size_t count);

#endif
