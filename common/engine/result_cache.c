/*
 * A call's key is its function and its values. To keep the key short, a summary is represented in
 * it by its size and checksum.
 *
 * Most calls never repeat, so the first call only records its key. The second keeps its result, and
 * a copy of its summary, which all calls on that summary share. A later call gets the kept result
 * only if its summary equals the copy byte for byte, since a damaged summary still carries the
 * checksum of the sound one.
 */
#include "engine/result_cache.h"

enum { MAX_KEPT_CALLS = 1 << 14, MAX_KEPT_BYTES = 64 << 20 };

typedef struct {
    const void *bytes;
    size_t size;
} Contents;

static bool holds_pointer(const SqlValue *value)
{
    return value->type != VALUE_NULL && value->type != VALUE_INTEGER && value->type != VALUE_REAL;
}

static Contents contents_of(const SqlValue *value)
{
    if (holds_pointer(value))
        return (Contents){value->bytes,
                          value->size * (value->type == VALUE_ARRAY ? sizeof(double) : 1)};
    return (Contents){&value->integer, value->type == VALUE_NULL ? 0 : sizeof value->integer};
}

SqlValue *copy_value(const SqlValue *value, Host *host)
{
    Contents contents = holds_pointer(value) ? contents_of(value) : (Contents){0};
    SqlValue *copy = host_alloc(host, 1, sizeof *copy + contents.size);
    if (!copy)
        return NULL;
    *copy = *value;
    if (contents.size > 0)
        copy->bytes = memcpy(copy + 1, contents.bytes, contents.size);
    else if (holds_pointer(value))
        copy->text = "";
    return copy;
}

static bool may_be_summary(const SqlValue *value)
{
    return value->type == VALUE_BLOB && value->size > CHECKSUM_BYTES;
}

static void put_key(Writer *key, const SqlValue *value)
{
    Contents contents = contents_of(value);
    put_byte(key, value->type);
    put_varint(key, contents.size);
    if (may_be_summary(value))
        put_bytes(key, value->bytes + value->size - CHECKSUM_BYTES, CHECKSUM_BYTES);
    else if (contents.size > 0)
        put_bytes(key, contents.bytes, contents.size);
}

/* The key's entry in the table, which holds NULL at first. NULL on failure. */
static const SqlValue **entry_for(ByTag *table, ResultCache *cache, const Writer *key)
{
    if (failed(key->host))
        return NULL;
    Tag text = {.type = TAG_TEXT, .size = key->size, .text = (const char *)key->bytes};
    uint32_t id = by_tag_id(table, &block_part, &cache->memory.host, &text);
    return id == NOT_FOUND ? NULL : by_tag_item(table, id);
}

static const SqlValue *keep_copy(ResultCache *cache, const SqlValue *value)
{
    cache->bytes += contents_of(value).size;
    return copy_value(value, &cache->memory.host);
}

/* Whether it equals the first summary that had its size and checksum. `key` is overwritten. */
static bool matches_copy(ResultCache *cache, const SqlValue *summary, Writer *key)
{
    key->size = 0;
    put_key(key, summary);
    const SqlValue **copy = entry_for(&cache->summaries, cache, key);
    if (!copy)
        return false;
    if (*copy)
        return memcmp((*copy)->bytes, summary->bytes, summary->size) == 0;
    if (summary->size > cache->largest)
        cache->largest = summary->size;
    return (*copy = keep_copy(cache, summary)) != NULL;
}

/* The largest summary is not counted, so that a join to one huge summary is still served. */
static bool holds_too_much(const ResultCache *cache)
{
    return cache->results.count > MAX_KEPT_CALLS ||
           cache->bytes - cache->largest + cache->results.tags.text_size > MAX_KEPT_BYTES;
}

static Recollection look_up(ResultCache *cache, const Form *form, const SqlValue *values,
                            Host *scratch)
{
    if (holds_too_much(cache))
        result_cache_clear(cache);

    Writer key = {.host = scratch};
    put_varint(&key, (uint64_t)(form->function - catalogue));
    for (int i = 0; i < form->count; i++)
        put_key(&key, &values[i]);
    size_t known = cache->results.count;
    const SqlValue **result = entry_for(&cache->results, cache, &key);
    if (!result || cache->results.count > known)
        return (Recollection){0};
    for (int i = 0; i < form->count; i++)
        if (may_be_summary(&values[i]) && !matches_copy(cache, &values[i], &key))
            return (Recollection){0};
    return (Recollection){*result, result};
}

Recollection recall_result(ResultCache *cache, const Form *form, const SqlValue *values,
                           Host *scratch)
{
    for (int i = 0; i < form->count; i++)
        if (may_be_summary(&values[i]))
            return look_up(cache, form, values, scratch);
    return (Recollection){0};
}

void keep_result(ResultCache *cache, Recollection recollection, const SqlValue *result)
{
    if (recollection.keep)
        *recollection.keep = keep_copy(cache, result);
}

void result_cache_open(ResultCache *cache, Host *host)
{
    *cache = (ResultCache){0};
    scratch_open(&cache->memory, host);
}

void result_cache_clear(ResultCache *cache)
{
    scratch_clear(&cache->memory);
    result_cache_open(cache, cache->memory.parent);
}
