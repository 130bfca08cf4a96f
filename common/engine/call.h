/*
 * Calls scalar and table functions. All their arguments are checked first. If one of them is NULL,
 * a scalar function then gives NULL, and a table function no rows.
 */
#ifndef SQLMETRICS_CALL_H
#define SQLMETRICS_CALL_H

#include "engine/result_cache.h"

/*
 * The caches should last for the statement, and either may be NULL. The result lives in one of
 * them, in `scratch` or in `values`.
 */
bool call_scalar(const Form *form, const SqlValue *values, TextCache *documents,
                 ResultCache *results, Host *scratch, SqlValue *result);

/* It must not move while it is open. */
typedef struct {
    const Table *table;
    Scratch scratch;
    Args args;
    void *rows; /* NULL at the end */
    SqlValue row[MAX_COLUMNS];
} TableCursor;

/* What the values point to must last until table_close. Call that after a failure too. */
bool table_open(TableCursor *cursor, const Form *form, const SqlValue *values, Host *host);

/* Fills cursor->row. False at the end, or on failure. */
bool table_next(TableCursor *cursor);
void table_close(TableCursor *cursor);

#endif
