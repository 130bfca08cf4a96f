/* Writing SVG that stands alone: no script, style sheet or link. Lengths are in pixels. */
#ifndef SQLMETRICS_SVG_H
#define SQLMETRICS_SVG_H

#include "base/tag.h"

/* Attributes of text. */
#define CENTRED " text-anchor=\"middle\""
#define FLUSH_RIGHT " text-anchor=\"end\""
#define BOLD " font-weight=\"bold\""
#define MUTED " fill=\"#555\""

enum {
    FONT_SIZE = 15,
    TO_BASELINE = 5, /* from the middle of a line of text */
    TITLE_HEIGHT = 56,
    MARGIN = 24,
};

void svg_begin(Writer *out, int width, int height, const char *title);
SqlValue svg_end(Writer *out);

/* Where a text is anchored, and by how many degrees it is turned anticlockwise there. */
typedef struct {
    int x, y, turn;
} Place;

/* For our own words, which are not escaped. */
void svg_text(Writer *out, Place place, const char *attributes, const char *text);

/* A share from 0 to 1, to three decimals; "n/a" for NaN. */
void svg_share(Writer *out, Place place, const char *attributes, double share);

/* For a user's words. One wider than `room` loses its middle, and is shown whole on hover. */
void svg_name(Writer *out, Place place, const char *attributes, Tag name, int room);

/* An estimate, as the viewer chooses the font. */
int name_width(Tag name);

static inline Tag name_of(const char *text)
{
    return (Tag){.type = TAG_TEXT, .size = strlen(text), .text = text};
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

#endif
