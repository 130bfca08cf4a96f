/*
 * Reads the cells' names into features. A value is kept as a key whose bytes sort as the values do:
 * its JSON type, and then its text or its number, most significant byte first.
 */
#include "segments/features.h"

#include "base/scratch.h"

enum { WORD_BYTES = sizeof(uint64_t) };

/*
 * From here on a number may have been rounded to a whole one on its way into JSON, as PostgreSQL
 * writes the real 123456792 as 1.2345679e+08. So it is only whole if written without an exponent.
 */
#define ROUNDED_FROM 0x1p24

static size_t put_sortable(char *key, size_t size, uint64_t word)
{
    store_u64((uint8_t *)key + size, __builtin_bswap64(word));
    return size + WORD_BYTES;
}

static uint64_t get_sortable(const char *bytes)
{
    return __builtin_bswap64(load_u64((const uint8_t *)bytes));
}

static uint32_t intern_value(Feature *feature, const FeatureValue *value, Host *host)
{
    char key[1 + MAX_TAG_BYTES];
    size_t size = 1;
    key[0] = (char)value->type;
    if (value->type == JSON_STRING) {
        memcpy(key + size, value->text.at, span_size(value->text));
        size += span_size(value->text);
    } else if (value->type != JSON_NULL) {
        size = put_sortable(key, size, ~key_of(value->number));
        if (value->whole && fabs(value->number) >= ROUNDED_FROM)
            size = put_sortable(key, size, (uint64_t)value->integer ^ UINT64_C(1) << 63);
    }
    return dictionary_intern(&feature->values, host, &(Tag){TAG_TEXT, size, .text = key});
}

FeatureValue numbered_value(const Feature *feature, uint32_t number)
{
    Tag key = dictionary_tag(&feature->values, number);
    FeatureValue value = {(JsonType)key.text[0], .text = {key.text + 1, key.text + key.size}};
    if (value.type == JSON_NULL || value.type == JSON_STRING)
        return value;
    value.number = value_of_key(~get_sortable(value.text.at));
    if (span_size(value.text) > WORD_BYTES) {
        value.whole = !feature->may_be_reals || (float)value.number == value.number;
        value.integer = (int64_t)(get_sortable(value.text.at + WORD_BYTES) ^ UINT64_C(1) << 63);
    } else if (fabs(value.number) < ROUNDED_FROM && value.number == floor(value.number)) {
        value.whole = true;
        value.integer = (int64_t)value.number;
    }
    return value;
}

static bool start_feature(Feature *feature, Span name, const Cells *cells)
{
    Host *host = cells->host;
    char *copy = host_alloc(host, span_size(name), 1);
    uint32_t *values = host_zalloc(host, cells->count, sizeof *values);
    if (!copy || !values)
        return false;
    memcpy(copy, name.at, span_size(name));
    *feature = (Feature){{copy, copy + span_size(name)}, .value_of_cell = values};
    return intern_value(feature, &(FeatureValue){.type = JSON_NULL}, host) == 0;
}

static bool is_called(const Feature *feature, Span name)
{
    return span_size(feature->name) == span_size(name) &&
           memcmp(feature->name.at, name.at, span_size(name)) == 0;
}

/* Names mostly list their keys in one order, so the search starts at `likely`. */
static Feature *find_feature(Features *features, Span name, int likely, const Cells *cells)
{
    if (is_called(&features->cluster, name))
        return &features->cluster;
    for (int i = 0; i < features->count; i++) {
        Feature *feature = &features->items[(likely + i) % features->count];
        if (is_called(feature, name))
            return feature;
    }
    if (features->count == MAX_FEATURES) {
        fail_limit(cells->host, "the segments' names are past the limit of %d columns",
                   MAX_FEATURES);
        hint(cells->host, "search fewer columns at a time");
        return NULL;
    }
    Feature *feature = &features->items[features->count];
    return start_feature(feature, name, cells) ? &features->items[features->count++] : NULL;
}

static FeatureValue value_of_member(const Json *member)
{
    FeatureValue value = {member->type, member->number, .text = member->text};
    if (member->type == JSON_NUMBER && fabs(member->number) >= ROUNDED_FROM) {
        Tag digits = tag_of_text(member->text);
        value.whole = digits.type == TAG_INTEGER;
        value.integer = value.whole ? digits.integer : 0;
    }
    return value;
}

static bool reject_name(Tag name, const char *flaw, const char *remedy, Host *host)
{
    fail(host, "segment must be a flat JSON object of columns, got %s: %s", show_tag(name).text,
         flaw);
    return hint(host, "%s", remedy);
}

static bool read_object(Features *features, const Cells *cells, size_t cell, Host *scratch)
{
    Host *host = cells->host;
    Tag name = cells->entries[cell].name;
    const Json *object =
        json_parse((Span){name.text, name.text + name.size}, "segment", SIZE_MAX, scratch);
    if (!object)
        return false;
    uint64_t seen = 0;
    int position = 0;
    for (const Json *member = json_first(object); member; member = json_next(member)) {
        if (member->type == JSON_ARRAY || member->type == JSON_OBJECT)
            return reject_name(name, "a value is nested", "give each inner value its own key",
                               host);
        if (span_size(member->name) == 0)
            return reject_name(name, "a key is empty", "name each key after its column", host);
        Feature *feature = find_feature(features, member->name, position, cells);
        if (!feature)
            return false;
        bool is_cluster = feature == &features->cluster;
        uint64_t bit = UINT64_C(1) << (is_cluster ? MAX_FEATURES : feature - features->items);
        position += !is_cluster;
        if (seen & bit)
            return reject_name(name, "a key is repeated", "name each key after its column", host);
        seen |= bit;
        FeatureValue value = value_of_member(member);
        if ((feature->value_of_cell[cell] = intern_value(feature, &value, host)) == NOT_FOUND)
            return false;
    }
    return true;
}

static bool read_plain_name(Features *features, const Cells *cells, size_t cell)
{
    static const char column[] = "segment";
    Feature *feature = find_feature(features, (Span){column, column + strlen(column)}, 0, cells);
    if (!feature)
        return false;
    Tag name = cells->entries[cell].name;
    FeatureValue value =
        name.type == TAG_INTEGER
            ? (FeatureValue){JSON_NUMBER, (double)name.integer, true, .integer = name.integer}
            : (FeatureValue){JSON_STRING, .text = {name.text, name.text + name.size}};
    feature->kind = PLAIN_NAMES;
    return (feature->value_of_cell[cell] = intern_value(feature, &value, cells->host)) != NOT_FOUND;
}

/* A plain name may be in braces too, as {draft} is. */
static bool is_object(Tag name)
{
    if (name.type != TAG_TEXT || name.text[0] != '{')
        return false;
    Span inside = trim_spaces((Span){name.text + 1, name.text + name.size});
    return inside.at < inside.end && (*inside.at == '"' || *inside.at == '}');
}

static Tag name_of(const Feature *feature)
{
    return (Tag){TAG_TEXT, span_size(feature->name), .text = feature->name.at};
}

static void sort_by_name(Features *features)
{
    Feature *items = features->items;
    for (int i = 1; i < features->count; i++) {
        Feature feature = items[i];
        int at = i;
        for (; at > 0 && tag_compare(name_of(&items[at - 1]), name_of(&feature)) > 0; at--)
            items[at] = items[at - 1];
        items[at] = feature;
    }
}

bool read_features(Features *features, const Cells *cells, const Span *cluster)
{
    Host *host = cells->host;
    if (cluster && !start_feature(&features->cluster, *cluster, cells))
        return false;
    Scratch scratch;
    scratch_open(&scratch, host);
    bool objects = cells->count > 0 && is_object(cells->entries[0].name);
    for (size_t i = 0; i < cells->count && !failed(host); i++) {
        Tag name = cells->entries[i].name;
        if (name.type == TAG_MISSING || !keep_going(host, 16 + 2 * name.size))
            continue;
        if (is_object(name) != objects) {
            fail(host, "segments must be all JSON objects or all plain names, got %s and %s",
                 show_tag(cells->entries[0].name).text, show_tag(name).text);
            hint(host, "merge only summaries whose segments were named in the same way");
        } else if (objects) {
            read_object(features, cells, i, &scratch.host);
            scratch_clear(&scratch);
        } else {
            read_plain_name(features, cells, i);
        }
    }
    sort_by_name(features);
    return !failed(host);
}
