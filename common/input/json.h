/*
 * A reader of JSON (RFC 8259) and of what Python prints, and strings for JSON being written.
 *
 *     const Json *object = json_parse(text, "costs", SIZE_MAX, scratch);
 *     for (const Json *member = json_first(object); member; member = json_next(member))
 *         use(member->name, member->number);
 */
#ifndef SQLMETRICS_JSON_H
#define SQLMETRICS_JSON_H

#include "base/show.h"
#include "base/tag.h"

enum { MAX_JSON_DEPTH = 16 };

typedef enum {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

/* Strings are unescaped, valid UTF-8 and without NUL. They may borrow from the parsed text. */
typedef struct {
    JsonType type;
    size_t count;  /* of an array's items or an object's members; 0 for anything else */
    size_t skip;   /* how far on the next item of the same array or object is; 0 after the last */
    double number; /* infinite if too large for a double; 1 or 0 for a boolean; else NaN */
    Span name; /* of an object's member. Names may repeat: what that means is up to the caller */
    Span text; /* a string's contents, or any other value as it was written */
} Json;

/*
 * The whole text as one value, in one block of `scratch` (and one more for each string with an
 * escape). NULL after a fault, which starts with `name` and gives the position. An array or object
 * of more than `max_count` items is a fault of the limit kind, to which the caller adds a hint.
 */
const Json *json_parse(Span text, const char *name, size_t max_count, Host *scratch);

/*
 * The same for JSON, or for a list, dict or NumPy array as Python prints it: [0. 1.], {0: 'a'}.
 * None and NaN are JSON_NULL. A key that is no string has the text that it was written in.
 */
const Json *json_parse_printed(Span text, const char *name, size_t max_count, Host *scratch);

/* NULL if there is none. */
static inline const Json *json_first(const Json *container)
{
    return container->count > 0 ? container + 1 : NULL;
}

static inline const Json *json_next(const Json *item)
{
    return item->skip > 0 ? item + item->skip : NULL;
}

/* NULL unless this is an object with exactly one member of that name. */
const Json *json_member(const Json *object, const char *name);

bool json_is_string(const Json *value, const char *text);

/* For messages. */
Shown show_json(const Json *value);

/* In quotes and escaped. The text must be valid UTF-8. */
void put_json_string(Writer *out, Span text);

/* A tag as a string, so that it can name a member. It must not be missing. */
void put_json_tag(Writer *out, Tag name);

#endif
