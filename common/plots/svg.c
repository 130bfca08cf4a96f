#include "plots/svg.h"

#include <math.h>
#include <stdio.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

void svg_begin(Writer *out, int width, int height, Span title)
{
    put_format(out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
               " viewBox=\"0 0 %d %d\" style=\"max-width:100%%;height:auto\" role=\"img\""
               " fill=\"#222\" font-size=\"%d\" font-family=\"Helvetica, Arial, sans-serif\">\n"
               "<title>",
               width, height, width, height, FONT_SIZE);
    put_escaped(out, title);
    put_text(out, "</title>\n<desc>");
}

void svg_begin_drawing(Writer *out)
{
    put_text(out, "</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
}

void svg_heading(Writer *out, const char *heading)
{
    svg_text(out, (Place){MARGIN, 30, 0}, " font-size=\"20\"" BOLD, heading);
}

SqlValue svg_end(Writer *out)
{
    put_text(out, "</svg>\n");
    return written_value(out, VALUE_TEXT);
}

static void open_text(Writer *out, Place place, const char *attributes)
{
    put_format(out, "<text x=\"%d\" y=\"%d\"%s", place.x, place.y, attributes);
    if (place.turn != 0)
        put_format(out, " transform=\"rotate(%d %d %d)\"", -place.turn, place.x, place.y);
    put_text(out, ">");
}

void svg_text(Writer *out, Place place, const char *attributes, const char *text)
{
    open_text(out, place, attributes);
    put_format(out, "%s</text>\n", text);
}

NumberText share_text(double share)
{
    NumberText text = {"n/a"};
    if (!isnan(share))
        snprintf(text.text, sizeof text.text, "%d.%03d", (int)lround(share * 1000) / 1000,
                 (int)lround(share * 1000) % 1000);
    return text;
}

NumberText pixels(double length)
{
    return format_number(round(10 * length) / 10);
}

void put_escaped(Writer *out, Span text)
{
    static const char markup[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    while (text.at < text.end) {
        const char *start = text.at, *special = strchr(markup, *start);
        uint32_t code = take_character(&text);
        if (code >= '\t' && code <= '\r')
            put_text(out, " ");
        else if (code < ' ' || code == 0xfffe || code == 0xffff) /* XML has no way to hold these */
            put_format(out, "&#%d;", REPLACEMENT_CHARACTER);
        else if (code > '~') /* an ASCII picture is valid in whatever encoding it is saved */
            put_format(out, "&#%d;", (int)code);
        else if (special)
            put_text(out, entities[special - markup]);
        else
            put_bytes(out, start, (size_t)(text.at - start));
    }
}

void svg_label(Writer *out, Place place, const char *attributes, Label label)
{
    open_text(out, place, attributes);
    put_escaped(out, label.shown);
    if (label.shown.at != label.whole.at) {
        put_text(out, "<title>");
        put_escaped(out, label.whole);
        put_text(out, "</title>");
    }
    put_text(out, "</text>\n");
}
