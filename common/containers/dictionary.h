/* Numbers tags 0, 1, 2 ... as they first appear, and keeps their text. Zero bytes are empty. */
#ifndef SQLMETRICS_DICTIONARY_H
#define SQLMETRICS_DICTIONARY_H

#include "base/part.h"
#include "base/tag.h"

#define NOT_FOUND UINT32_MAX

typedef struct {
    struct DictionaryEntry *entries;
    size_t count, capacity;
    struct DictionarySlot *slots;
    size_t slot_count; /* a power of two */
    char *text;
    size_t text_size, text_capacity;
} Dictionary;

/* The number of a tag, or NOT_FOUND. */
uint32_t dictionary_find(const Dictionary *dictionary, const Tag *name);

/* The number of a tag, which is added if it is new. NOT_FOUND on failure. */
uint32_t dictionary_intern(Dictionary *dictionary, Host *host, const Tag *name);

/* Brings into the cache what looking these tags up will read, so that the misses overlap. */
void dictionary_prefetch(const Dictionary *dictionary, const Tag *names, size_t count);

/* Its text lasts until the dictionary next grows. */
Tag dictionary_tag(const Dictionary *dictionary, uint32_t id);

/* All the numbers, in class order, in memory from `scratch`. NULL on failure. */
uint32_t *dictionary_order(const Dictionary *dictionary, Host *scratch);

/* Fills `names` with the tags in class order, and returns each number's position in that order. */
uint32_t *dictionary_ranks(const Dictionary *dictionary, Tag *names, Host *scratch);

/* This part only frees. Its owner encodes each tag together with the item that it names. */
extern const PartType dictionary_part;

#endif
