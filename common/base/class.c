#include "base/class.h"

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

Class class_of_text(Span text)
{
    text = trim_spaces(text);
    if (text.at == text.end)
        return (Class){.type = CLASS_MISSING};
    int64_t integer;
    if (spells_integer(text, &integer))
        return integer_class(integer);
    return (Class){.type = CLASS_TEXT, .size = span_size(text), .text = text.at};
}

bool is_valid_class(Span text, Class *name)
{
    /* Most names begin with a letter and end in no space, so they are their own class. */
    bool plain =
        text.at < text.end && (signed char)*text.at > '9' && (signed char)text.end[-1] > ' ';
    if (plain)
        *name = (Class){.type = CLASS_TEXT, .size = span_size(text), .text = text.at};
    else
        *name = class_of_text(text);
    return name->type == CLASS_INTEGER ||
           (name->type == CLASS_TEXT && name->size <= MAX_CLASS_BYTES && utf8_is_valid(text));
}

int class_compare(Class a, Class b)
{
    if (a.type != b.type)
        return a.type == CLASS_INTEGER || b.type == CLASS_MISSING ? -1 : 1;
    if (a.type == CLASS_INTEGER)
        return (a.integer > b.integer) - (a.integer < b.integer);
    if (a.type == CLASS_MISSING)
        return 0;
    int order = memcmp(a.text, b.text, a.size < b.size ? a.size : b.size);
    return order != 0 ? order : (a.size > b.size) - (a.size < b.size);
}

SqlValue class_value(Class name)
{
    if (name.type == CLASS_TEXT)
        return bytes_value(VALUE_TEXT, name.text, name.size);
    return name.type == CLASS_INTEGER ? integer_value(name.integer) : null_value();
}

void class_encode(Class name, Writer *out)
{
    put_byte(out, name.type);
    if (name.type == CLASS_INTEGER)
        put_signed(out, name.integer);
    if (name.type == CLASS_TEXT) {
        put_varint(out, name.size);
        put_bytes(out, name.text, name.size);
    }
}

Class class_decode(Reader *in)
{
    const Class missing = {.type = CLASS_MISSING};
    unsigned type = get_byte(in);
    if (type == CLASS_INTEGER)
        return integer_class(get_signed(in));
    if (type == CLASS_MISSING || !require(in, type == CLASS_TEXT))
        return missing;

    size_t size = get_count(in, 1);
    const char *text = (const char *)get_bytes(in, size);
    Class name;
    bool valid = text && is_valid_class((Span){text, text + size}, &name);
    return require(in, valid && name.type == CLASS_TEXT && name.size == size) ? name : missing;
}
