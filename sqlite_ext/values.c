/* SQLite's values to and from ours. */
#include "adapter.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/bits.h"

static bool read_value(sqlite3_value *given, SqlValue *value)
{
    switch (sqlite3_value_type(given)) {
    case SQLITE_INTEGER:
        *value = integer_value(sqlite3_value_int64(given));
        return true;
    case SQLITE_FLOAT:
        *value = (SqlValue){.type = VALUE_REAL, .real = sqlite3_value_double(given)};
        return true;
    case SQLITE_TEXT:
        value->type = VALUE_TEXT;
        value->bytes = sqlite3_value_text(given);
        value->size = (size_t)sqlite3_value_bytes(given);
        return value->bytes != NULL;
    case SQLITE_BLOB:
        value->type = VALUE_BLOB;
        value->bytes = sqlite3_value_blob(given);
        value->size = (size_t)sqlite3_value_bytes(given);
        return value->bytes != NULL || value->size == 0;
    default:
        *value = null_value();
        return true;
    }
}

bool read_values(Host *host, int count, sqlite3_value **given, SqlValue *values)
{
    for (int i = 0; i < count; i++)
        if (!read_value(given[i], &values[i]))
            return fail_memory(host, "out of memory");
    return true;
}

bool is_value(sqlite3_value *given, const SqlValue *known)
{
    SqlValue value;
    if (!read_value(given, &value) || value.type != known->type)
        return false;
    switch (value.type) {
    case VALUE_NULL:
        return true;
    case VALUE_INTEGER:
        return value.integer == known->integer;
    case VALUE_REAL:
        return bits_of(value.real) == bits_of(known->real);
    default:
        return value.size == known->size &&
               (value.size == 0 || memcmp(value.bytes, known->bytes, value.size) == 0);
    }
}

static void return_integer(sqlite3_context *context, int64_t integer, ResultType type)
{
    if (type != RESULT_TEXT) {
        sqlite3_result_int64(context, integer);
        return;
    }
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, integer);
    sqlite3_result_text(context, digits, -1, SQLITE_TRANSIENT);
}

void return_value(sqlite3_context *context, const SqlValue *value, ResultType type)
{
    switch (value->type) {
    case VALUE_INTEGER:
        return_integer(context, value->integer, type);
        break;
    case VALUE_REAL:
        sqlite3_result_double(context, value->real);
        break;
    case VALUE_TEXT:
    case VALUE_JSON:
        sqlite3_result_text64(context, value->text, value->size, SQLITE_TRANSIENT, SQLITE_UTF8);
        /* So that json_object nests it rather than quotes it. */
        if (value->type == VALUE_JSON)
            sqlite3_result_subtype(context, 'J');
        break;
    case VALUE_BLOB:
        sqlite3_result_blob64(context, value->bytes, value->size, SQLITE_TRANSIENT);
        break;
    default:
        sqlite3_result_null(context);
    }
}

static void free_summary(void *bytes)
{
    sqlite3_free(scratch_allocation(bytes));
}

/* A summary may be as large as the state that it came from, so SQLite gets it and not a copy. */
void return_from_scratch(sqlite3_context *context, const SqlValue *value, ResultType type,
                         Scratch *scratch)
{
    if (value->type == VALUE_BLOB && scratch_give_up(scratch, value->bytes))
        sqlite3_result_blob64(context, value->bytes, value->size, free_summary);
    else
        return_value(context, value, type);
}
