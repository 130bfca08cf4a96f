#include "input/vector.h"

#include "containers/sort.h"
#include "input/json.h"
#include "input/spellings.h"

size_t vector_find(const Vector *vector, Tag name)
{
    if (!vector->classes) {
        bool held = name.type == TAG_INTEGER && (uint64_t)name.integer < vector->count;
        return held ? (size_t)name.integer : vector->count;
    }
    for (size_t low = 0, high = vector->count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = tag_compare(name, vector->classes[middle]);
        if (order == 0)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return vector->count;
}

size_t vector_top(const Vector *vector)
{
    size_t top = 0;
    for (size_t i = 1; i < vector->count; i++)
        if (vector->values[i] > vector->values[top])
            top = i;
    return top;
}

static int compare_respelled(const void *classes, uint32_t a, uint32_t b)
{
    return tag_compare(respelled(((const Tag *)classes)[a]), respelled(((const Tag *)classes)[b]));
}

bool respell_keys(const Vector *written, Vector *vector, Host *scratch)
{
    Tag *classes = host_alloc(scratch, written->count, sizeof *classes);
    double *values = host_zalloc(scratch, written->count, sizeof *values);
    uint32_t *order = host_alloc(scratch, written->count, sizeof *order);
    if (!classes || !values || !order)
        return false;
    for (uint32_t i = 0; i < written->count; i++)
        order[i] = i;
    if (!sort_indexes(scratch, order, written->count, compare_respelled, written->classes))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < written->count; i++) {
        Tag name = respelled(written->classes[order[i]]);
        if (count == 0 || tag_compare(classes[count - 1], name) != 0)
            classes[count++] = name;
        values[count - 1] = fmin(values[count - 1] + written->values[order[i]], 1);
    }
    *vector = (Vector){.count = count, .values = values, .classes = classes};
    return true;
}

SqlValue vector_result(const Vector *like, const double *values, Host *scratch)
{
    if (like->is_sql_array)
        return (SqlValue){.type = VALUE_ARRAY, .items = values, .size = like->count};
    Writer out = {.host = scratch};
    put_byte(&out, like->classes ? '{' : '[');
    for (size_t i = 0; i < like->count && keep_going(scratch, 256); i++) {
        if (i > 0)
            put_byte(&out, ',');
        if (like->classes) {
            put_json_tag(&out, like->classes[i]);
            put_byte(&out, ':');
        }
        put_number(&out, values[i]);
    }
    put_byte(&out, like->classes ? '}' : ']');
    return written_value(&out, VALUE_JSON);
}
