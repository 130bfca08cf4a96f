/*
 * One item for each distinct tag: a state for each segment, a log for each cluster, a sum for each
 * class. Items lie in one array, numbered as their tags first appear. A ByTag of all-zero bytes is
 * empty.
 *
 * Each item counts its rows. When its last row has left a window's frame, the item is released and
 * its slot is vacant. When most slots are vacant, the other items are moved together and
 * renumbered, so that memory and time depend on the frame, and not on all the rows that have passed
 * through it.
 */
#ifndef SQLMETRICS_BY_TAG_H
#define SQLMETRICS_BY_TAG_H

#include "containers/dictionary.h"

typedef struct ByTag {
    const PartType *item_type; /* NULL while there are no items */
    Dictionary tags;
    char *slots; /* for each tag, its count of rows and then its item */
    size_t slot_size, count, capacity;
    size_t occupied; /* items that have rows */
} ByTag;

bool by_tag_grow(ByTag *items, const PartType *item_type, Host *host);

/* The number of a tag's item, which starts empty. NOT_FOUND on failure. */
static inline uint32_t by_tag_id(ByTag *items, const PartType *item_type, Host *host,
                                 const Tag *tag)
{
    uint32_t id = dictionary_intern(&items->tags, host, tag);
    return UNLIKELY(id == items->count) && !by_tag_grow(items, item_type, host) ? NOT_FOUND : id;
}

static inline int64_t *by_tag_rows(const ByTag *items, size_t id)
{
    return (int64_t *)(items->slots + id * items->slot_size);
}

static inline void *by_tag_item(const ByTag *items, size_t id)
{
    return by_tag_rows(items, id) + 1;
}

/* The same, but NULL for one that is vacant. */
static inline void *by_tag_occupant(const ByTag *items, size_t id)
{
    return *by_tag_rows(items, id) > 0 ? by_tag_item(items, id) : NULL;
}

bool by_tag_vacate(ByTag *items, Host *host, uint32_t id);

/* Call it after rows have entered an item, or one has left. A removal may renumber all items. */
static inline bool by_tag_count_row(ByTag *items, Host *host, uint32_t id, int change)
{
    int64_t *rows = by_tag_rows(items, id);
    if (UNLIKELY(*rows == 0))
        items->occupied++;
    return (*rows += change) != 0 || by_tag_vacate(items, host, id);
}

/* These find the item, update it and count the row, for items that are a Tally or a RowLog. */
bool by_tag_tally(ByTag *tallies, Host *host, const Tag *tag, double x, int sign);
bool by_tag_log(ByTag *logs, Host *host, const Tag *tag, const void *row, size_t size, int sign);
extern const PartType tallies_by_tag_part, logs_by_tag_part;

/*
 * Encoded, each item is its tag, its size and its bytes, in class order. SEGMENTS_OF is the stored
 * form, which runs to the end of the input. BY_TAG_OF has a count first, so other parts may follow.
 */
#define SEGMENTS_OF(item_type)                                                                     \
    .size = sizeof(ByTag), .encode = by_tag_encode, .merge = by_tag_merge,                         \
    .release = by_tag_release, .detail = &(item_type)
#define BY_TAG_OF(item_type)                                                                       \
    .size = sizeof(ByTag), .encode = by_tag_encode_counted, .merge = by_tag_merge_counted,         \
    .release = by_tag_release, .detail = &(item_type)

void by_tag_encode(void *part, Host *host, Writer *out);
void by_tag_encode_counted(void *part, Host *host, Writer *out);
bool by_tag_merge(const PartType *type, void *part, Host *host, Reader *in, int sign);
bool by_tag_merge_counted(const PartType *type, void *part, Host *host, Reader *in, int sign);
void by_tag_release(void *part, Host *host);

/* Encoded items, one at a time. Start one as `TaggedReader reader = {.in = contents};`. */
typedef struct {
    Reader in;
    bool started;
    Tag tag;
    Reader item;
} TaggedReader;

/* False at the end, and on damage, which leaves a fault. */
bool next_tagged(TaggedReader *reader, Host *host);

#endif
