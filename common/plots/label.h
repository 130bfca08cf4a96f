/* A user's name as a picture shows it: short enough to fit, and still unlike the others. */
#ifndef SQLMETRICS_LABEL_H
#define SQLMETRICS_LABEL_H

#include "base/tag.h"

enum { FONT_SIZE = 15 };

/* Both are valid UTF-8, and not escaped. */
typedef struct {
    Span whole, shown;
} Label;

/* A label for each name, at most `room` pixels wide. NULL on failure. */
const Label *fit_labels(const Tag *names, int count, int room, Host *scratch);

/* A name as text: NULL is "(missing)". */
Span name_text(Tag name, Host *scratch);

/* The longest start that is at most `width` wide. */
Span start_of(Span text, int width);

/* Estimates, as the viewer chooses the font. */
int text_width(Span text);
int widest_label(const Label *labels, int count);

static inline Span span_of_text(const char *text)
{
    return (Span){text, text + strlen(text)};
}

static inline Tag name_of(const char *text)
{
    return (Tag){.type = TAG_TEXT, .size = strlen(text), .text = text};
}

/* The text is valid UTF-8, so this always moves on. */
static inline uint32_t take_character(Span *text)
{
    uint32_t code = 0;
    text->at += utf8_decode(*text, &code);
    return code;
}

#endif
