/* Scalar and table functions: a NULL argument gives NULL or no rows, once all are checked. */
#ifndef SQLMETRICS_CALL_H
#define SQLMETRICS_CALL_H

#include "engine/form.h"

/* The cache should last for the statement. The result lives in it, in `scratch` or in `values`. */
bool call_scalar(const Form *form, const SqlValue *values, Cache *cache, Host *scratch,
                 SqlValue *result);

/* It must not move while it is open. */
typedef struct {
    const Table *table;
    Scratch scratch;
    Args args;
    void *rows; /* NULL at the end */
    SqlValue row[MAX_COLUMNS];
} TableCursor;

/* What the values point to must last until table_close, which is due after a failure too. */
bool table_open(TableCursor *cursor, const Form *form, const SqlValue *values, Host *host);

/* Fills cursor->row. False at the end, or on failure. */
bool table_next(TableCursor *cursor);
void table_close(TableCursor *cursor);

#endif
