/*
 * Writes a calibrator as JSON, and reads it back. Users store and edit that JSON, so the reader
 * trusts nothing in it: it checks the version and the method first, and then each member that the
 * method needs, with its length and its range.
 */
#include "input/calibrator.h"

#include "catalogue/formulas.h"
#include "input/json.h"
#include "input/read.h"

enum { CALIBRATOR_VERSION = 1, WORK_TO_PRINT_NUMBER = 256 };

/* Far beyond any fit, and small enough that applying one cannot overflow. */
#define MAX_COEFFICIENT 1e100

static void put_knots(Writer *out, const Calibrator *calibrator)
{
    put_text(out, ",\"knots\":[");
    for (size_t i = 0; i < calibrator->knot_count; i++) {
        if (!keep_going(out->host, WORK_TO_PRINT_NUMBER))
            return;
        put_text(out, i > 0 ? ",[" : "[");
        put_number(out, calibrator->knots[i].probability);
        put_byte(out, ',');
        put_number(out, calibrator->knots[i].calibrated);
        put_byte(out, ']');
    }
    put_byte(out, ']');
}

static void put_classes(Writer *out, const Vector *intercepts)
{
    put_text(out, ",\"classes\":");
    if (!intercepts->classes) {
        put_format(out, "%zu", intercepts->count);
        return;
    }
    for (size_t i = 0; i < intercepts->count && keep_going(out->host, MAX_TAG_BYTES); i++) {
        put_byte(out, i > 0 ? ',' : '[');
        put_json_tag(out, intercepts->classes[i]);
    }
    put_byte(out, ']');
}

static void put_intercepts(Writer *out, const Calibrator *calibrator)
{
    const Vector *intercepts = &calibrator->intercepts;
    if (intercepts->count == 0) {
        put_text(out, ",\"intercept\":");
        put_number(out, calibrator->intercept + 0.0);
        return;
    }
    put_text(out, ",\"intercepts\":");
    for (size_t i = 0; i < intercepts->count; i++) {
        put_byte(out, i > 0 ? ',' : '[');
        put_number(out, intercepts->values[i] + 0.0);
    }
    put_byte(out, ']');
}

SqlValue calibrator_value(const Calibrator *calibrator, Host *scratch)
{
    Writer out = {.host = scratch};
    put_format(&out, "{\"version\":%d,\"method\":\"%s\"", CALIBRATOR_VERSION,
               word_texts[calibrator->method]);
    if (calibrator->intercepts.count > 0)
        put_classes(&out, &calibrator->intercepts);
    if (calibrator->method == WORD_isotonic) {
        put_knots(&out, calibrator);
    } else {
        put_text(&out, ",\"slope\":");
        put_number(&out, calibrator->slope + 0.0); /* jsonb has no -0 */
    }
    if (calibrator->method == WORD_affine)
        put_intercepts(&out, calibrator);
    put_byte(&out, '}');
    return written_value(&out, VALUE_JSON);
}

typedef struct {
    const Argument *argument;
    Host *host;
    const Json *object;
    size_t members_read;
} CalibratorReader;

static bool malformed(const CalibratorReader *in, const char *needs, const Json *got)
{
    fail(in->host, "calibrator must have %s, got %s", needs,
         show_json(got ? got : in->object).text);
    hint(in->host, "pass %s", in->argument->expected);
    return false;
}

static const Json *take_member(CalibratorReader *in, const char *key)
{
    in->members_read++;
    return json_member(in->object, key);
}

static bool is_number_within(const Json *value, double min, double max)
{
    return value && value->type == JSON_NUMBER && value->number >= min && value->number <= max;
}

static bool is_count(const Json *value, double min, double max)
{
    return is_number_within(value, min, max) && value->number == floor(value->number);
}

static bool is_array_within(const Json *value, size_t min_count, size_t max_count)
{
    return value && value->type == JSON_ARRAY && value->count >= min_count &&
           value->count <= max_count;
}

static bool read_coefficient(CalibratorReader *in, const Json *value, const char *needs, double *x)
{
    if (!is_number_within(value, -MAX_COEFFICIENT, MAX_COEFFICIENT))
        return malformed(in, needs, value);
    *x = value->number;
    return true;
}

static bool read_version(CalibratorReader *in)
{
    const Json *version = take_member(in, "version");
    if (!is_count(version, 1, DBL_MAX))
        return malformed(in, "one \"version\", a whole number from 1", version);
    if (version->number <= CALIBRATOR_VERSION)
        return true;
    fail(in->host, "calibrator has version %s, which is newer than the %d that this release reads",
         show_json(version).text, CALIBRATOR_VERSION);
    return hint(in->host, "upgrade sqlmetrics, or fit it again");
}

/* One of those that the fitting function offers. */
static bool read_method(CalibratorReader *in, int fitter, Calibrator *calibrator)
{
    const Json *name = take_member(in, "method");
    const int *method = find_argument(&catalogue[fitter], FIELD_method)->words;
    for (; name && *method; method++) {
        calibrator->method = (Word)*method;
        if (json_is_string(name, word_texts[*method]))
            return true;
    }
    return malformed(in, "one \"method\" that this function knows", name);
}

static bool read_knots(CalibratorReader *in, Calibrator *calibrator)
{
    const Json *list = take_member(in, "knots");
    if (!is_array_within(list, 1, SIZE_MAX))
        return malformed(in, "one array of \"knots\" that is not empty", list);
    Knot *knot = host_alloc(in->host, list->count, sizeof *knot);
    if (!knot)
        return false;
    calibrator->knots = knot;
    calibrator->knot_count = list->count;
    Knot before = {-1, 0};
    for (const Json *pair = json_first(list); pair; pair = json_next(pair)) {
        const Json *x = is_array_within(pair, 2, 2) ? json_first(pair) : NULL;
        const Json *y = x ? json_next(x) : NULL;
        if (!is_number_within(x, 0, 1) || !is_number_within(y, 0, 1))
            return malformed(in, "knots that are pairs of numbers from 0 to 1", pair);
        if (x->number <= before.probability || y->number < before.calibrated)
            return malformed(in, "knots in ascending order", pair);
        *knot++ = before = (Knot){x->number, y->number};
        if (!keep_going(in->host, 4))
            return false;
    }
    return true;
}

static bool read_classes(CalibratorReader *in, Vector *intercepts)
{
    const Json *list = take_member(in, "classes");
    if (is_count(list, 2, MAX_VECTOR_LENGTH)) {
        intercepts->count = (size_t)list->number;
        return true;
    }
    if (!is_array_within(list, 1, MAX_VECTOR_LENGTH))
        return malformed(in, "one count or array of \"classes\"", list);
    Tag *classes = host_alloc(in->host, list->count, sizeof *classes);
    if (!classes)
        return false;
    size_t count = 0;
    for (const Json *name = json_first(list); name; name = json_next(name), count++) {
        classes[count] = name->type == JSON_STRING ? tag_of_text(name->text) : (Tag){0};
        if (classes[count].type == TAG_MISSING || classes[count].size > MAX_TAG_BYTES)
            return malformed(in, "a string for each class", name);
        if (count > 0 && tag_compare(classes[count - 1], classes[count]) >= 0)
            return malformed(in, "distinct classes in class order", list);
    }
    *intercepts = (Vector){.count = count, .classes = classes};
    return true;
}

static bool read_intercepts(CalibratorReader *in, Vector *intercepts)
{
    const Json *list = take_member(in, "intercepts");
    if (!is_array_within(list, intercepts->count, intercepts->count))
        return malformed(in, "one array of \"intercepts\", with one for each class", list);
    double *x = host_alloc(in->host, list->count, sizeof *x);
    if (!x)
        return false;
    intercepts->values = x;
    for (const Json *item = json_first(list); item; item = json_next(item))
        if (!read_coefficient(in, item, "intercepts from -1e100 to 1e100", x++))
            return false;
    return true;
}

static bool read_slope(CalibratorReader *in, Calibrator *calibrator)
{
    return read_coefficient(in, take_member(in, "slope"), "one \"slope\", from -1e100 to 1e100",
                            &calibrator->slope);
}

typedef bool ReadMembers(CalibratorReader *in, Calibrator *calibrator);

static bool read_binary_members(CalibratorReader *in, Calibrator *calibrator)
{
    if (json_member(in->object, "classes")) {
        fail(in->host, "calibrator must be for one probability, got one for vectors");
        return hint(in->host, "apply it with multiclass_calibrate");
    }
    if (!read_method(in, FUNCTION_fit_calibrator, calibrator))
        return false;
    if (calibrator->method == WORD_isotonic)
        return read_knots(in, calibrator);
    return read_slope(in, calibrator) &&
           (calibrator->method == WORD_temperature ||
            read_coefficient(in, take_member(in, "intercept"),
                             "one \"intercept\", from -1e100 to 1e100", &calibrator->intercept));
}

static bool read_vector_members(CalibratorReader *in, Calibrator *calibrator)
{
    return read_classes(in, &calibrator->intercepts) &&
           read_method(in, FUNCTION_multiclass_fit_calibrator, calibrator) &&
           read_slope(in, calibrator) &&
           (calibrator->method == WORD_temperature || read_intercepts(in, &calibrator->intercepts));
}

static Reading read_calibrator(const Argument *argument, const SqlValue *value, Host *host,
                               ReadMembers *read_members, const Calibrator **field)
{
    if (value->type != VALUE_TEXT)
        return reject(argument, value, host);
    /* Class names borrow from the text, and the calibrator outlasts this row's. */
    struct {
        Calibrator calibrator;
        char text[];
    } *kept = host_zalloc(host, 1, sizeof *kept + value->size);
    if (!kept)
        return READ_FAILED;
    memcpy(kept->text, value->text, value->size);
    *field = &kept->calibrator;

    CalibratorReader in = {.argument = argument, .host = host};
    in.object =
        json_parse((Span){kept->text, kept->text + value->size}, "calibrator", SIZE_MAX, host);
    if (!in.object || !read_version(&in) || !read_members(&in, &kept->calibrator))
        return READ_FAILED;
    if (in.members_read == in.object->count)
        return READ_OK;
    malformed(&in, "only the members of its method", NULL);
    return READ_FAILED;
}

static Reading read_binary_calibrator(const Argument *argument, const SqlValue *value, Host *host,
                                      void *field)
{
    return read_calibrator(argument, value, host, read_binary_members, field);
}

static Reading read_vector_calibrator(const Argument *argument, const SqlValue *value, Host *host,
                                      void *field)
{
    return read_calibrator(argument, value, host, read_vector_members, field);
}

const ArgumentType calibrator_type = {read_binary_calibrator, HOLDS_DOCUMENT,
                                      TAKES_TEXT | TAKES_JSON};
const ArgumentType vector_calibrator_type = {read_vector_calibrator, HOLDS_DOCUMENT,
                                             TAKES_TEXT | TAKES_JSON};
