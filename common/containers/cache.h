/*
 * Remembers what was made from some bytes, so that a cost matrix or a calibrator is parsed once a
 * statement, also when a join makes several of them take turns.
 */
#ifndef SQLMETRICS_CACHE_H
#define SQLMETRICS_CACHE_H

#include "base/scratch.h"
#include "containers/by_tag.h"

typedef struct {
    Scratch memory; /* what is remembered must live here */
    ByTag made;     /* a pointer for each text */
    uint32_t latest;
    struct Repeats *repeats; /* the engine's: results of whole calls */
} Cache;

void cache_open(Cache *cache, Host *host);

/* The place for what these bytes stand for, holding NULL at first. NULL on failure. */
const void **cache_slot(Cache *cache, const void *bytes, size_t size);

/* Forgets everything if much is held. Call it between rows, when nothing cached is in use. */
void cache_trim(Cache *cache);

void cache_clear(Cache *cache);

#endif
