/* Reads a set of classes, given as JSON, as Python prints a list, or as an SQL array. */
#include "catalogue/formulas.h"
#include "containers/sort.h"
#include "input/json.h"
#include "input/number_text.h"
#include "input/read.h"
#include "input/vector.h"

typedef struct {
    const Argument *argument;
    const SqlValue *given;
    Host *host;
    Tag *tags; /* as they were written, less the missing ones */
    size_t count;
    bool has_missing;
} SetReader;

static bool fail_form(const SetReader *in)
{
    reject(in->argument, in->given, in->host);
    const SqlValue *given = in->given;
    if (given->type == VALUE_TEXT && memchr(given->text, '{', given->size))
        return hint(in->host, "write a list in square brackets; in PostgreSQL, cast text such as "
                              "'{a,b}' to text[]");
    return hint(in->host, "build one with json_array(a, b) in SQLite or ARRAY[a, b] in PostgreSQL; "
                          "for one class on each row, use multiclass_f1 and its like");
}

static bool fail_element(const SetReader *in, Shown element)
{
    return fail(in->host, "%s must hold classes, which are integers or text, got %s in %s",
                in->argument->name, element.text, show(in->given).text);
}

static bool hint_at_size(Host *host)
{
    return hint(host, "pass a row for each class, with a label and a prediction, to f1_score");
}

static bool start_set(SetReader *in, size_t count)
{
    if (count > MAX_VECTOR_LENGTH) {
        fail_limit(in->host, "%s is past the limit of %d elements, got %zu", in->argument->name,
                   MAX_VECTOR_LENGTH, count);
        return hint_at_size(in->host);
    }
    /* With room for the same in class order. */
    in->tags = host_alloc(in->host, count, 2 * sizeof *in->tags + sizeof(uint32_t));
    return in->tags != NULL;
}

static bool read_element(SetReader *in, SqlValue element)
{
    if (element.type == VALUE_BOOLEAN) {
        fail(in->host, "%s must be a set of classes, got an indicator row: %s has a boolean",
             in->argument->name, show(in->given).text);
        return hint(in->host, HINT_AT_INDICATORS);
    }
    if (element.type == VALUE_REAL && element.real > floor(element.real)) {
        fail_element(in, show(&element));
        return hint(in->host, "a fraction is probably a score: list the classes whose scores "
                              "reach a threshold");
    }
    Reading reading = element.type == VALUE_NULL
                          ? READ_MISSING
                          : tag_type.read(in->argument, &element, in->host, &in->tags[in->count]);
    in->count += reading == READ_OK;
    in->has_missing |= reading == READ_MISSING;
    return reading != READ_FAILED && keep_going(in->host, 4);
}

static bool read_sql_array(SetReader *in)
{
    bool ok = start_set(in, in->given->size);
    for (size_t i = 0; ok && i < in->given->size; i++)
        ok = read_element(in, in->given->elements[i]);
    return ok;
}

/* A long integer goes by its digits, some of which a double would lose. */
static SqlValue value_of_item(const Json *item)
{
    size_t size = span_size(item->text);
    if (item->type == JSON_STRING)
        return bytes_value(VALUE_TEXT, item->text.at, size);
    if (item->type == JSON_BOOLEAN)
        return (SqlValue){.type = VALUE_BOOLEAN};
    bool is_long = isfinite(item->number) && fabs(item->number) >= 0x1p53 &&
                   !memchr(item->text.at, 'e', size) && !memchr(item->text.at, 'E', size);
    return is_long ? bytes_value(VALUE_DECIMAL, item->text.at, size) : real_value(item->number);
}

static bool read_list(SetReader *in, Span text)
{
    const Json *list = json_parse_printed(text, in->argument->name, MAX_VECTOR_LENGTH, in->host);
    if (!list)
        return in->host->fault->cause == FAULT_LIMIT && hint_at_size(in->host);
    bool ok = start_set(in, list->count);
    for (const Json *item = json_first(list); ok && item; item = json_next(item))
        ok = item->type == JSON_ARRAY || item->type == JSON_OBJECT
                 ? fail_element(in, show_json(item))
                 : read_element(in, value_of_item(item));
    return ok;
}

static bool read_cell(SetReader *in)
{
    const SqlValue *given = in->given;
    if (given->type == VALUE_LIST)
        return read_sql_array(in);
    if (given->type != VALUE_TEXT)
        return (in->has_missing = given->type == VALUE_REAL && isnan(given->real)) || fail_form(in);
    Span whole = {given->text, given->text + given->size}, text = trim_spaces(whole);
    if (text.at < text.end && *text.at == '[')
        return read_list(in, whole);
    in->has_missing = read_number_text(text, &(double){0}) == TEXT_MISSING;
    return in->has_missing || fail_form(in);
}

static int compare_tags(const void *tags, uint32_t a, uint32_t b)
{
    return tag_compare(((const Tag *)tags)[a], ((const Tag *)tags)[b]);
}

static bool fail_indicator(const SetReader *in, Tag repeated)
{
    fail(in->host, "%s must be a set of classes, got an indicator row: %s is repeated in %s",
         in->argument->name, show_tag(repeated).text, show(in->given).text);
    return hint(in->host, HINT_AT_INDICATORS);
}

static bool put_in_class_order(const SetReader *in, TagSet *set)
{
    *set = (TagSet){in->tags, in->count, .was_in_order = true};
    if (in->count < 2)
        return true;
    Tag *sorted = in->tags + in->count;
    uint32_t *order = (uint32_t *)(sorted + in->count);
    for (size_t i = 0; i < in->count; i++)
        order[i] = (uint32_t)i;
    if (!sort_indexes(in->host, order, in->count, compare_tags, in->tags))
        return false;
    *set = (TagSet){sorted, 0, .was_in_order = true};
    for (size_t i = 0; i < in->count; i++) {
        Tag name = in->tags[order[i]];
        set->was_in_order &= order[i] == i;
        if (i == 0 || tag_compare(sorted[set->count - 1], name) != 0)
            sorted[set->count++] = name;
        else if (name.type == TAG_INTEGER && (name.integer == 0 || name.integer == 1))
            return fail_indicator(in, name);
    }
    return true;
}

static Reading read_class_set(const Argument *argument, const SqlValue *value, Host *host,
                              void *field)
{
    SetReader in = {.argument = argument, .given = value, .host = host};
    if (!read_cell(&in) || !put_in_class_order(&in, field))
        return READ_FAILED;
    return in.has_missing ? READ_MISSING : READ_OK;
}

const ArgumentType class_set_type = {read_class_set, HOLDS_OTHER, TAKES_TAG | TAKES_TAG_LIST};
