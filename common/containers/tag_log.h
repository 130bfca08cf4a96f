/*
 * A tag for each row of a RowLog, as a number from a dictionary. Where rows of very many tags come
 * mixed, appending to one log is twice as fast as keeping a log for each. Zero bytes are empty.
 */
#ifndef SQLMETRICS_TAG_LOG_H
#define SQLMETRICS_TAG_LOG_H

#include "containers/dictionary.h"
#include "containers/row_log.h"

typedef struct {
    Dictionary tags; /* it may hold some that have left the frame */
    RowLog ids;
} TagLog;

static inline size_t tag_log_count(const TagLog *log)
{
    return row_log_size(&log->ids) / sizeof(uint32_t);
}

/* Appends the tag, or with a sign of -1 removes the oldest, which may renumber the others. */
bool tag_log_update(TagLog *log, Host *host, const Tag *tag, int sign);

extern const PartType tag_log_part;

#endif
