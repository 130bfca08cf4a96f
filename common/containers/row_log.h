/*
 * Rows kept whole, first in, first out, which is the order in which they leave a window frame.
 * A row is any number of bytes; sizes that are multiples of 8 keep every row aligned.
 * All-zero bytes are an empty log.
 */
#ifndef SQLMETRICS_ROW_LOG_H
#define SQLMETRICS_ROW_LOG_H

#include "base/part.h"

typedef struct {
    uint8_t *bytes;
    size_t start, end, capacity;
} RowLog;

bool row_log_make_room(RowLog *rows, Host *host, size_t size);

/* Room for a new row, for the caller to fill; NULL on failure. */
static inline void *row_log_append(RowLog *rows, Host *host, size_t size)
{
    if (UNLIKELY(size >= rows->capacity - rows->end) && !row_log_make_room(rows, host, size))
        return NULL;
    rows->end += size;
    return rows->bytes + rows->end - size;
}

static inline size_t row_log_size(const RowLog *rows)
{
    return rows->end - rows->start;
}

/* The oldest row, with the others after it. */
static inline void *row_log_rows(const RowLog *rows)
{
    return rows->bytes ? rows->bytes + rows->start : NULL;
}

/* Removes the oldest row. */
static inline void row_log_drop(RowLog *rows, size_t size)
{
    rows->start += size < row_log_size(rows) ? size : row_log_size(rows);
}

/* Appends a copy of the row, or with a sign of -1 removes the oldest. */
static inline bool row_log_update(RowLog *rows, Host *host, const void *row, size_t size, int sign)
{
    if (sign < 0) {
        row_log_drop(rows, size);
        return true;
    }
    void *space = row_log_append(rows, host, size);
    if (space)
        memcpy(space, row, size);
    return space != NULL;
}

/* For partial states: the rows travel as they lie in memory, so the bytes are not for storage. */
extern const PartType row_log_part;

#endif
