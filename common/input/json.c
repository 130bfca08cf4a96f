#include "input/json.h"

#include <inttypes.h>

#include "base/decimal.h"
#include "input/read.h"

/* Values lie in one array in the order of the text, so a container's first item follows it. */
typedef struct {
    const char *at, *end, *start;
    const char *name;
    size_t max_count;
    bool printed; /* what Python prints is valid too */
    Host *host;
    Json *values;
    size_t count, capacity;
} Parser;

static bool expected(const Parser *in, const char *what)
{
    size_t position = 1;
    for (const char *c = in->start; c < in->at; c++)
        position += (*c & 0xc0) != 0x80;
    SqlValue all = bytes_value(VALUE_TEXT, in->start, (size_t)(in->end - in->start));
    SqlValue rest = bytes_value(VALUE_TEXT, in->at, (size_t)(in->end - in->at));
    return fail(in->host, "%s must be valid JSON, got %s: at position %zu expected %s, found %s",
                in->name, show(&all).text, position, what,
                rest.size ? show(&rest).text : "the end");
}

static bool take(Parser *in, char c)
{
    bool found = in->at < in->end && *in->at == c;
    in->at += found;
    return found;
}

static bool take_word(Parser *in, const char *word)
{
    size_t size = strlen(word);
    bool found = (size_t)(in->end - in->at) >= size && memcmp(in->at, word, size) == 0;
    in->at += found ? size : 0;
    return found;
}

static void skip_spaces(Parser *in)
{
    while (in->at < in->end &&
           (*in->at == ' ' || *in->at == '\n' || *in->at == '\r' || *in->at == '\t'))
        in->at++;
}

static bool at_digit(const Parser *in)
{
    return in->at < in->end && *in->at >= '0' && *in->at <= '9';
}

static bool read_digits(Parser *in, DecimalDigits *decimal, bool after_point)
{
    if (!at_digit(in))
        return expected(in, "a digit");
    while (at_digit(in))
        decimal_push(decimal, *in->at++, after_point);
    return true;
}

static bool read_exponent(Parser *in, DecimalDigits *decimal)
{
    bool negative = !take(in, '+') && take(in, '-');
    if (!at_digit(in))
        return expected(in, "a digit");
    int64_t exponent = 0;
    for (; at_digit(in); in->at++)
        if (exponent < INT64_C(1) << 40)
            exponent = 10 * exponent + (*in->at - '0');
    decimal->exponent += negative ? -exponent : exponent;
    return true;
}

static bool read_number(Parser *in, double *number)
{
    DecimalDigits decimal;
    decimal_start(&decimal);
    bool negative = take(in, '-');
    if (!at_digit(in) && in->printed && (take_word(in, "Infinity") || take_word(in, "inf"))) {
        *number = -INFINITY; /* without a sign it is a literal */
        return true;
    }
    if (!take(in, '0') && !read_digits(in, &decimal, false))
        return false;
    if (take(in, '.') && (at_digit(in) || !in->printed) && !read_digits(in, &decimal, true))
        return false;
    if ((take(in, 'e') || take(in, 'E')) && !read_exponent(in, &decimal))
        return false;
    double magnitude = decimal_finish(&decimal);
    *number = negative ? -magnitude : magnitude;
    return true;
}

/* The prefix and that many hexadecimal digits, as in \uXXXX; or 0 for anything else. */
static uint32_t read_code(Parser *in, const char *prefix, int digits)
{
    if (!take_word(in, prefix) || in->end - in->at < digits)
        return 0;
    uint32_t unit = 0;
    for (int i = 0; i < digits; i++, in->at++) {
        int letter = *in->at | 0x20;
        if (!at_digit(in) && (letter < 'a' || letter > 'f'))
            return 0;
        unit = unit << 4 | (uint32_t)(at_digit(in) ? *in->at - '0' : letter - 'a' + 10);
    }
    return unit;
}

/* Those that JSON lacks. */
static uint32_t read_python_escape(Parser *in)
{
    if (take_word(in, "\\'"))
        return '\'';
    uint32_t code = in->at[1] == 'x' ? read_code(in, "\\x", 2) : read_code(in, "\\U", 8);
    return code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? 0 : code;
}

/* The character that an escape stands for; 0 if it is invalid, half a surrogate pair or NUL. */
static uint32_t read_escape(Parser *in)
{
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter =
        in->end - in->at >= 2 ? memchr(letters, in->at[1], sizeof letters - 1) : NULL;
    if (letter) {
        in->at += 2;
        return (uint32_t)meanings[letter - letters];
    }
    if (in->printed && in->end - in->at >= 2 && in->at[1] != 'u')
        return read_python_escape(in);
    uint32_t high = read_code(in, "\\u", 4);
    if (high < 0xd800 || high > 0xdfff)
        return high;
    uint32_t low = read_code(in, "\\u", 4);
    if (high > 0xdbff || low < 0xdc00 || low > 0xdfff)
        return 0;
    return 0x10000 + ((high - 0xd800) << 10 | (low - 0xdc00));
}

static void put_character(Writer *out, uint32_t code)
{
    static const unsigned lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    put_byte(out, lead[more] | code >> 6 * more);
    while (more-- > 0)
        put_byte(out, 0x80 | (code >> 6 * more & 0x3f));
}

/* Up to the next quote or backslash. */
static bool skip_plain_characters(Parser *in, char quote)
{
    while (in->at < in->end && *in->at != quote && *in->at != '\\') {
        uint32_t code = (unsigned char)*in->at;
        size_t length = code < 0x80 ? 1 : utf8_decode((Span){in->at, in->end}, &code);
        if (length == 0 || code < ' ')
            return expected(in, length ? "an escape for a control character" : "valid UTF-8");
        in->at += length;
        if (!keep_going(in->host, 1))
            return false;
    }
    return in->at < in->end || expected(in, "a closing quote");
}

static bool take_quote(Parser *in)
{
    return take(in, '"') || (in->printed && take(in, '\''));
}

/* After the opening quote. Only a string with an escape is copied. */
static bool read_string(Parser *in, Span *string)
{
    char quote = in->at[-1];
    Writer out = {.host = in->host};
    for (;;) {
        const char *plain = in->at;
        if (!skip_plain_characters(in, quote))
            return false;
        *string = (Span){plain, in->at};
        bool ends = take(in, quote);
        if (ends && out.size == 0)
            return true;
        put_bytes(&out, plain, span_size(*string));
        if (failed(in->host) || !keep_going(in->host, 4))
            return false;
        if (ends) {
            *string = (Span){(const char *)out.bytes, (const char *)out.bytes + out.size};
            return true;
        }
        uint32_t code = read_escape(in);
        if (code == 0) {
            in->at = string->end;
            return expected(in, "the escape of a whole character other than NUL");
        }
        put_character(&out, code);
        if (failed(in->host))
            return false;
    }
}

/* Where the reading stops at something that Python printed, that is the cause to name. */
static bool expected_value(Parser *in, const char *what)
{
    SqlValue all = bytes_value(VALUE_TEXT, in->start, (size_t)(in->end - in->start));
    if (in->printed && take_word(in, "...")) {
        fail(in->host, "%s must be complete, got %s, which NumPy cut short with '...'", in->name,
             show(&all).text);
        return hint(in->host, "the rest is lost: store json.dumps(x.tolist()), not str(x)");
    }
    if (!is_printed_object((Span){in->at, in->end}))
        return expected(in, what);
    fail(in->host, "%s must hold plain values, got NumPy or PyTorch objects in %s", in->name,
         show(&all).text);
    return hint_at_python(in->host);
}

static bool read_bare_name(Parser *in, Span *name)
{
    name->at = in->at;
    bool is_number = at_digit(in) || (in->at < in->end && *in->at == '-');
    bool valid = in->printed && (is_number ? read_number(in, &(double){0})
                                           : take_word(in, "True") || take_word(in, "False"));
    name->end = in->at;
    return valid || expected_value(in, "a key in double quotes");
}

static bool read_name(Parser *in, Span *name)
{
    skip_spaces(in);
    if (!(take_quote(in) ? read_string(in, name) : read_bare_name(in, name)))
        return false;
    skip_spaces(in);
    return take(in, ':') || expected(in, "':'");
}

static bool read_value(Parser *in, Span name, int depth);

/* After the opening bracket. */
static bool read_items(Parser *in, Json *container, int depth)
{
    if (depth > MAX_JSON_DEPTH) {
        in->at--;
        return expected(in, "a value that is nested less deeply");
    }
    bool is_object = container->type == JSON_OBJECT;
    char closing = is_object ? '}' : ']';
    skip_spaces(in);
    if (take(in, closing))
        return true;
    /* NumPy parts items by spaces. Never beside commas, which in [0,25 0,75] mark decimals. */
    bool by_commas = is_object || !in->printed, by_spaces = false;
    for (;;) {
        if (container->count++ == in->max_count)
            return fail_limit(in->host, "%s is past the limit of %zu elements", in->name,
                              in->max_count);
        size_t item = in->count;
        Span name = {in->at, in->at};
        if ((is_object && !read_name(in, &name)) || !read_value(in, name, depth))
            return false;
        const char *item_end = in->at;
        skip_spaces(in);
        if (!by_spaces && take(in, ','))
            by_commas = true;
        else if (take(in, closing))
            return true;
        else if (!by_commas && in->at > item_end && in->at < in->end)
            by_spaces = true;
        else if (by_spaces)
            return expected(in, "a space or ']'");
        else
            return expected(in, is_object ? "',' or '}'" : "',' or ']'");
        in->values[item].skip = in->count - item;
    }
}

static bool read_literal(Parser *in, Json *value)
{
    enum { IN_JSON = 3 }; /* the others are Python's */
    static const struct {
        const char *word;
        JsonType type;
        double number;
    } literals[] = {
        {"null", JSON_NULL, NAN},       {"true", JSON_BOOLEAN, 1},
        {"false", JSON_BOOLEAN, 0},     {"None", JSON_NULL, NAN},
        {"True", JSON_BOOLEAN, 1},      {"False", JSON_BOOLEAN, 0},
        {"NaN", JSON_NULL, NAN},        {"nan", JSON_NULL, NAN},
        {"inf", JSON_NUMBER, INFINITY}, {"Infinity", JSON_NUMBER, INFINITY},
    };
    for (size_t i = 0; i < (in->printed ? COUNT_OF(literals) : IN_JSON); i++) {
        if (take_word(in, literals[i].word)) {
            value->type = literals[i].type;
            value->number = literals[i].number;
            return true;
        }
    }
    return expected_value(in, "a value");
}

static bool add_value(Parser *in)
{
    /* Room for a typical vector at once, since those are parsed on every row. Allocators are
     * quickest below 1 KB. */
    enum { TYPICAL = 1000 / sizeof(Json) };
    size_t needed = in->count < TYPICAL ? TYPICAL : in->count + 1;
    if (needed > in->capacity) {
        Json *values = host_reserve(in->host, in->values, &in->capacity, needed, sizeof *values);
        if (!values)
            return false;
        in->values = values;
    }
    in->count++;
    return keep_going(in->host, 16);
}

static bool read_value(Parser *in, Span name, int depth)
{
    size_t index = in->count;
    if (!add_value(in))
        return false;
    skip_spaces(in);
    Json value = {.number = NAN, .name = name, .text.at = in->at};
    bool valid;
    if (at_digit(in) || (in->at < in->end && *in->at == '-')) {
        value.type = JSON_NUMBER;
        valid = read_number(in, &value.number);
    } else if (take_quote(in)) {
        value.type = JSON_STRING;
        valid = read_string(in, &value.text);
    } else if (take(in, '[') || take(in, '{')) {
        value.type = *value.text.at == '[' ? JSON_ARRAY : JSON_OBJECT;
        valid = read_items(in, &value, depth + 1);
    } else {
        valid = read_literal(in, &value);
    }
    if (value.type != JSON_STRING)
        value.text.end = in->at;
    in->values[index] = value;
    return valid;
}

static const Json *parse(Span text, bool printed, const char *name, size_t max_count, Host *scratch)
{
    Parser in = {.at = text.at,
                 .end = text.end,
                 .start = text.at,
                 .name = name,
                 .max_count = max_count,
                 .printed = printed,
                 .host = scratch};
    if (!read_value(&in, (Span){text.at, text.at}, 0))
        return NULL;
    skip_spaces(&in);
    return in.at == in.end || expected(&in, "the end") ? in.values : NULL;
}

const Json *json_parse(Span text, const char *name, size_t max_count, Host *scratch)
{
    return parse(text, false, name, max_count, scratch);
}

const Json *json_parse_printed(Span text, const char *name, size_t max_count, Host *scratch)
{
    return parse(text, true, name, max_count, scratch);
}

static bool spells(Span span, const char *text)
{
    if (span.at < span.end && *span.at != *text)
        return false;
    return span_size(span) == strlen(text) && memcmp(span.at, text, span_size(span)) == 0;
}

const Json *json_member(const Json *object, const char *name)
{
    const Json *found = NULL;
    const Json *member = object->type == JSON_OBJECT ? json_first(object) : NULL;
    for (; member; member = json_next(member)) {
        if (!spells(member->name, name))
            continue;
        if (found)
            return NULL;
        found = member;
    }
    return found;
}

bool json_is_string(const Json *value, const char *text)
{
    return value->type == JSON_STRING && spells(value->text, text);
}

Shown show_json(const Json *value)
{
    ValueType type = value->type == JSON_STRING ? VALUE_TEXT : VALUE_DECIMAL; /* quoted or not */
    SqlValue shown = bytes_value(type, value->text.at, span_size(value->text));
    return show(&shown);
}

void put_json_string(Writer *out, Span text)
{
    put_byte(out, '"');
    for (; text.at < text.end; text.at++) {
        unsigned char c = (unsigned char)*text.at;
        if (c == '"' || c == '\\')
            put_byte(out, '\\');
        if (c < ' ')
            put_format(out, "\\u%04x", c);
        else
            put_byte(out, c);
    }
    put_byte(out, '"');
}

void put_json_tag(Writer *out, Tag name)
{
    if (name.type == TAG_INTEGER)
        put_format(out, "\"%" PRId64 "\"", name.integer);
    else
        put_json_string(out, (Span){name.text, name.text + name.size});
}
