/* A class, cluster, segment or key: an integer or a piece of text. */
#ifndef SQLMETRICS_CLASS_H
#define SQLMETRICS_CLASS_H

#include "base/codec.h"
#include "base/utf8.h"

enum { MAX_CLASS_BYTES = 1024 };

/* Stored in summaries. */
typedef enum { CLASS_MISSING = 0, CLASS_INTEGER = 1, CLASS_TEXT = 2 } ClassType;

/* It borrows its text. */
typedef struct {
    ClassType type;
    size_t size;
    union {
        int64_t integer;
        const char *text;
    };
} Class;

static inline Class integer_class(int64_t integer)
{
    return (Class){.type = CLASS_INTEGER, .integer = integer};
}

/* Trims the text, and recognizes integers: ' 7.0 ' is 7, and '' is missing. */
Class class_of_text(Span text);

/* The same for text that is not checked yet. False if it is missing, too long or not UTF-8. */
bool is_valid_class(Span text, Class *name);

/* Class order: integers ascending, then text bytewise, then missing. */
int class_compare(Class a, Class b);

/* As a result: an integer, text or NULL. A host turns an integer to text where it needs to. */
SqlValue class_value(Class name);

void class_encode(Class name, Writer *out);

/* Anything that class_of_text would not give is damage. */
Class class_decode(Reader *in);

#endif
