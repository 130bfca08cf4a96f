#include "base/utf8.h"

#include <string.h>

size_t utf8_decode(Span text, uint32_t *code_point)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text.at == text.end)
        return 0;
    const unsigned char *bytes = (const unsigned char *)text.at;
    if (bytes[0] < 0x80) {
        *code_point = bytes[0];
        return 1;
    }
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > span_size(text))
        return 0;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    *code_point = code;
    return code < smallest[length] || code > 0x10ffff || surrogate ? 0 : length;
}

/* Whether eight bytes are all from 1 to 127. */
static bool is_plain_word(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return ((word | (word - UINT64_C(0x0101010101010101))) & UINT64_C(0x8080808080808080)) == 0;
}

bool utf8_is_valid(Span text)
{
    while (span_size(text) >= 8 && is_plain_word(text.at))
        text.at += 8;
    while (text.at < text.end && (signed char)*text.at > 0)
        text.at++;
    while (text.at < text.end) {
        uint32_t code = (unsigned char)*text.at;
        size_t length = code < 0x80 ? 1 : utf8_decode(text, &code);
        if (length == 0 || code == 0)
            return false;
        text.at += length;
    }
    return true;
}

/* Unicode's White_Space. Tags are trimmed by it and folds hash tags, so it is fixed. */
static bool is_space(uint32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0xa0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200a) || c == 0x2028 || c == 0x2029 || c == 0x202f ||
           c == 0x205f || c == 0x3000;
}

static bool is_visible_ascii(char c)
{
    return c > ' ' && c <= '~';
}

size_t leading_space(Span text)
{
    if (text.at == text.end || is_visible_ascii(*text.at))
        return 0;
    uint32_t code = 0;
    size_t length = utf8_decode(text, &code);
    return is_space(code) ? length : 0;
}

Span trim_spaces(Span text)
{
    for (size_t length; (length = leading_space(text)) > 0;)
        text.at += length;
    while (text.at < text.end && !is_visible_ascii(text.end[-1])) {
        Span last = {text.end - 1, text.end};
        while (last.at > text.at && span_size(last) < 4 && (*last.at & 0xc0) == 0x80)
            last.at--;
        if (leading_space(last) != span_size(last))
            break;
        text.end = last.at;
    }
    return text;
}
