/*
 * A number is read in one pass from the left: its sign, its digits with any separators of
 * thousands, its decimal mark and its exponent. A separator groups thousands only where exactly
 * three digits follow it. A lone point or comma is taken as the decimal mark, unless the caller has
 * said which one is. The digits go to base/decimal.h, which rounds them once.
 */
#include "input/number_text.h"

#include <math.h>
#include <string.h>

#include "base/bits.h"
#include "base/compiler.h"
#include "base/decimal.h"

/* All of one size, so that each takes a single comparison: a vector's keys come here on every row.
 */
typedef char ShortWord[8];

WordMeaning meaning_of_word(Span text)
{
    static const struct {
        ShortWord word;
        WordMeaning meaning;
    } words[] = {
        {"true", MEANS_TRUE},   {"t", MEANS_TRUE},       {"yes", MEANS_TRUE},
        {"y", MEANS_TRUE},      {"false", MEANS_FALSE},  {"f", MEANS_FALSE},
        {"no", MEANS_FALSE},    {"n", MEANS_FALSE},      {"", MEANS_MISSING},
        {"na", MEANS_MISSING},  {"n/a", MEANS_MISSING},  {"#n/a", MEANS_MISSING},
        {"nan", MEANS_MISSING}, {"null", MEANS_MISSING}, {"none", MEANS_MISSING},
        {"\\n", MEANS_MISSING},
    };
    size_t size = span_size(text);
    if (size >= sizeof(ShortWord) || (size > 0 && text.end[-1] == '\0'))
        return MEANS_NOTHING;
    uint64_t lower = 0;
    for (size_t i = 0; i < size; i++)
        lower |= (uint64_t)lower_case(text.at[i]) << 8 * i;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (load_u64((const uint8_t *)words[i].word) == lower)
            return words[i].meaning;
    return MEANS_NOTHING;
}

bool same_but_for_case(Span a, Span b)
{
    if (span_size(a) != span_size(b))
        return false;
    while (a.at < a.end && lower_case(*a.at) == lower_case(*b.at)) {
        a.at++;
        b.at++;
    }
    return a.at == a.end;
}

bool skip_prefix(Span *text, const char *prefix)
{
    size_t size = strlen(prefix);
    if (span_size(*text) < size || memcmp(text->at, prefix, size) != 0)
        return false;
    text->at += size;
    return true;
}

static bool at_digit(Span text)
{
    return text.at < text.end && *text.at >= '0' && *text.at <= '9';
}

/* True for a minus: a hyphen, U+2212 or an en dash. */
static bool read_sign(Span *text)
{
    if (at_digit(*text) || skip_prefix(text, "+"))
        return false;
    return skip_prefix(text, "-") || skip_prefix(text, "\xe2\x88\x92") ||
           skip_prefix(text, "\xe2\x80\x93");
}

static size_t read_digits(Span *text, DecimalDigits *decimal, bool after_point)
{
    size_t count = 0;
    for (; at_digit(*text); count++)
        decimal_push(decimal, *text->at++, after_point);
    return count;
}

/* The length of the separator that starts the text, if exactly three digits follow it; else 0. */
static size_t separator_before_group(Span text, char separator)
{
    size_t length =
        separator == ' ' ? leading_space(text) : span_size(text) && *text.at == separator;
    size_t digits = 0;
    for (text.at += length; digits < 4 && at_digit(text); text.at++)
        digits++;
    return digits == 3 ? length : 0;
}

/* What separates thousands after a first group of digits: ',', '.', ' ' or nothing. */
static char thousands_separator(Span text, char mark)
{
    if (separator_before_group(text, ' '))
        return ' ';
    if (text.at == text.end || (*text.at != ',' && *text.at != '.'))
        return 0;
    /* Unless we know better, a lone point or comma is a decimal mark. */
    bool followed = span_size(text) > 4 && (text.at[4] == ',' || text.at[4] == '.');
    bool groups = mark == ANY_MARK ? followed : *text.at != mark;
    return groups && separator_before_group(text, *text.at) ? *text.at : '\0';
}

static bool read_exponent(Span *text, DecimalDigits *decimal)
{
    bool negative = read_sign(text);
    if (!at_digit(*text))
        return false;
    int64_t exponent = 0;
    for (; at_digit(*text); text->at++)
        if (exponent < INT64_C(1) << 40)
            exponent = 10 * exponent + (*text->at - '0');
    decimal->exponent += negative ? -exponent : exponent;
    return true;
}

static TextMeaning read_magnitude(Span text, char mark, double *magnitude)
{
    DecimalDigits decimal;
    decimal_start(&decimal);
    size_t whole = read_digits(&text, &decimal, false), fraction = 0;
    bool starts_group = whole >= 1 && whole <= 3 && decimal.count == whole;
    char separator = starts_group ? thousands_separator(text, mark) : '\0';
    for (size_t length; separator && (length = separator_before_group(text, separator)) > 0;) {
        text.at += length;
        read_digits(&text, &decimal, false);
    }

    bool comma = separator != ',' && mark != '.' && skip_prefix(&text, ",");
    if (comma || (separator != '.' && mark != ',' && skip_prefix(&text, ".")))
        fraction = read_digits(&text, &decimal, true);
    if (whole + fraction == 0 || (comma && fraction == 0))
        return TEXT_JUNK;

    bool scientific = skip_prefix(&text, "e") || skip_prefix(&text, "E");
    if (scientific && !read_exponent(&text, &decimal))
        return TEXT_JUNK;
    text = trim_spaces(text);
    if (skip_prefix(&text, "%"))
        decimal.exponent -= 2;
    if (text.at != text.end)
        return TEXT_JUNK;

    *magnitude = decimal_finish(&decimal);
    bool could_group = comma && starts_group && !separator && fraction == 3 && !scientific;
    return could_group && mark == ANY_MARK ? TEXT_AMBIGUOUS : TEXT_NUMBER;
}

/* Exactly, where a double would round. */
static bool decimal_to_integer(const DecimalDigits *decimal, bool negative, int64_t *integer)
{
    int64_t count = (int64_t)decimal->count, whole_digits = count ? count + decimal->exponent : 0;
    if (whole_digits < 0 || whole_digits > 19)
        return false;
    uint64_t magnitude = 0;
    for (int64_t i = 0; i < whole_digits; i++)
        magnitude = 10 * magnitude + (i < count ? (uint64_t)(decimal->digits[i] - '0') : 0);
    for (int64_t i = whole_digits; i < count; i++)
        if (decimal->digits[i] != '0')
            return false;
    *integer = (int64_t)(negative ? 0 - magnitude : magnitude);
    return magnitude <= (uint64_t)INT64_MAX + negative;
}

bool read_signed_integer(Span text, int64_t *integer)
{
    bool marked = skip_prefix(&text, "+"), negative = !marked && skip_prefix(&text, "-");
    const char *first = text.at;
    DecimalDigits decimal;
    decimal_start(&decimal);
    size_t whole = read_digits(&text, &decimal, false);
    if (whole == 0 || (whole > 1 && *first == '0'))
        return false;
    if (skip_prefix(&text, "."))
        read_digits(&text, &decimal, true);
    if (skip_prefix(&text, "e") || skip_prefix(&text, "E")) {
        marked |= !at_digit(text);
        if (!read_exponent(&text, &decimal))
            return false;
    }
    return marked && text.at == text.end && decimal_to_integer(&decimal, negative, integer);
}

bool spells_missing(Span text)
{
    return meaning_of_word(trim_spaces(text)) == MEANS_MISSING;
}

TextMeaning read_number_with_mark(Span text, char mark, double *number)
{
    text = trim_spaces(text);
    Span unsigned_text = text;
    bool negative = read_sign(&unsigned_text);
    TextMeaning meaning = read_magnitude(unsigned_text, mark, number);
    if (meaning == TEXT_JUNK) {
        if (!equals_ignoring_case(unsigned_text, "inf") &&
            !equals_ignoring_case(unsigned_text, "infinity"))
            return spells_missing(text) ? TEXT_MISSING : TEXT_JUNK;
        *number = INFINITY;
        meaning = TEXT_NUMBER;
    }
    if (negative)
        *number = -*number;
    return meaning;
}

bool read_truth_word(Span text, double *number)
{
    WordMeaning meaning = meaning_of_word(trim_spaces(text));
    *number = meaning == MEANS_TRUE;
    return meaning == MEANS_TRUE || meaning == MEANS_FALSE;
}
