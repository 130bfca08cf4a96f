#include "states/segments.h"

typedef struct {
    int64_t held; /* rows, or merged parts */
    char state[];
} Slot;

static size_t slot_size(const StateType *inner)
{
    return sizeof(Slot) + (inner->size + 7) / 8 * 8;
}

static Slot *slot_at(const Segments *segments, size_t id)
{
    return (Slot *)(segments->slots + id * slot_size(segments->inner));
}

void *segment_state(const Segments *segments, uint32_t id)
{
    Slot *slot = slot_at(segments, id);
    return slot->held > 0 ? slot->state : NULL;
}

uint32_t segment_id(Segments *segments, const StateType *inner, Host *host, const Class *key)
{
    uint32_t id = dictionary_intern(&segments->keys, host, key);
    if (UNLIKELY(id == segments->count)) {
        size_t size = slot_size(inner);
        char *slots = host_reserve(host, segments->slots, &segments->capacity, id + 1, size);
        if (!slots)
            return NOT_FOUND;
        segments->inner = inner;
        segments->slots = slots;
        memset(slot_at(segments, segments->count++), 0, size);
    }
    return id;
}

void segment_prefetch(const Segments *segments, uint32_t id)
{
    touch_all(slot_at(segments, id), slot_size(segments->inner));
}

/* A segment that has left the frame gives its memory back. */
static bool count_in(const Segments *segments, Slot *slot, Host *host, int sign)
{
    slot->held += sign;
    if (UNLIKELY(slot->held == 0)) {
        segments->inner->release(slot->state, host);
        memset(slot->state, 0, segments->inner->size);
    }
    return true;
}

bool segment_update(const Segments *segments, uint32_t id, UpdateState *update, Host *host,
                    const Args *row, int sign)
{
    Slot *slot = slot_at(segments, id);
    return update(slot->state, host, row, sign) && count_in(segments, slot, host, sign);
}

bool segments_update(Segments *segments, const StateType *inner, UpdateState *update, Host *host,
                     const Args *row, int sign)
{
    uint32_t id = segment_id(segments, inner, host, &row->key);
    return id != NOT_FOUND && segment_update(segments, id, update, host, row, sign);
}

bool next_segment(SegmentReader *reader, Host *host)
{
    Reader *in = &reader->in;
    if (bytes_left(in) == 0)
        return false;
    Class key = class_decode(in);
    size_t size = get_count(in, 1);
    const uint8_t *contents = get_bytes(in, size);
    if (!intact(in, host, !reader->started || class_compare(reader->key, key) < 0))
        return false;
    reader->started = true;
    reader->key = key;
    reader->contents = reader_of(contents, size);
    return keep_going(host, 16);
}

bool segments_merge(Segments *segments, const StateType *inner, Host *host, Reader *in, int sign)
{
    SegmentReader reader = {.in = *in};
    while (next_segment(&reader, host)) {
        uint32_t id = segment_id(segments, inner, host, &reader.key);
        Slot *slot = id == NOT_FOUND ? NULL : slot_at(segments, id);
        if (!slot || !inner->merge(slot->state, host, &reader.contents, sign) ||
            !intact(&reader.contents, host, bytes_left(&reader.contents) == 0))
            return false;
        count_in(segments, slot, host, sign);
    }
    *in = reader.in;
    return !failed(host);
}

bool segments_encode(void *state, Host *host, Writer *out)
{
    const Segments *segments = state;
    uint32_t *order = dictionary_order(&segments->keys, out->host);
    Writer contents = {.host = out->host};
    for (size_t i = 0; order && i < segments->count && keep_going(host, 64); i++) {
        void *inner = segment_state(segments, order[i]);
        if (!inner)
            continue;
        contents.size = 0;
        if (!segments->inner->encode(inner, host, &contents))
            break;
        class_encode(dictionary_class(&segments->keys, order[i]), out);
        put_varint(out, contents.size);
        put_bytes(out, contents.bytes, contents.size);
    }
    host_free(out->host, contents.bytes);
    host_free(out->host, order);
    return !failed(host);
}

const void *segments_view(void *state, Host *host, const Args *parameters)
{
    return state;
}

void segments_release(void *state, Host *host)
{
    Segments *segments = state;
    for (size_t id = 0; id < segments->count; id++)
        segments->inner->release(slot_at(segments, id)->state, host);
    host_free(host, segments->slots);
    dictionary_release(&segments->keys, host);
}
