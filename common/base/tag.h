/* A tag is an integer or a piece of text that names a class, segment, query, cluster or series. */
#ifndef SQLMETRICS_TAG_H
#define SQLMETRICS_TAG_H

#include "base/codec.h"
#include "base/utf8.h"

enum { MAX_TAG_BYTES = 1024 };

/* Stored in summaries. */
typedef enum { TAG_MISSING = 0, TAG_INTEGER = 1, TAG_TEXT = 2 } TagType;

/* It borrows its text. */
typedef struct {
    TagType type;
    size_t size;
    union {
        int64_t integer;
        const char *text;
    };
} Tag;

/* Distinct tags, in class order. */
typedef struct {
    const Tag *tags;
    size_t count;
    bool was_in_order; /* as it was written */
} TagSet;

static inline Tag integer_tag(int64_t integer)
{
    return (Tag){.type = TAG_INTEGER, .integer = integer};
}

static inline Span tag_text(Tag name)
{
    return (Span){name.text, name.text + name.size};
}

/* Trims the text, and recognizes integers: ' 7.0 ' is 7, and '' is missing. */
Tag tag_of_text(Span text);

/* The same for text that is not checked yet. False if it is missing, too long or not UTF-8. */
bool is_valid_tag(Span text, Tag *name);

/* What the manual calls class order: integers ascending, then text bytewise, then missing. */
int tag_compare(Tag a, Tag b);

/* As a result: an integer, text or NULL. A host turns an integer to text where it needs to. */
SqlValue tag_value(Tag name);

void tag_encode(Tag name, Writer *out);

/* Anything that tag_of_text would not give is damage. */
Tag tag_decode(Reader *in);

#endif
