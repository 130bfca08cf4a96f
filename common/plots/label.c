/*
 * A name that is too wide loses its middle. Names that then look alike show a little of their
 * start, and the stretch in which they differ. Any that still look alike are numbered.
 */
#include "plots/label.h"

#include <inttypes.h>

#define ELLIPSIS "\xe2\x80\xa6"

enum {
    ELLIPSIS_WIDTH = FONT_SIZE + 1,
    NUMBER_WIDTH = 2 * FONT_SIZE + 2, /* of " #60" */
    LONGEST_WORD = 8,                 /* that is shown from its start, where its end differs */
};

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

int text_width(Span text)
{
    int width = 0;
    while (text.at < text.end)
        width += character_width(take_character(&text));
    return width;
}

int widest_label(const Label *labels, int count)
{
    int widest = 0;
    for (int i = 0; i < count; i++)
        if (text_width(labels[i].shown) > widest)
            widest = text_width(labels[i].shown);
    return widest;
}

static void put_span(Writer *out, Span text)
{
    put_bytes(out, text.at, span_size(text));
}

static Span written_span(const Writer *out)
{
    const char *text = failed(out->host) ? NULL : (const char *)out->bytes;
    return text ? (Span){text, text + out->size} : span_of_text("");
}

Span name_text(Tag name, Host *scratch)
{
    if (name.type == TAG_TEXT)
        return (Span){name.text, name.text + name.size};
    if (name.type == TAG_MISSING)
        return span_of_text("(missing)");
    Writer out = {.host = scratch};
    put_format(&out, "%" PRId64, name.integer);
    return written_span(&out);
}

Span start_of(Span text, int width)
{
    Span rest = text;
    for (const char *end = text.at;; end = rest.at)
        if (rest.at == rest.end || (width -= character_width(take_character(&rest))) < 0)
            return (Span){text.at, end};
}

static void put_start(Writer *out, Span text, int room)
{
    bool fits = text_width(text) <= room;
    put_span(out, fits ? text : start_of(text, room - ELLIPSIS_WIDTH));
    put_text(out, fits ? "" : ELLIPSIS);
}

/* For text that is wider than the room. */
static void put_both_ends(Writer *out, Span text, int room)
{
    int half = (room - ELLIPSIS_WIDTH) / 2;
    Span tail = {start_of(text, text_width(text) - half).end, text.end};
    take_character(&tail);
    put_span(out, start_of(text, half));
    put_text(out, ELLIPSIS);
    put_span(out, tail);
}

static bool same_text(Span a, Span b)
{
    return span_size(a) == span_size(b) && memcmp(a.at, b.at, span_size(a)) == 0;
}

static bool look_alike(const Label *a, const Label *b)
{
    return same_text(a->shown, b->shown) && !same_text(a->whole, b->whole);
}

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* What is left of `text` without the start and the end that it shares with `other`. */
static Span unshared(Span text, Span other)
{
    const char *end = text.end;
    for (; text.at < text.end && other.at < other.end && *text.at == *other.at; other.at++)
        text.at++;
    for (; text.at < text.end && other.at < other.end && text.end[-1] == other.end[-1]; other.end--)
        text.end--;
    while (text.end < end && continues_character(*text.end))
        text.end++;
    return text;
}

/* The stretch that sets a label apart from all that look like it. False if none does. */
static bool find_difference(const Label *label, const Label *labels, int count, Span *stretch)
{
    const Span whole = label->whole;
    *stretch = (Span){whole.end, whole.at};
    for (const Label *other = labels; other < labels + count; other++) {
        if (!look_alike(label, other))
            continue;
        Span own = unshared(whole, other->whole);
        stretch->at = own.at < stretch->at ? own.at : stretch->at;
        stretch->end = own.end > stretch->end ? own.end : stretch->end;
    }
    if (stretch->at > stretch->end)
        return false;
    for (int i = 0; i < LONGEST_WORD && stretch->at > whole.at; i++)
        stretch->at -= !strchr(" _-/", stretch->at[-1]);
    while (stretch->at < whole.end && continues_character(*stretch->at))
        stretch->at--;
    return true;
}

static Span show_difference(Span whole, Span stretch, int room, Host *scratch)
{
    Writer out = {.host = scratch};
    put_start(&out, (Span){whole.at, stretch.at}, room / 4);
    room -= text_width(written_span(&out));
    if (text_width(stretch) <= room - ELLIPSIS_WIDTH) {
        put_start(&out, (Span){stretch.at, whole.end}, room);
    } else {
        put_both_ends(&out, stretch, room - ELLIPSIS_WIDTH);
        put_text(&out, stretch.end < whole.end ? ELLIPSIS : "");
    }
    return written_span(&out);
}

static Span show_ends(Span whole, int room, Host *scratch)
{
    if (text_width(whole) <= room)
        return whole;
    Writer out = {.host = scratch};
    put_both_ends(&out, whole, room);
    return written_span(&out);
}

/* A label's place among those that look like it, from 1; 0 if there are none. */
static int place_among_alike(const Label *label, const Label *labels, int count)
{
    int alike = 0, before = 0;
    for (const Label *other = labels; other < labels + count; other++) {
        alike += look_alike(label, other);
        before += other < label && same_text(label->shown, other->shown);
    }
    return alike > 0 ? before + 1 : 0;
}

const Label *fit_labels(const Tag *names, int count, int room, Host *scratch)
{
    /* Each step compares what the one before has made, so each has its own list. */
    Label *cut = host_alloc(scratch, 3 * (size_t)count + 1, sizeof *cut);
    if (!cut)
        return NULL;
    Label *contrasted = cut + count, *numbered = contrasted + count;
    for (int i = 0; i < count; i++) {
        cut[i].whole = name_text(names[i], scratch);
        cut[i].shown = show_ends(cut[i].whole, room, scratch);
    }
    for (int i = 0; i < count; i++) {
        Span stretch;
        contrasted[i] = cut[i];
        if (find_difference(&cut[i], cut, count, &stretch))
            contrasted[i].shown =
                show_difference(cut[i].whole, stretch, room - NUMBER_WIDTH, scratch);
    }
    for (int i = 0; i < count; i++) {
        int place = place_among_alike(&contrasted[i], contrasted, count);
        numbered[i] = contrasted[i];
        if (place == 0)
            continue;
        Writer out = {.host = scratch};
        put_span(&out, contrasted[i].shown);
        put_format(&out, " #%d", place);
        numbered[i].shown = written_span(&out);
    }
    return failed(scratch) ? NULL : numbered;
}
