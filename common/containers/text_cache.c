#include "containers/text_cache.h"

enum { MAX_CACHED_BYTES = 16 << 20, MAX_CACHED_TEXTS = 1 << 14 };

void text_cache_open(TextCache *cache, Host *host)
{
    *cache = (TextCache){.latest = NOT_FOUND};
    scratch_open(&cache->memory, host);
}

const void **text_cache_slot(TextCache *cache, const void *bytes, size_t size)
{
    /* Comparing is quicker than hashing, and most rows repeat the row before. */
    Tag text = {.type = TAG_TEXT, .size = size, .text = bytes};
    if (cache->latest == NOT_FOUND ||
        tag_compare(text, dictionary_tag(&cache->made.tags, cache->latest)) != 0)
        cache->latest = by_tag_id(&cache->made, &block_part, &cache->memory.host, &text);
    return cache->latest == NOT_FOUND ? NULL : by_tag_item(&cache->made, cache->latest);
}

void text_cache_trim(TextCache *cache)
{
    /*
     * A single text is kept whatever its size, or one huge calibrator would be parsed on every row.
     */
    if (cache->made.tags.count > MAX_CACHED_TEXTS ||
        (cache->made.tags.count > 1 && cache->made.tags.text_size > MAX_CACHED_BYTES))
        text_cache_clear(cache);
}

void text_cache_clear(TextCache *cache)
{
    scratch_clear(&cache->memory);
    text_cache_open(cache, cache->memory.parent);
}
