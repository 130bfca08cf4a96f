#include "base/show.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/decimal.h"

/* Characters that a terminal may obey, that end a line, or that reorder the text around them. */
static bool is_control_beyond_ascii(uint32_t code)
{
    return (code >= 0x80 && code <= 0x9f) || code == 0x61c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

static Shown show_text(Span text, const char *quote)
{
    enum { MAX_SHOWN = 80 };
    Shown shown;
    size_t used = (size_t)snprintf(shown.text, sizeof shown.text, "%s", quote);
    while (text.at < text.end && used < MAX_SHOWN) {
        uint32_t code = 0;
        size_t length = utf8_decode(text, &code);
        if (length == 0 || code < ' ' || code == 0x7f) {
            used += (size_t)snprintf(shown.text + used, sizeof shown.text - used, "\\x%02x",
                                     (unsigned char)*text.at++);
        } else if (is_control_beyond_ascii(code)) {
            used += (size_t)snprintf(shown.text + used, sizeof shown.text - used, "\\u%04x",
                                     (unsigned)code);
            text.at += length;
        } else {
            memcpy(shown.text + used, text.at, length);
            used += length;
            text.at += length;
        }
    }
    snprintf(shown.text + used, sizeof shown.text - used, "%s%s", text.at < text.end ? "..." : "",
             quote);
    return shown;
}

Shown show(const SqlValue *value)
{
    Shown shown = {"NULL"};
    switch (value->type) {
    case VALUE_NULL:
        break;
    case VALUE_INTEGER:
        snprintf(shown.text, sizeof shown.text, "%" PRId64, value->integer);
        break;
    case VALUE_REAL:
        snprintf(shown.text, sizeof shown.text, "%s", format_number(value->real).text);
        break;
    case VALUE_DECIMAL:
        return show_text((Span){value->text, value->text + value->size}, "");
    case VALUE_TEXT:
    case VALUE_JSON:
        return show_text((Span){value->text, value->text + value->size}, "'");
    case VALUE_BLOB:
        snprintf(shown.text, sizeof shown.text, "a BLOB of %zu bytes", value->size);
        break;
    case VALUE_ARRAY:
        snprintf(shown.text, sizeof shown.text, "an array of %zu numbers", value->size);
        break;
    case VALUE_LIST:
        snprintf(shown.text, sizeof shown.text, "an array of %zu elements", value->size);
        break;
    case VALUE_BOOLEAN:
        return (Shown){"a boolean"};
    }
    return shown;
}

Shown show_tag(Tag name)
{
    SqlValue value = tag_value(name);
    return show(&value);
}
