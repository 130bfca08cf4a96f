/* Writing SVG that stands alone: no script, style sheet or link. Lengths are in pixels. */
#ifndef SQLMETRICS_SVG_H
#define SQLMETRICS_SVG_H

#include "base/decimal.h"
#include "plots/label.h"

/* Attributes of text. */
#define CENTRED " text-anchor=\"middle\""
#define FLUSH_RIGHT " text-anchor=\"end\""
#define BOLD " font-weight=\"bold\""
#define MUTED " fill=\"#555\""

enum {
    TO_BASELINE = 5, /* from the middle of a line of text */
    TITLE_HEIGHT = 48,
    MARGIN = 12,
    WIDTH = 420, /* on a phone of 390 pixels, text of FONT_SIZE then shrinks to no less than 12 */
};

/*
 * A picture shrinks to fit a narrow page. What is written between these two is its description,
 * which a screen reader gives in place of the drawing.
 */
void svg_begin(Writer *out, int width, int height, Span title);
void svg_begin_drawing(Writer *out);

/* It fills the top TITLE_HEIGHT pixels. */
void svg_heading(Writer *out, const char *heading);

SqlValue svg_end(Writer *out);

/* Where a text is anchored, and by how many degrees it is turned anticlockwise there. */
typedef struct {
    int x, y, turn;
} Place;

/* For our own words, which are not escaped. */
void svg_text(Writer *out, Place place, const char *attributes, const char *text);

/* For a user's words. A label that was shortened shows whole on hover. */
void svg_label(Writer *out, Place place, const char *attributes, Label label);
void put_escaped(Writer *out, Span text);

/* A share from 0 to 1, to three decimals; "n/a" for NaN. */
NumberText share_text(double share);

typedef struct {
    double x, y;
} Pixel;

/* To a tenth of a pixel. */
NumberText pixels(double length);

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

#endif
