#include "containers/by_tag.h"

#include "containers/row_log.h"
#include "math/tally.h"

/* Vacant slots that are always allowed, so that a small frame is not compacted on every row. */
enum { SPARE_ITEMS = 16 };

bool by_tag_grow(ByTag *items, const PartType *item_type, Host *host)
{
    items->item_type = item_type;
    items->slot_size = sizeof(int64_t) + (item_type->size + 7) / 8 * 8;
    char *slots =
        host_reserve(host, items->slots, &items->capacity, items->count + 1, items->slot_size);
    if (!slots)
        return false;
    items->slots = slots;
    memset(by_tag_rows(items, items->count++), 0, items->slot_size);
    return true;
}

static bool compact(ByTag *items, Host *host)
{
    Dictionary old = items->tags;
    items->tags = (Dictionary){0};
    for (uint32_t id = 0; id < items->count && !failed(host) && keep_going(host, 8); id++) {
        Tag tag = dictionary_tag(&old, id);
        if (by_tag_occupant(items, id))
            dictionary_intern(&items->tags, host, &tag);
    }
    part_release(&dictionary_part, &old, host);
    size_t kept = 0;
    for (size_t id = 0; id < items->count; id++)
        if (by_tag_occupant(items, id))
            memmove(by_tag_rows(items, kept++), by_tag_rows(items, id), items->slot_size);
    items->count = kept;
    return !failed(host);
}

bool by_tag_vacate(ByTag *items, Host *host, uint32_t id)
{
    part_release(items->item_type, by_tag_item(items, id), host);
    items->occupied--;
    return items->count <= 2 * items->occupied + SPARE_ITEMS || compact(items, host);
}

bool by_tag_tally(ByTag *tallies, Host *host, const Tag *tag, double x, int sign)
{
    uint32_t id = by_tag_id(tallies, &tally_part, host, tag);
    return id != NOT_FOUND && tally_add(by_tag_item(tallies, id), host, x, sign) &&
           by_tag_count_row(tallies, host, id, sign);
}

bool by_tag_log(ByTag *logs, Host *host, const Tag *tag, const void *row, size_t size, int sign)
{
    uint32_t id = by_tag_id(logs, &row_log_part, host, tag);
    return id != NOT_FOUND && row_log_update(by_tag_item(logs, id), host, row, size, sign) &&
           by_tag_count_row(logs, host, id, sign);
}

const PartType tallies_by_tag_part = {BY_TAG_OF(tally_part)};
const PartType logs_by_tag_part = {BY_TAG_OF(row_log_part)};

enum { FETCHED_TOGETHER = 16 };

/* Class order jumps about in memory. Fetching several items together overlaps their misses. */
static void fetch_items(const ByTag *items, const uint32_t *ids, size_t count, Tag *tags)
{
    for (size_t i = 0; i < count; i++) {
        touch_all(by_tag_rows(items, ids[i]), items->slot_size < 256 ? items->slot_size : 256);
        tags[i] = dictionary_tag(&items->tags, ids[i]);
    }
    for (size_t i = 0; i < count; i++)
        part_fetch(items->item_type, by_tag_item(items, ids[i]));
}

void by_tag_encode(void *part, Host *host, Writer *out)
{
    const ByTag *items = part;
    uint32_t *order = dictionary_order(&items->tags, out->host);
    Writer bytes = {.host = out->host};
    Tag tags[FETCHED_TOGETHER];
    for (size_t i = 0; order && i < items->count && keep_going(host, 64); i++) {
        size_t left = items->count - i;
        if (i % FETCHED_TOGETHER == 0)
            fetch_items(items, order + i, left < FETCHED_TOGETHER ? left : FETCHED_TOGETHER, tags);
        void *item = by_tag_occupant(items, order[i]);
        if (!item)
            continue;
        bytes.size = 0;
        if (!part_encode(items->item_type, item, host, &bytes))
            break;
        tag_encode(tags[i % FETCHED_TOGETHER], out);
        put_varint(out, bytes.size);
        put_bytes(out, bytes.bytes, bytes.size);
    }
    host_free(out->host, bytes.bytes);
    host_free(out->host, order);
}

void by_tag_encode_counted(void *part, Host *host, Writer *out)
{
    put_varint(out, ((ByTag *)part)->occupied);
    by_tag_encode(part, host, out);
}

bool next_tagged(TaggedReader *reader, Host *host)
{
    Reader *in = &reader->in;
    if (bytes_left(in) == 0)
        return false;
    Tag tag = tag_decode(in);
    size_t size = get_count(in, 1);
    const uint8_t *bytes = get_bytes(in, size);
    if (!intact(in, host, !reader->started || tag_compare(reader->tag, tag) < 0))
        return false;
    *reader = (TaggedReader){*in, true, tag, reader_of(bytes, size)};
    return keep_going(host, 16);
}

static bool merge_items(ByTag *items, const PartType *item_type, size_t most, Host *host,
                        Reader *in, int sign)
{
    TaggedReader reader = {.in = *in};
    for (; most > 0 && next_tagged(&reader, host); most--) {
        uint32_t id = by_tag_id(items, item_type, host, &reader.tag);
        if (id == NOT_FOUND ||
            !part_merge(item_type, by_tag_item(items, id), host, &reader.item, sign) ||
            !intact(&reader.item, host, bytes_left(&reader.item) == 0) ||
            !by_tag_count_row(items, host, id, sign))
            return false;
    }
    *in = reader.in;
    return intact(in, host, true);
}

bool by_tag_merge(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    return merge_items(part, type->detail, SIZE_MAX, host, in, sign);
}

bool by_tag_merge_counted(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    return merge_items(part, type->detail, get_count(in, 2), host, in, sign);
}

void by_tag_release(void *part, Host *host)
{
    ByTag *items = part;
    for (size_t id = 0; id < items->count; id++)
        part_release(items->item_type, by_tag_item(items, id), host);
    host_free(host, items->slots);
    part_release(&dictionary_part, &items->tags, host);
}
