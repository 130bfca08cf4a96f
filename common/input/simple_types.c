/* The simple types of argument: numbers, labels, words and tags. */
#include "catalogue/formulas.h"

#include "base/decimal.h"
#include "base/show.h"
#include "input/number_text.h"
#include "input/read.h"
#include "math/arithmetic.h"

static Reading reject_number(const Argument *argument, double x, const SqlValue *given, Host *host)
{
    Argument advised = *argument;
    if (argument->fraction_hint && x != floor(x))
        advised.hint = argument->fraction_hint;
    else if (argument->negative_hint && x < 0)
        advised.hint = argument->negative_hint;
    else if (argument->infinity_hint && isinf(x))
        advised.hint = argument->infinity_hint;
    return reject(&advised, given, host);
}

/* `given` is what the user wrote, and *number what it reads as. */
static Reading admit(const Argument *argument, double *number, const SqlValue *given, Host *host)
{
    double x = *number;
    if (isnan(x))
        return READ_MISSING;
    if (admits_number(argument, x))
        return READ_OK;
    *number = clamp(x, argument->min, argument->max);
    if (argument->slack > 0 && fabs(x - *number) <= argument->slack)
        return READ_OK;
    bool too_large = x > argument->max || (x < argument->min && argument->min == -argument->max);
    if (!argument->max_is_limit || !too_large || isinf(x))
        return reject_number(argument, x, given, host);
    fail_limit(host, "%s is past the limit of %s, got %s", argument->name,
               format_number(argument->max).text, show(given).text);
    hint(host, "%s", argument->limit_hint ? argument->limit_hint : "rescale it");
    return READ_FAILED;
}

bool check_number(const Argument *argument, double x, Host *host)
{
    return admit(argument, &x, &(SqlValue){.type = VALUE_REAL, .real = x}, host) != READ_FAILED;
}

static Reading read_text_as_number(const Argument *argument, const SqlValue *value, Host *host,
                                   double *x)
{
    TextMeaning meaning = read_number_text(span_of(value), x);
    if (meaning == TEXT_MISSING)
        return READ_MISSING;
    if (meaning == TEXT_JUNK) {
        bool takes_words = argument->type->takes & TAKES_BOOLEAN;
        return takes_words && read_truth_word(span_of(value), x) ? READ_OK
                                                                 : reject(argument, value, host);
    }
    /* Where thousands are out of range, the comma can only be a decimal one. */
    if (meaning == TEXT_AMBIGUOUS && argument->max > 1) {
        fail(host, "%s is ambiguous: in %s the comma may mark decimals or thousands",
             argument->name, show(value).text);
        hint(host, "name the decimal mark: as_number(x, ',') or as_number(x, '.')");
        return READ_FAILED;
    }
    return admit(argument, x, value, host);
}

static Reading read_number(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    double *x = field;
    if (value->type == VALUE_TEXT || value->type == VALUE_DECIMAL)
        return read_text_as_number(argument, value, host, x);
    if (value->type != VALUE_REAL && value->type != VALUE_INTEGER)
        return reject(argument, value, host);
    *x = value->type == VALUE_REAL ? value->real : (double)value->integer;
    return admit(argument, x, value, host);
}

const ArgumentType number_type = {read_number, HOLDS_NUMBER, TAKES_NUMBER};
const ArgumentType label_type = {read_number, HOLDS_NUMBER, TAKES_BOOLEAN | TAKES_NUMBER};

static Reading read_word(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    if (value->type != VALUE_TEXT)
        return reject(argument, value, host);
    Span text = trim_spaces(span_of(value));
    for (const int *word = argument->words; *word; word++) {
        if (equals_ignoring_case(text, word_texts[*word])) {
            *(Word *)field = (Word)*word;
            return READ_OK;
        }
    }
    return reject(argument, value, host);
}

const ArgumentType word_type = {read_word, HOLDS_WORD, TAKES_TEXT};

static Reading read_mark(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    if (value->type != VALUE_TEXT || value->size != 1 ||
        (*value->text != ',' && *value->text != '.'))
        return reject(argument, value, host);
    *(char *)field = *value->text;
    return READ_OK;
}

const ArgumentType mark_type = {read_mark, HOLDS_OTHER, TAKES_TEXT};

static Reading reject_fraction(const Argument *argument, const SqlValue *value, Host *host)
{
    Argument advised = *argument;
    if (argument->fraction_hint)
        advised.hint = argument->fraction_hint;
    else if (!argument->hint)
        advised.hint = "a fraction is probably a score: turn it into a class first, as in "
                       "as_number(score) >= 0.5, or cast a code to text";
    return reject(&advised, value, host);
}

static Reading read_text_as_tag(const Argument *argument, const SqlValue *value, Span text,
                                Host *host, Tag *name)
{
    *name = tag_of_text(text);
    if (name->type != TAG_TEXT)
        return name->type == TAG_MISSING ? READ_MISSING : READ_OK;
    if (name->size > MAX_TAG_BYTES) {
        fail_limit(host, "%s is past the limit of %d bytes of text, got %zu bytes: %s",
                   argument->name, MAX_TAG_BYTES, name->size, show(value).text);
        hint(host, "%s",
             argument->limit_hint ? argument->limit_hint : "pass an id or a hash of the text");
    } else if (!utf8_is_valid(text)) {
        fail(host, "%s must be valid UTF-8 text, got %s", argument->name, show(value).text);
        hint(host, "convert the file to UTF-8 before importing it");
    }
    return failed(host) ? READ_FAILED : READ_OK;
}

static Reading read_decimal_as_tag(const Argument *argument, const SqlValue *value, Host *host,
                                   Tag *name)
{
    Span digits = span_of(value);
    const char *point = memchr(digits.at, '.', value->size);
    for (const char *c = point; c && ++c < digits.end;)
        if (*c != '0')
            return reject_fraction(argument, value, host);
    if (point)
        digits.end = point;
    return read_text_as_tag(argument, value, digits, host, name);
}

static Reading read_tag(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    Tag *name = field;
    switch (value->type) {
    case VALUE_INTEGER:
        *name = integer_tag(value->integer);
        return READ_OK;
    case VALUE_REAL:
        if (isnan(value->real))
            return READ_MISSING;
        if (value->real != floor(value->real))
            return reject_fraction(argument, value, host);
        if (value->real < -0x1p63 || value->real >= 0x1p63)
            return reject(argument, value, host);
        *name = integer_tag((int64_t)value->real);
        return READ_OK;
    case VALUE_DECIMAL:
        return read_decimal_as_tag(argument, value, host, name);
    case VALUE_TEXT:
        return read_text_as_tag(argument, value, span_of(value), host, name);
    default:
        return reject(argument, value, host);
    }
}

const ArgumentType tag_type = {read_tag, HOLDS_TAG, TAKES_TAG};

/* These pass the value on, for a function that learns from its other arguments what it is. */
static Reading read_later(const Argument *argument, const SqlValue *value, Host *host, void *field)
{
    *(SqlValue *)field = *value;
    return READ_OK;
}

const ArgumentType cell_type = {read_later, HOLDS_OTHER, TAKES_TAG};
const ArgumentType raw_text_type = {read_later, HOLDS_OTHER, TAKES_TEXT};
const ArgumentType raw_number_type = {read_later, HOLDS_OTHER, TAKES_NUMBER};
const ArgumentType raw_scalar_type = {read_later, HOLDS_OTHER, TAKES_NUMBER | TAKES_TEXT};
const ArgumentType raw_type = {read_later, HOLDS_OTHER,
                               TAKES_NUMBER | TAKES_ARRAY | TAKES_TEXT | TAKES_JSON};
