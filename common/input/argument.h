/* What an argument may be, and how an SQL value becomes a field of Args. */
#ifndef SQLMETRICS_ARGUMENT_H
#define SQLMETRICS_ARGUMENT_H

#include <float.h>

#include "args.h"

typedef enum { READ_FAILED, READ_MISSING, READ_OK } Reading;

/* The SQL types that a kind takes, for a host that needs an overload for each. */
enum {
    TAKES_BOOLEAN = 1 << 0,
    TAKES_NUMBER = 1 << 1,
    TAKES_ARRAY = 1 << 2,
    TAKES_TEXT = 1 << 3,
    TAKES_JSON = 1 << 4,
    TAKES_CLASS = 1 << 5,
    TAKES_SUMMARY = 1 << 6,
};

typedef enum {
    FIELD_NUMBER,   /* a double; NaN when missing */
    FIELD_WORD,     /* an int */
    FIELD_CLASS,    /* a Class; zero bytes when missing */
    FIELD_DOCUMENT, /* a pointer to what was parsed from text, once for all rows that repeat it */
    FIELD_OTHER,    /* zero bytes when missing */
} FieldType;

typedef struct Argument Argument;

typedef struct {
    /* Never given a NULL. `host` has scratch memory that lasts as long as the field is used. */
    Reading (*read)(const Argument *argument, const SqlValue *value, Host *host, void *field);
    FieldType field;
    unsigned takes;
} Kind;

typedef enum {
    PER_ROW,
    PARAMETER, /* the same on every row of a group */
    PRICE,     /* per row in an aggregate, and a parameter of summary_metric */
} Role;

struct Argument {
    /* Numbers */
    double min, max;
    bool whole;
    bool max_is_limit; /* larger magnitudes make sense, but are past what we support */

    Role role;
    size_t offset, size; /* of its field in Args */
    const Kind *kind;
    const char *name;

    bool optional;   /* it may be left out, if all after it are too */
    double fallback; /* a number's value when left out */
    bool nullable;   /* a missing value has a meaning: it skips no row and makes no result NULL */
    /* An argument that differs only in being optional, so that their aggregates share a state. */
    const Argument *twin;

    const char *const *words; /* the choices, ending in NULL */
    const char *expected;     /* completes "<name> must be ..." */
    const char *hint;         /* for an invalid value */
    const char *limit_hint;   /* the way round the limit */
    const char *change_hint;  /* for a parameter that changes */
    const char *example;      /* SQL over sql/demo/sample.sql, for the reference and the tests */
};

static inline void *field_of(const Argument *argument, Args *args)
{
    return (char *)args + argument->offset;
}

/* False for NaN. */
static inline bool admits_number(const Argument *argument, double x)
{
    if (!(x >= argument->min && x <= argument->max))
        return false;
    return !argument->whole || x == (double)(int64_t)x;
}

/* Reads into args->scratch, or for a document into args->cache where there is one. */
Reading read_argument(const Argument *argument, const SqlValue *value, Args *args);

/* Sets the field of an argument that was left out. */
void omit_argument(const Argument *argument, Args *args);

/* Checks a number that came from elsewhere, such as a summary. */
bool check_number(const Argument *argument, double x, Host *host);

/* Fails with "<name> must be <expected>, got <value>" and the argument's hint. */
Reading reject(const Argument *argument, const SqlValue *value, Host *host);

#endif
