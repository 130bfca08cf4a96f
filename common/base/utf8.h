/* UTF-8 text, which is never assumed to be terminated or valid. */
#ifndef SQLMETRICS_UTF8_H
#define SQLMETRICS_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *at, *end;
} Span;

static inline size_t span_size(Span span)
{
    return (size_t)(span.end - span.at);
}

/* The length of the first character, and its code point; 0 if there is no valid one. */
size_t utf8_decode(Span text, uint32_t *code_point);

/* Valid, and without NUL, which PostgreSQL's text cannot hold. */
bool utf8_is_valid(Span text);

/* The length of the first character if it is any kind of space, else 0. */
size_t leading_space(Span text);
Span trim_spaces(Span text);

/* `word` is lower-case ASCII. */
static inline bool equals_ignoring_case(Span text, const char *word)
{
    for (; text.at < text.end && *word; text.at++, word++) {
        int c = *text.at >= 'A' && *text.at <= 'Z' ? *text.at - 'A' + 'a' : *text.at;
        if (c != *word)
            return false;
    }
    return text.at == text.end && !*word;
}

#endif
