/* The rows of catalogue.def as data, and the forms in which each function can be called. */
#ifndef SQLMETRICS_CATALOGUE_H
#define SQLMETRICS_CATALOGUE_H

#include "input/argument.h"
#include "states/state.h"

typedef enum {
    RESULT_NUMBER,
    RESULT_INTEGER,
    RESULT_TEXT,
    RESULT_JSON,
    RESULT_SUMMARY,
    RESULT_CLASS,  /* an integer where the vector was an SQL array, else an integer or text */
    RESULT_VECTOR, /* an SQL array where the vector was one, else JSON */
    RESULT_ROWS,
} ResultType;

enum {
    HAS_HARD_FORM = 1 << 0, /* f(label, predicted, ...) for f(label, score, threshold, ...) */
    COUNTS = 1 << 1,        /* its formula also gives the result over no rows */
};

enum { MAX_COLUMNS = 32 };

typedef struct {
    const char *name;
    ResultType type;
} Column;

typedef struct {
    const Column *columns;
    int column_count;
    /* The arguments and args->scratch last until the last row. NULL on failure. */
    void *(*open)(const Args *args);
    /* Fills a value for each column. False at the end, or on failure. */
    bool (*next)(void *cursor, SqlValue *row);
} Table;

typedef struct {
    const char *name;
    uint8_t arguments[MAX_ARGUMENTS + 1]; /* see argument_of */
    ResultType result;
    unsigned traits;
    const StateType *state; /* for an aggregate */
    const Table *table;     /* for a table function */
    /* A scalar has no view. An aggregate without this returns its state as a summary. */
    SqlValue (*evaluate)(const void *view, const Args *args);
} Function;

enum {
#define ROW(name, ...) FUNCTION_##name,
#include "catalogue.def"
    FUNCTION_COUNT
};

extern const Function catalogue[FUNCTION_COUNT];

/* NULL past the last. */
const Argument *argument_of(const Function *function, int position);
bool takes_weight(const Function *function);

/*
 * A quick test of one argument, laid out so that no load has to wait for another. It passes
 * nothing that the Argument would refuse, and all that is usual.
 */
typedef struct {
    uint64_t mask, low, span; /* a range: (bits & mask) - low <= span */
    uint16_t offset;
    uint8_t field;                                       /* a FieldType */
    enum { IN_RANGE, ZERO_OR_ONE, FIRST_CONSTANT } rule; /* and on, for later constants */
} QuickCheck;

/* A function with a given number of arguments. */
typedef struct {
    const Function *function;
    int count;    /* given in SQL */
    int total;    /* with those left out, which come last; a weight left out is not listed */
    bool numeric; /* every argument given is a number or a label */
    bool simple;  /* or else a class or a word */
    const Argument *arguments[MAX_ARGUMENTS + 1];
    UpdateState *update; /* the state's, for the same reason as the checks */
    QuickCheck checks[MAX_ARGUMENTS];
} Form;

/* False if the function has no form with that many arguments. */
bool find_form(const Function *function, int count, Form *form);

#endif
