/*
 * Reads and checks a vector: an SQL array, or text as JSON, PostgreSQL or Python writes it.
 *
 * Every form is first read into an array of numbers. If the form names its classes, they are sorted
 * into class order together with their numbers. Then the numbers are checked against the Rules of
 * this type of vector, such as their range and whether they must sum to 1.
 */
#include "input/vector.h"

#include "base/decimal.h"
#include "catalogue/formulas.h"
#include "containers/sort.h"
#include "input/json.h"
#include "input/number_text.h"
#include "input/read.h"

#define BUILD_ONE "build one with json_array(a, b) in SQLite or ARRAY[a, b] in PostgreSQL"

/* What sets one type of vector apart. */
typedef struct {
    const char *form;     /* completes "<name> must be ..." */
    const char *elements; /* completes "<name> must hold ..." */
    double min, max;
    double slack; /* as in an Argument */
    bool max_is_limit;
    bool takes_objects;
    size_t shortest_array;
    const char *sum_hint; /* set if they must sum to 1 */
    const char *form_hint, *low_hint, *high_hint, *short_hint;
} Rules;

typedef struct {
    const Rules *rules;
    const char *name;
    const SqlValue *given;
    Host *host;
    Vector *vector;
    double *values; /* the vector's, while they are being read; NaN for a missing one */
} VectorReader;

static void hint_if_any(Host *host, const char *text)
{
    if (text)
        hint(host, "%s", text);
}

static bool fail_form(const VectorReader *in)
{
    fail(in->host, "%s must be %s, got %s", in->name, in->rules->form, show(in->given).text);
    if (is_from_python(in->given))
        return hint_at_python(in->host);
    hint(in->host, "%s", in->rules->form_hint ? in->rules->form_hint : BUILD_ONE);
    return false;
}

static bool fail_element(const VectorReader *in, const char *element)
{
    return fail(in->host, "%s must hold %s, got %s in %s", in->name, in->rules->elements, element,
                show(in->given).text);
}

static void hint_at_length(Host *host)
{
    hint(host, "keep the likeliest classes in a JSON object, or use fewer dimensions");
}

static bool start_vector(VectorReader *in, size_t count, bool owns_values)
{
    if (count > MAX_VECTOR_LENGTH) {
        fail_limit(in->host, "%s is past the limit of %d elements, got %zu", in->name,
                   MAX_VECTOR_LENGTH, count);
        hint_at_length(in->host);
        return false;
    }
    struct {
        Vector vector;
        double values[];
    } *block = host_alloc(in->host, 1, sizeof *block + (owns_values ? count * sizeof(double) : 0));
    if (!block)
        return false;
    block->vector = (Vector){.count = count, .values = block->values};
    in->vector = &block->vector;
    in->values = owns_values ? block->values : NULL;
    return true;
}

static bool read_sql_array(VectorReader *in)
{
    if (!start_vector(in, in->given->size, false))
        return false;
    in->vector->values = in->given->items;
    in->vector->is_sql_array = true;
    return true;
}

static bool read_text_element(const VectorReader *in, Span text, double *x)
{
    TextMeaning meaning = read_number_text(text, x);
    SqlValue element = bytes_value(VALUE_TEXT, text.at, span_size(text));
    if (meaning == TEXT_JUNK)
        return fail_element(in, show(&element).text);
    if (meaning == TEXT_AMBIGUOUS && in->rules->max > 1) {
        fail(in->host, "%s is ambiguous: in %s the comma may mark decimals or thousands", in->name,
             show(&element).text);
        return hint(in->host, "write it as a JSON number, without quotes");
    }
    if (meaning == TEXT_MISSING)
        *x = NAN;
    return true;
}

/* PostgreSQL's text for an array: {0.2,0.8}. */
static bool read_braces(VectorReader *in, Span text)
{
    if (text.end[-1] != '}')
        return fail_form(in);
    size_t count = 1;
    for (const char *c = text.at; c < text.end; c++)
        count += *c == ',';
    if (!start_vector(in, count, true))
        return false;
    for (size_t i = 0; i < count; i++) {
        text.at++;
        const char *end = i + 1 < count ? memchr(text.at, ',', span_size(text)) : text.end - 1;
        Span element = trim_spaces((Span){text.at, end});
        if (element.at == element.end)
            return fail_form(in);
        if (span_size(element) >= 2 && *element.at == '"' && element.end[-1] == '"')
            element = (Span){element.at + 1, element.end - 1};
        if (!read_text_element(in, element, &in->values[i]))
            return false;
        text.at = end;
    }
    return true;
}

static bool read_key(const VectorReader *in, Span key, Tag *name)
{
    *name = tag_of_text(key);
    if (name->type == TAG_MISSING)
        return fail(in->host, "%s must have a class for each key, got an empty key in %s", in->name,
                    show(in->given).text);
    if (name->size <= MAX_TAG_BYTES)
        return true;
    fail_limit(in->host, "a key of %s is past the limit of %d bytes of text, got %zu bytes: %s",
               in->name, MAX_TAG_BYTES, name->size, show_tag(*name).text);
    return hint(in->host, "pass an id or a hash of the text");
}

static int compare_classes(const void *classes, uint32_t a, uint32_t b)
{
    return tag_compare(((const Tag *)classes)[a], ((const Tag *)classes)[b]);
}

/* Gives the vector its classes, and puts them and its values in class order. */
static bool read_keys(VectorReader *in, const Json *list)
{
    size_t count = list->count, i = 0;
    Tag *written = host_alloc(in->host, count, 2 * sizeof(Tag) + sizeof(double) + sizeof(uint32_t));
    if (!written)
        return false;
    Tag *classes = written + count;
    double *values = (double *)(classes + count);
    uint32_t *order = (uint32_t *)(values + count);
    for (const Json *item = json_first(list); item; item = json_next(item), i++) {
        order[i] = (uint32_t)i;
        Span key = list->type == JSON_OBJECT ? item->name : json_member(item, "label")->text;
        if (!read_key(in, key, &written[i]))
            return false;
    }
    if (!sort_indexes(in->host, order, count, compare_classes, written))
        return false;
    for (i = 0; i < count; i++) {
        classes[i] = written[order[i]];
        values[i] = in->values[order[i]];
        if (i > 0 && tag_compare(classes[i - 1], classes[i]) == 0) {
            fail(in->host, "%s must name each class once, got the duplicate key %s in %s", in->name,
                 show_tag(classes[i]).text, show(in->given).text);
            return hint(in->host,
                        "keys are trimmed, and 7 and 7.0 are one class: add up the values "
                        "of tokens such as \"yes\" and \" yes\" first");
        }
    }
    in->vector->classes = classes;
    in->vector->values = in->values = values;
    return true;
}

/* In {"label": "cat", "score": 0.9} and the like, the probability; NULL for anything else. */
static const Json *probability_in_record(const Json *record)
{
    static const char *const names[] = {"score", "prob", "probability"};
    if (!json_member(record, "label"))
        return NULL;
    const Json *found = NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Json *member = json_member(record, names[i]);
        if (member && found)
            return NULL;
        found = member ? member : found;
    }
    return found;
}

/* Refuses the objects of other tools whose keys are no classes. */
static bool is_keyed_by_class(const VectorReader *in, const Json *object)
{
    const Json *values = json_member(object, "values");
    if (values && values->type == JSON_ARRAY && json_member(object, "type")) {
        fail(in->host, "%s must be %s, got Spark's vector %s", in->name, in->rules->form,
             show(in->given).text);
        return hint(in->host, "export it through Spark's vector_to_array; where every \"type\" is "
                              "1, x -> 'values' will do, on json in PostgreSQL");
    }
    if (!in->rules->takes_objects)
        return fail_form(in);
    if (!probability_in_record(object))
        return true;
    fail(in->host, "%s must cover every class, got one record of a label and its score: %s",
         in->name, show(in->given).text);
    return hint(in->host, "store the list of all the records, or compare just the classes: "
                          "multiclass_accuracy(y, x ->> 'label')");
}

static bool read_element(const VectorReader *in, const Json *item, double *x)
{
    *x = item->number;
    if (item->type == JSON_STRING)
        return read_text_element(in, item->text, x);
    return item->type == JSON_NUMBER || item->type == JSON_NULL ||
           fail_element(in, show_json(item).text);
}

static bool has_records(const Json *list)
{
    const Json *item = json_first(list);
    while (item && item->type == JSON_NULL)
        item = json_next(item);
    return list->type == JSON_ARRAY && item && item->type == JSON_OBJECT;
}

static bool read_records(VectorReader *in, const Json *list)
{
    bool all_named = true;
    double *x = in->values;
    for (const Json *item = json_first(list); item; item = json_next(item), x++) {
        const Json *label = json_member(item, "label"), *value = probability_in_record(item);
        if (item->type != JSON_NULL &&
            (!value || label->type == JSON_ARRAY || label->type == JSON_OBJECT))
            return fail(in->host,
                        "each record in %s must have a label, and one of score, prob and "
                        "probability, got %s",
                        in->name, show_json(item).text);
        if (value && !read_element(in, value, x))
            return false;
        if (!value || label->type == JSON_NULL) {
            *x = NAN;
            all_named = false;
        }
    }
    return !all_named || read_keys(in, list);
}

static bool read_json(VectorReader *in, Span text)
{
    const Json *list = json_parse_printed(text, in->name, MAX_VECTOR_LENGTH, in->host);
    if (!list) {
        if (in->host->fault->cause == FAULT_LIMIT)
            hint_at_length(in->host);
        return false;
    }
    if ((list->type == JSON_OBJECT && !is_keyed_by_class(in, list)) ||
        !start_vector(in, list->count, true))
        return false;
    if (in->rules->takes_objects && has_records(list))
        return read_records(in, list);
    double *x = in->values;
    for (const Json *item = json_first(list); item; item = json_next(item), x++)
        if (!read_element(in, item, x))
            return false;
    return list->type == JSON_ARRAY || read_keys(in, list);
}

static bool is_in_braces(Span text)
{
    if (*text.at != '{' || memchr(text.at, ':', span_size(text)))
        return false;
    return span_size(trim_spaces((Span){text.at + 1, text.end})) > 1; /* {} is an object */
}

static Reading read_text(VectorReader *in)
{
    Span whole = span_of(in->given), text = trim_spaces(whole);
    double ignored;
    if (text.at < text.end && (*text.at == '[' || *text.at == '{')) {
        if (is_in_braces(text) ? read_braces(in, text) : read_json(in, whole))
            return READ_OK;
    } else if (read_number_text(text, &ignored) == TEXT_MISSING) {
        return READ_MISSING;
    } else {
        fail_form(in);
    }
    return READ_FAILED;
}

static bool reject_element(const VectorReader *in, double x)
{
    const Rules *rules = in->rules;
    if (rules->max_is_limit && isfinite(x))
        fail_limit(in->host, "%s is past the limit of %s, got %s in %s", in->name,
                   format_number(rules->max).text, format_number(x).text, show(in->given).text);
    else
        fail_element(in, format_number(x).text);
    hint_if_any(in->host, x < 0 ? rules->low_hint : rules->high_hint);
    return false;
}

/* For a value that is out of range. An SQL array is the host's, so it is copied first. */
static bool round_into_range(VectorReader *in, size_t position)
{
    Vector *vector = in->vector;
    double x = vector->values[position], nearest = clamp(x, in->rules->min, in->rules->max);
    if (fabs(x - nearest) > in->rules->slack)
        return reject_element(in, x);
    if (!in->values) {
        if (!(in->values = host_alloc(in->host, vector->count, sizeof x)))
            return false;
        vector->values = memcpy(in->values, vector->values, vector->count * sizeof x);
    }
    in->values[position] = nearest;
    return true;
}

static Reading check_values(VectorReader *in)
{
    const Rules *rules = in->rules;
    const Vector *vector = in->vector;
    double sum = 0;
    bool missing = false;
    for (size_t i = 0; i < vector->count; i++) {
        if ((vector->values[i] < rules->min || vector->values[i] > rules->max) &&
            !round_into_range(in, i))
            return READ_FAILED;
        sum += vector->values[i];
        missing |= isnan(vector->values[i]);
    }
    if (!keep_going(in->host, vector->count))
        return READ_FAILED;
    if (!vector->classes && vector->count < rules->shortest_array) {
        fail(in->host, "%s must have a length of at least %zu, got %s", in->name,
             rules->shortest_array, show(in->given).text);
        hint_if_any(in->host, rules->short_hint);
        return READ_FAILED;
    }
    if (missing)
        return READ_MISSING;
    /* With slack, since 0.5 + 0.45 is a little more than 0.05 from 1 in binary. */
    if (rules->sum_hint && fabs(sum - 1) > 0.05 + 1e-10) {
        fail(in->host, "%s must sum to 1 within 0.05, got a sum of %s in %s", in->name,
             format_number(round(sum * 1e10) / 1e10).text, show(in->given).text);
        hint(in->host, "%s", rules->sum_hint);
        return READ_FAILED;
    }
    return READ_OK;
}

static Reading read_vector(const Rules *rules, const Argument *argument, const SqlValue *value,
                           Host *host, const Vector **field)
{
    VectorReader in = {.rules = rules, .name = argument->name, .given = value, .host = host};
    Reading reading = READ_FAILED;
    if (value->type == VALUE_TEXT)
        reading = read_text(&in);
    else if (value->type != VALUE_ARRAY)
        fail_form(&in);
    else if (read_sql_array(&in))
        reading = READ_OK;
    *field = in.vector;
    return reading == READ_OK ? check_values(&in) : reading;
}

#define BY_CLASS .form = "an array, or a JSON object keyed by class", .takes_objects = true
#define SHARES BY_CLASS, .elements = "numbers from 0 to 1", .max = 1, .shortest_array = 2

#define VECTOR_TYPE(name, ...)                                                                     \
    static Reading read_##name(const Argument *argument, const SqlValue *value, Host *host,        \
                               void *field)                                                        \
    {                                                                                              \
        static const Rules rules = {__VA_ARGS__};                                                  \
        return read_vector(&rules, argument, value, host, field);                                  \
    }                                                                                              \
    const ArgumentType name##_type = {read_##name, HOLDS_OTHER,                                    \
                                      TAKES_ARRAY | TAKES_TEXT | TAKES_JSON}

/* These need nothing of an Argument but its name. */
VECTOR_TYPE(
    probabilities, SHARES, .slack = PROBABILITY_SLACK,
    .low_hint = "for logits or log-probabilities, write softmax(x)",
    .high_hint = "for logits, write softmax(x); for percentages or counts, "
                 "normalize_probabilities(x)",
    .sum_hint = "for a top-k output or separate scores, write normalize_probabilities(x)",
    .short_hint = "give every class its probability: for two classes, 1 - as_number(p) and p");

VECTOR_TYPE(priors, SHARES,
            .high_hint = "for counts or percentages, write normalize_probabilities(x)",
            .sum_hint = "give every class its share, or write normalize_probabilities(x)",
            .short_hint = "give every class its share");

VECTOR_TYPE(amounts, BY_CLASS, .elements = "finite numbers that are not negative", .max = DBL_MAX,
            .low_hint = "for logits or log-probabilities, use softmax(x) in its place");

VECTOR_TYPE(logits, BY_CLASS, .elements = "numbers below Infinity", .min = -INFINITY,
            .max = DBL_MAX);

VECTOR_TYPE(point, .form = "an array of numbers", .elements = "finite numbers", .min = -1e100,
            .max = 1e100, .max_is_limit = true, .shortest_array = 1,
            .form_hint = "the cluster comes first, and then the point; " BUILD_ONE,
            .low_hint = "rescale the coordinates", .high_hint = "rescale the coordinates");
