/*
 * A hash table with open addressing and linear probing, at most half full.
 *
 * The tags lie in `entries`, in the order of their numbers, with all their text in one buffer. A
 * slot holds only a hash and a number, so a probe seldom leaves one cache line, and growing the
 * table hashes nothing again.
 */
#include "containers/dictionary.h"

#include "base/hash.h"
#include "containers/sort.h"

typedef struct DictionaryEntry {
    int64_t integer; /* for text, its offset */
    uint32_t size;
    TagType type;
} DictionaryEntry;

typedef struct DictionarySlot {
    uint32_t hash;
    uint32_t id_plus_one; /* 0 while free */
} DictionarySlot;

/* Most names fit in a word, which costs less to mix than a general hash does. */
static inline uint64_t word_of_text(const char *text, size_t size)
{
    if (size > 8 || size == 0)
        return xxh64(text, size, 0);
    if (size < 4)
        return (uint8_t)text[0] | (uint64_t)(uint8_t)text[size / 2] << 8 |
               (uint64_t)(uint8_t)text[size - 1] << 16;
    uint32_t head, tail;
    memcpy(&head, text, sizeof head);
    memcpy(&tail, text + size - sizeof tail, sizeof tail);
    return (uint64_t)head << 32 | tail;
}

/*
 * An integer from 0 to 2^31 - 1 gets a hash that no other tag has, and that has this bit set. For
 * those, equal hashes mean equal tags, and the entry need not be read.
 */
#define UNIQUE UINT32_C(0x80000000)

static inline uint32_t hash_tag(const Tag *name)
{
    if (name->type == TAG_INTEGER && (uint64_t)name->integer < UNIQUE) {
        /* Each step is one-to-one on 31 bits, so no two integers collide. */
        uint32_t bits = (uint32_t)name->integer;
        bits = (bits ^ bits >> 16) * UINT32_C(0x9E3779B1) % UNIQUE;
        bits = (bits ^ bits >> 15) * UINT32_C(0x85EBCA6B) % UNIQUE;
        return (bits ^ bits >> 16) | UNIQUE;
    }
    uint64_t word = name->type == TAG_INTEGER ? (uint64_t)name->integer : 0;
    if (name->type == TAG_TEXT)
        word = word_of_text(name->text, name->size);
    word = (word ^ word >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)((word ^ word >> 29) * UINT64_C(0xBF58476D1CE4E5B9) >> 33);
}

static inline bool holds(const Dictionary *dictionary, uint32_t id, const Tag *name)
{
    const DictionaryEntry *entry = &dictionary->entries[id];
    if (entry->type != name->type)
        return false;
    if (name->type == TAG_TEXT)
        return entry->size == name->size &&
               memcmp(dictionary->text + entry->integer, name->text, name->size) == 0;
    return name->type == TAG_MISSING || entry->integer == name->integer;
}

static inline uint32_t find_hashed(const Dictionary *dictionary, const Tag *name, uint32_t hash)
{
    if (dictionary->count == 0)
        return NOT_FOUND;
    for (size_t i = hash;; i++) {
        DictionarySlot slot = dictionary->slots[i & (dictionary->slot_count - 1)];
        if (slot.id_plus_one == 0)
            return NOT_FOUND;
        if (slot.hash == hash && (hash & UNIQUE || holds(dictionary, slot.id_plus_one - 1, name)))
            return slot.id_plus_one - 1;
    }
}

uint32_t dictionary_find(const Dictionary *dictionary, const Tag *name)
{
    return find_hashed(dictionary, name, hash_tag(name));
}

void dictionary_prefetch(const Dictionary *dictionary, const Tag *names, size_t count)
{
    enum { TOGETHER = 64 };
    uint32_t hashes[TOGETHER];
    size_t last = dictionary->slot_count - 1;
    count = dictionary->count == 0 ? 0 : count < TOGETHER ? count : TOGETHER;
    for (size_t i = 0; i < count; i++)
        hashes[i] = hash_tag(&names[i]);
    for (size_t i = 0; i < count; i++)
        touch(&dictionary->slots[hashes[i] & last]);
    for (size_t i = 0; i < count; i++) {
        uint32_t id_plus_one = dictionary->slots[hashes[i] & last].id_plus_one;
        if (!(hashes[i] & UNIQUE))
            touch(&dictionary->entries[id_plus_one - (id_plus_one > 0)].type);
    }
}

static void place_slot(DictionarySlot *slots, size_t slot_count, DictionarySlot slot)
{
    size_t i = slot.hash;
    while (slots[i & (slot_count - 1)].id_plus_one != 0)
        i++;
    slots[i & (slot_count - 1)] = slot;
}

static bool grow_slots(Dictionary *dictionary, Host *host)
{
    size_t count = dictionary->slot_count > 0 ? 2 * dictionary->slot_count : 16;
    DictionarySlot *slots = host_zalloc(host, count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < dictionary->slot_count; i++) {
        if (dictionary->slots[i].id_plus_one != 0)
            place_slot(slots, count, dictionary->slots[i]);
        if (i % 4096 == 4095 && !keep_going(host, 4096)) {
            host_free(host, slots);
            return false;
        }
    }
    host_free(host, dictionary->slots);
    dictionary->slots = slots;
    dictionary->slot_count = count;
    return true;
}

static NEVER_INLINE bool add_tag(Dictionary *dictionary, Host *host, const Tag *name, uint32_t hash)
{
    if (dictionary->count >= INT32_MAX)
        return fail_limit(host, "there are more distinct classes than the limit of 2147483647");
    if (2 * dictionary->count >= dictionary->slot_count && !grow_slots(dictionary, host))
        return false;
    DictionaryEntry *entries = host_reserve(host, dictionary->entries, &dictionary->capacity,
                                            dictionary->count + 1, sizeof *entries);
    if (!entries)
        return false;
    dictionary->entries = entries;

    DictionaryEntry entry = {name->type == TAG_INTEGER ? name->integer : 0, 0, name->type};
    if (name->type == TAG_TEXT) {
        char *text = host_reserve(host, dictionary->text, &dictionary->text_capacity,
                                  dictionary->text_size + name->size, 1);
        if (!text)
            return false;
        memcpy(text + dictionary->text_size, name->text, name->size);
        entry.integer = (int64_t)dictionary->text_size;
        entry.size = (uint32_t)name->size;
        dictionary->text = text;
        dictionary->text_size += name->size;
    }
    entries[dictionary->count++] = entry;
    place_slot(dictionary->slots, dictionary->slot_count,
               (DictionarySlot){hash, (uint32_t)dictionary->count});
    return true;
}

uint32_t dictionary_intern(Dictionary *dictionary, Host *host, const Tag *name)
{
    uint32_t hash = hash_tag(name), id = find_hashed(dictionary, name, hash);
    if (UNLIKELY(id == NOT_FOUND) && add_tag(dictionary, host, name, hash))
        id = (uint32_t)dictionary->count - 1;
    return id;
}

Tag dictionary_tag(const Dictionary *dictionary, uint32_t id)
{
    const DictionaryEntry *entry = &dictionary->entries[id];
    if (entry->type != TAG_TEXT)
        return (Tag){.type = entry->type, .integer = entry->integer};
    return (Tag){.type = TAG_TEXT, .size = entry->size, .text = dictionary->text + entry->integer};
}

static int compare_ids(const void *dictionary, uint32_t a, uint32_t b)
{
    return tag_compare(dictionary_tag(dictionary, a), dictionary_tag(dictionary, b));
}

/* Many integers are quicker to sort as keys than by comparing them. */
static bool order_integers(const Dictionary *dictionary, uint32_t *ids, Host *scratch)
{
    KeyedItem *items = host_alloc(scratch, dictionary->count, sizeof *items);
    if (!items)
        return false;
    for (uint32_t id = 0; id < dictionary->count; id++)
        items[id] = (KeyedItem){(uint64_t)dictionary->entries[id].integer ^ UINT64_C(1) << 63,
                                .payload = id};
    bool sorted = sort_items(scratch, items, dictionary->count);
    for (size_t i = 0; i < dictionary->count; i++)
        ids[i] = (uint32_t)items[i].payload;
    host_free(scratch, items);
    return sorted;
}

uint32_t *dictionary_order(const Dictionary *dictionary, Host *scratch)
{
    uint32_t *ids = host_alloc(scratch, dictionary->count, sizeof *ids);
    if (!ids)
        return NULL;
    bool all_integers = true;
    for (uint32_t id = 0; id < dictionary->count; id++) {
        ids[id] = id;
        all_integers &= dictionary->entries[id].type == TAG_INTEGER;
    }
    if (all_integers && dictionary->count > 64)
        return order_integers(dictionary, ids, scratch) ? ids : NULL;
    return sort_indexes(scratch, ids, dictionary->count, compare_ids, dictionary) ? ids : NULL;
}

uint32_t *dictionary_ranks(const Dictionary *dictionary, Tag *names, Host *scratch)
{
    uint32_t *order = dictionary_order(dictionary, scratch);
    uint32_t *ranks = host_alloc(scratch, dictionary->count, sizeof *ranks);
    if (!order || !ranks)
        return NULL;
    for (uint32_t k = 0; k < dictionary->count && keep_going(scratch, 4); k++) {
        names[k] = dictionary_tag(dictionary, order[k]);
        ranks[order[k]] = k;
    }
    host_free(scratch, order);
    return failed(scratch) ? NULL : ranks;
}

const PartType dictionary_part = {PARTS_OF(Dictionary, PART(Dictionary, entries, block_part),
                                           PART(Dictionary, slots, block_part),
                                           PART(Dictionary, text, block_part))};
