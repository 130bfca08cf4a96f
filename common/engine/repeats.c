/*
 * A call is looked up by its function and values, with a summary's size and checksum standing in
 * for its bytes. Most calls never repeat, so the first only leaves that mark. The second keeps its
 * result, and a copy of its summary that all calls share. Later ones must match the copy in full,
 * since a damaged summary still carries the checksum of the sound one.
 */
#include "engine/repeats.h"

enum { MAX_KEPT_CALLS = 1 << 14, MAX_KEPT_BYTES = 64 << 20 };

typedef struct Repeats {
    ByTag calls, summaries; /* a pointer to an SqlValue for each: a result, and a copy */
    size_t bytes, largest;  /* of all those values, and of the largest summary */
} Repeats;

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

static void put_mark(Writer *out, const SqlValue *value)
{
    Contents contents = contents_of(value);
    put_byte(out, value->type);
    put_varint(out, contents.size);
    if (may_be_summary(value))
        put_bytes(out, value->bytes + value->size - CHECKSUM_BYTES, CHECKSUM_BYTES);
    else if (contents.size > 0)
        put_bytes(out, contents.bytes, contents.size);
}

/* The place for what the mark stands for, holding NULL at first. NULL on failure. */
static const SqlValue **place_for(ByTag *table, Cache *cache, const Writer *mark)
{
    if (failed(mark->host))
        return NULL;
    Tag text = {.type = TAG_TEXT, .size = mark->size, .text = (const char *)mark->bytes};
    uint32_t id = by_tag_id(table, &block_part, &cache->memory.host, &text);
    return id == NOT_FOUND ? NULL : by_tag_item(table, id);
}

static const SqlValue *keep_copy(Cache *cache, const SqlValue *value)
{
    cache->repeats->bytes += contents_of(value).size;
    return copy_value(value, &cache->memory.host);
}

/* Whether it equals the first summary that had its mark. */
static bool matches_copy(Cache *cache, const SqlValue *summary, Writer *mark)
{
    Repeats *repeats = cache->repeats;
    mark->size = 0;
    put_mark(mark, summary);
    const SqlValue **copy = place_for(&repeats->summaries, cache, mark);
    if (!copy)
        return false;
    if (*copy)
        return memcmp((*copy)->bytes, summary->bytes, summary->size) == 0;
    if (summary->size > repeats->largest)
        repeats->largest = summary->size;
    return (*copy = keep_copy(cache, summary)) != NULL;
}

/* One summary stays however large it is: it may well be the only one. */
static bool holds_too_much(const Repeats *repeats)
{
    return repeats->calls.count > MAX_KEPT_CALLS ||
           repeats->bytes - repeats->largest + repeats->calls.tags.text_size > MAX_KEPT_BYTES;
}

static Recollection look_up(Cache *cache, const Form *form, const SqlValue *values, Host *scratch)
{
    if (cache->repeats && holds_too_much(cache->repeats))
        cache_clear(cache);
    if (!cache->repeats &&
        !(cache->repeats = host_zalloc(&cache->memory.host, 1, sizeof *cache->repeats)))
        return (Recollection){0};

    Writer mark = {.host = scratch};
    put_varint(&mark, (uint64_t)(form->function - catalogue));
    for (int i = 0; i < form->count; i++)
        put_mark(&mark, &values[i]);
    ByTag *calls = &cache->repeats->calls;
    size_t known = calls->count;
    const SqlValue **result = place_for(calls, cache, &mark);
    if (!result || calls->count > known)
        return (Recollection){0};
    for (int i = 0; i < form->count; i++)
        if (may_be_summary(&values[i]) && !matches_copy(cache, &values[i], &mark))
            return (Recollection){0};
    return (Recollection){*result, result};
}

Recollection recall_call(Cache *cache, const Form *form, const SqlValue *values, Host *scratch)
{
    for (int i = 0; i < form->count; i++)
        if (may_be_summary(&values[i]))
            return look_up(cache, form, values, scratch);
    return (Recollection){0};
}

void remember_call(Cache *cache, Recollection recollection, const SqlValue *result)
{
    if (recollection.keep)
        *recollection.keep = keep_copy(cache, result);
}
