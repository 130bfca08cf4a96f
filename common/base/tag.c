#include "base/tag.h"

/* Matches -?(0|[1-9][0-9]*)(\.0+)? within 64 bits. */
static bool spells_integer(Span text, int64_t *integer)
{
    bool negative = *text.at == '-';
    const char *digits = text.at + negative, *at = digits;
    uint64_t magnitude = 0;
    for (; at < text.end && at - digits < 19 && *at >= '0' && *at <= '9'; at++)
        magnitude = 10 * magnitude + (uint64_t)(*at - '0');
    if (at == digits || (*digits == '0' && at - digits > 1) ||
        magnitude > (uint64_t)INT64_MAX + negative)
        return false;
    if (text.end - at >= 2 && *at == '.')
        for (at++; at < text.end && *at == '0';)
            at++;
    *integer = (int64_t)(negative ? 0 - magnitude : magnitude);
    return at == text.end;
}

Tag tag_of_text(Span text)
{
    text = trim_spaces(text);
    if (text.at == text.end)
        return (Tag){.type = TAG_MISSING};
    int64_t integer;
    if (spells_integer(text, &integer))
        return integer_tag(integer);
    return (Tag){.type = TAG_TEXT, .size = span_size(text), .text = text.at};
}

bool is_valid_tag(Span text, Tag *name)
{
    /* Most names begin with a letter and end in no space, so they need no trimming or parsing. */
    bool plain =
        text.at < text.end && (signed char)*text.at > '9' && (signed char)text.end[-1] > ' ';
    if (plain)
        *name = (Tag){.type = TAG_TEXT, .size = span_size(text), .text = text.at};
    else
        *name = tag_of_text(text);
    return name->type == TAG_INTEGER ||
           (name->type == TAG_TEXT && name->size <= MAX_TAG_BYTES && utf8_is_valid(text));
}

int tag_compare(Tag a, Tag b)
{
    if (a.type != b.type)
        return a.type == TAG_INTEGER || b.type == TAG_MISSING ? -1 : 1;
    if (a.type == TAG_INTEGER)
        return (a.integer > b.integer) - (a.integer < b.integer);
    if (a.type == TAG_MISSING)
        return 0;
    int order = memcmp(a.text, b.text, a.size < b.size ? a.size : b.size);
    return order != 0 ? order : (a.size > b.size) - (a.size < b.size);
}

SqlValue tag_value(Tag name)
{
    if (name.type == TAG_TEXT)
        return bytes_value(VALUE_TEXT, name.text, name.size);
    return name.type == TAG_INTEGER ? integer_value(name.integer) : null_value();
}

void tag_encode(Tag name, Writer *out)
{
    put_byte(out, name.type);
    if (name.type == TAG_INTEGER)
        put_signed(out, name.integer);
    if (name.type == TAG_TEXT) {
        put_varint(out, name.size);
        put_bytes(out, name.text, name.size);
    }
}

Tag tag_decode(Reader *in)
{
    const Tag missing = {.type = TAG_MISSING};
    unsigned type = get_byte(in);
    if (type == TAG_INTEGER)
        return integer_tag(get_signed(in));
    if (type == TAG_MISSING || !require(in, type == TAG_TEXT))
        return missing;

    size_t size = get_count(in, 1);
    const char *text = (const char *)get_bytes(in, size);
    Tag name;
    bool valid = text && is_valid_tag((Span){text, text + size}, &name);
    return require(in, valid && name.type == TAG_TEXT && name.size == size) ? name : missing;
}
