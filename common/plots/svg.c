#include "plots/svg.h"

#include <inttypes.h>
#include <stdio.h>

enum { INTEGER_TEXT = 24, REPLACEMENT_CHARACTER = 0xfffd };

void svg_begin(Writer *out, int width, int height, const char *title)
{
    put_format(out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
               " viewBox=\"0 0 %d %d\" role=\"img\" fill=\"#222\" font-size=\"%d\""
               " font-family=\"Helvetica, Arial, sans-serif\">\n<title>%s</title>\n"
               "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
               width, height, width, height, FONT_SIZE, title, width, height);
    svg_text(out, (Place){MARGIN, 36, 0}, " font-size=\"20\"" BOLD, title);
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

void svg_share(Writer *out, Place place, const char *attributes, double share)
{
    char text[2 * INTEGER_TEXT] = "n/a";
    if (!isnan(share))
        snprintf(text, sizeof text, "%ld.%03ld", lround(share * 1000) / 1000,
                 lround(share * 1000) % 1000);
    svg_text(out, place, attributes, text);
}

static Span text_of(Tag name, char digits[INTEGER_TEXT])
{
    if (name.type == TAG_INTEGER) {
        snprintf(digits, INTEGER_TEXT, "%" PRId64, name.integer);
        name = name_of(digits);
    } else if (name.type == TAG_MISSING) {
        name = name_of("(missing)");
    }
    return (Span){name.text, name.text + name.size};
}

/* The text of a class is valid UTF-8, so this always moves on. */
static uint32_t take_character(Span *text)
{
    uint32_t code = 0;
    text->at += utf8_decode(*text, &code);
    return code;
}

/* A little over Helvetica's, by sort of letter; East Asian scripts and emoji are square. */
static int character_width(uint32_t code)
{
    if (code >= 0x80)
        return code >= 0x1100 ? FONT_SIZE + 1 : code >= 0x300 && code < 0x370 ? 0 : 11;
    if (strchr(" !'(),-./:;I[]fijlrt|", (int)code))
        return 5;
    if (strchr("%@MWmw", (int)code))
        return FONT_SIZE;
    return code >= 'A' && code <= 'Z' ? 11 : 9;
}

static int text_width(Span text)
{
    int width = 0;
    while (text.at < text.end)
        width += character_width(take_character(&text));
    return width;
}

int name_width(Tag name)
{
    char digits[INTEGER_TEXT];
    return text_width(text_of(name, digits));
}

/* The end of the longest start that is at most `width` wide. */
static const char *end_of_start(Span text, int width)
{
    for (const char *end = text.at;; end = text.at)
        if (text.at == text.end || (width -= character_width(take_character(&text))) < 0)
            return end;
}

static void put_escaped(Writer *out, Span text)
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
        else if (code >
                 '~') /* so the picture is ASCII, and valid in whatever encoding it is saved */
            put_format(out, "&#%d;", (int)code);
        else if (special)
            put_text(out, entities[special - markup]);
        else
            put_bytes(out, start, (size_t)(text.at - start));
    }
}

void svg_name(Writer *out, Place place, const char *attributes, Tag name, int room)
{
    char digits[INTEGER_TEXT];
    Span text = text_of(name, digits);
    int width = text_width(text);
    open_text(out, place, attributes);
    if (width <= room) {
        put_escaped(out, text);
    } else {
        /* Long names often differ only at one end, so both are kept. */
        int half = room / 2 - FONT_SIZE / 2;
        Span tail = {end_of_start(text, width - half), text.end};
        take_character(&tail);
        put_escaped(out, (Span){text.at, end_of_start(text, half)});
        put_text(out, "&#8230;");
        put_escaped(out, tail);
        put_text(out, "<title>");
        put_escaped(out, text);
        put_text(out, "</title>");
    }
    put_text(out, "</text>\n");
}
