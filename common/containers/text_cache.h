/*
 * Keeps what was made from a text, such as a parsed calibrator, for the later rows that bring the
 * same text. It holds many texts, because a join can make several take turns.
 *
 * A host owns it, for one statement. It forgets everything when it grows large, so what it holds
 * may be used during one call only. No aggregate's state may point into it.
 */
#ifndef SQLMETRICS_TEXT_CACHE_H
#define SQLMETRICS_TEXT_CACHE_H

#include "base/scratch.h"
#include "containers/by_tag.h"

typedef struct {
    Scratch memory;  /* what is remembered must live here */
    ByTag made;      /* a pointer for each text */
    uint32_t latest; /* the number of the text that was last looked up */
} TextCache;

void text_cache_open(TextCache *cache, Host *host);

/* Where to keep what is made from these bytes. It holds NULL at first. NULL on failure. */
const void **text_cache_slot(TextCache *cache, const void *bytes, size_t size);

/* Forgets everything if much is held. Call it between rows, when nothing cached is in use. */
void text_cache_trim(TextCache *cache);

void text_cache_clear(TextCache *cache);

#endif
