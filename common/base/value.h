/* An SQL value on its way in or out, in terms that both hosts can give and take. */
#ifndef SQLMETRICS_VALUE_H
#define SQLMETRICS_VALUE_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    VALUE_NULL,
    VALUE_INTEGER, /* booleans too */
    VALUE_REAL,
    VALUE_DECIMAL, /* the digits of an exact numeric; in only */
    VALUE_TEXT,    /* UTF-8, not terminated */
    VALUE_JSON,    /* text that the host should mark as JSON; out only */
    VALUE_BLOB,
    VALUE_ARRAY,   /* of doubles, with NaN for NULL */
    VALUE_LIST,    /* an SQL array of classes; in only */
    VALUE_BOOLEAN, /* only among a list's elements, where it is no class; it has no value */
} ValueType;

/* It borrows what it points to. */
typedef struct SqlValue {
    ValueType type;
    union {
        int64_t integer;
        double real;
        const char *text;
        const uint8_t *bytes;
        const double *items;
        const struct SqlValue *elements;
    };
    size_t size; /* bytes, or the length of an array or a list */
} SqlValue;

static inline SqlValue null_value(void)
{
    return (SqlValue){.type = VALUE_NULL};
}

static inline SqlValue integer_value(int64_t integer)
{
    return (SqlValue){.type = VALUE_INTEGER, .integer = integer};
}

/* Formulas say "undefined" with NaN, and SQL with NULL. Adding 0 turns -0 into 0. */
static inline SqlValue real_value(double real)
{
    return isnan(real) ? null_value() : (SqlValue){.type = VALUE_REAL, .real = real + 0.0};
}

static inline SqlValue bytes_value(ValueType type, const void *bytes, size_t size)
{
    return (SqlValue){.type = type, .bytes = bytes, .size = size};
}

#endif
