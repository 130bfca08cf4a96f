/*
 * A join hands a scalar function the same summary on every row, and reading a summary is dear. So
 * the results of calls that repeat are kept in the statement's cache.
 */
#ifndef SQLMETRICS_REPEATS_H
#define SQLMETRICS_REPEATS_H

#include "engine/form.h"

typedef struct {
    const SqlValue *result; /* of an earlier call with just these values, if it was kept */
    const SqlValue **keep;  /* or else the place for this call's, if it is worth keeping */
} Recollection;

/* It may clear the cache. A call with no summary is never remembered. A failure leaves a fault. */
Recollection recall_call(Cache *cache, const Form *form, const SqlValue *values, Host *scratch);
void remember_call(Cache *cache, Recollection recollection, const SqlValue *result);

/* One block that holds the value and what it points to. NULL on failure. */
SqlValue *copy_value(const SqlValue *value, Host *host);

#endif
