/* What an argument may be, and where its value is put once it has been read and checked. */
#ifndef SQLMETRICS_ARGUMENT_H
#define SQLMETRICS_ARGUMENT_H

#include <float.h>

#include "base/host.h"
#include "base/value.h"

/* What a state reads, and what a formula reads. catalogue/catalogue.h generates their fields. */
typedef struct Row Row;
typedef struct Args Args;

typedef enum { READ_FAILED, READ_MISSING, READ_OK } Reading;

/* The SQL types that an argument takes, for a host that needs an overload for each. */
enum {
    TAKES_BOOLEAN = 1 << 0,
    TAKES_NUMBER = 1 << 1,
    TAKES_ARRAY = 1 << 2,
    TAKES_TEXT = 1 << 3,
    TAKES_JSON = 1 << 4,
    TAKES_TAG = 1 << 5,
    TAKES_SUMMARY = 1 << 6,
    TAKES_TAG_LIST = 1 << 7, /* with TAKES_TAG: the same overload also takes arrays and JSON */
};

typedef enum {
    HOLDS_NUMBER,   /* a double; NaN when missing */
    HOLDS_WORD,     /* a Word */
    HOLDS_TAG,      /* a Tag; zero bytes when missing */
    HOLDS_DOCUMENT, /* a pointer to what was parsed from text, once for all rows that repeat it */
    HOLDS_OTHER,    /* zero bytes when missing */
} Holding;

/*
 * Checks one argument of an aggregate against the others, and records a fault if they do not fit.
 * It sees every row, also one that will be skipped, so any number may be NaN.
 */
typedef bool CrossCheck(const Row *row, Host *host);

/* Single precision, and some libraries, round a probability to just outside 0 to 1. */
#define PROBABILITY_SLACK 1e-4

#define HINT_AT_A_SCORE                                                                            \
    "a fraction is probably a score: for two classes and a threshold, write "                      \
    "f(as_label(y), as_number(score) >= 0.5); "

typedef struct Argument Argument;

typedef struct {
    /* Never given a NULL. `host` has scratch memory that lasts as long as the field is used. */
    Reading (*read)(const Argument *argument, const SqlValue *value, Host *host, void *field);
    Holding holds;
    unsigned takes;
} ArgumentType;

typedef enum {
    PER_ROW,
    PARAMETER, /* the same on every row of a group */
    PRICE,     /* per row in an aggregate, and a parameter of summary_metric */
} Role;

struct Argument {
    const char *id, *name; /* in the catalogue, and in SQL */
    const ArgumentType *type;
    Role role;

    int field;                    /* FIELD_score and so on */
    size_t size, in_row, in_args; /* of that field: its offsets are 0 where it is absent */

    /* Numbers */
    double min, max;
    double slack; /* a number so near the range is read as its end */
    bool whole;
    bool max_is_limit; /* larger magnitudes make sense, but are past what we support */

    const int *words; /* the choices of a word, ending in 0 */
    bool may_be_json; /* a tag that a host's JSON types may give, as their text */
    unsigned kinds;   /* of summary that it takes, as SUMMARY_BIT makes them; 0 for any */

    CrossCheck *cross_check; /* at most one argument of a function has one */

    bool optional;   /* it may be left out, if all after it are too */
    double fallback; /* a number's or a word's value when left out */
    bool nullable;   /* a missing value has a meaning: it skips no row and makes no result NULL */
    const Argument *as_decision; /* what stands for it in the form for hard decisions */
    /* An argument that differs only in being optional, so that their aggregates share a state. */
    const Argument *twin;

    const char *about;         /* what it means, for the reference */
    const char *expected;      /* completes "<name> must be ..." */
    const char *hint;          /* for an invalid value */
    const char *fraction_hint; /* in its place, for a number that is not whole */
    const char *negative_hint; /* or else for one below 0 */
    const char *infinity_hint; /* or else for an infinite one */
    const char *limit_hint;    /* the way round the limit */
    const char *change_hint;   /* for a parameter that changes */
    const char *example;       /* SQL over sql/demo/sample.sql, for the reference and the tests */
    const char *usual_example; /* for a hint, where that one would not suit a user's rows */
};

static inline const char *example_for_a_hint(const Argument *argument)
{
    return argument->usual_example ? argument->usual_example : argument->example;
}

static inline void *row_field(const Argument *argument, const Row *row)
{
    return (char *)row + argument->in_row;
}

static inline void *args_field(const Argument *argument, const Args *args)
{
    return (char *)args + argument->in_args;
}

/* False for NaN. */
static inline bool admits_number(const Argument *argument, double x)
{
    if (!(x >= argument->min && x <= argument->max))
        return false;
    return !argument->whole || x == (double)(int64_t)x;
}

#endif
