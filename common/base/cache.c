#include "base/cache.h"

enum { MAX_CACHED_BYTES = 16 << 20, MAX_CACHED_KEYS = 1 << 14 };

void cache_open(Cache *cache, Host *host)
{
    *cache = (Cache){.latest = NOT_FOUND};
    scratch_open(&cache->memory, host);
}

const void **cache_slot(Cache *cache, const void *bytes, size_t size)
{
    /* Comparing is quicker than hashing, and most rows repeat the row before. */
    Class key = {.type = CLASS_TEXT, .size = size, .text = bytes};
    if (cache->latest != NOT_FOUND &&
        class_compare(key, dictionary_class(&cache->keys, cache->latest)) == 0)
        return &cache->made[cache->latest];

    Host *host = &cache->memory.host;
    size_t count = cache->keys.count;
    const void **made = host_reserve(host, cache->made, &cache->capacity, count + 1, sizeof *made);
    if (!made)
        return NULL;
    cache->made = made;
    made[count] = NULL;
    cache->latest = dictionary_intern(&cache->keys, host, &key);
    return cache->latest == NOT_FOUND ? NULL : &made[cache->latest];
}

void cache_trim(Cache *cache)
{
    /* One key stays however large it is: it may well be the only one. */
    if (cache->keys.count > MAX_CACHED_KEYS ||
        (cache->keys.count > 1 && cache->keys.text_size > MAX_CACHED_BYTES))
        cache_clear(cache);
}

void cache_clear(Cache *cache)
{
    scratch_clear(&cache->memory);
    cache_open(cache, cache->memory.parent);
}
