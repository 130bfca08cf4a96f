/*
 * Keeps the results of calls that take a summary. A join hands such a function the same summary on
 * every row, and reading a summary is slow.
 *
 * A host owns the cache, for one statement. A result that it gives out lasts until the next call of
 * recall_result, which forgets everything when the cache has grown large.
 */
#ifndef SQLMETRICS_RESULT_CACHE_H
#define SQLMETRICS_RESULT_CACHE_H

#include "base/scratch.h"
#include "containers/by_tag.h"
#include "engine/form.h"

typedef struct {
    Scratch memory;
    ByTag results;   /* for each call's key, a pointer to its result */
    ByTag summaries; /* for each summary's key, a pointer to a copy of it */
    size_t bytes;    /* of all those results and copies */
    size_t largest;  /* the size of the largest copy */
} ResultCache;

typedef struct {
    const SqlValue *result; /* of an earlier call with just these values, if it was kept */
    const SqlValue **keep;  /* or else the place for this call's, if it is worth keeping */
} Recollection;

void result_cache_open(ResultCache *cache, Host *host);

/* Also required after a failure in either function below. */
void result_cache_clear(ResultCache *cache);

/* A call with no summary among its values is never kept. A failure leaves a fault. */
Recollection recall_result(ResultCache *cache, const Form *form, const SqlValue *values,
                           Host *scratch);
void keep_result(ResultCache *cache, Recollection recollection, const SqlValue *result);

/* One block that holds the value and what it points to. NULL on failure. */
SqlValue *copy_value(const SqlValue *value, Host *host);

#endif
