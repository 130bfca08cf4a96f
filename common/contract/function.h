/* A row of the catalogue, as data. */
#ifndef SQLMETRICS_FUNCTION_H
#define SQLMETRICS_FUNCTION_H

#include "contract/state.h"

enum { MAX_ARGUMENTS = 7, MAX_COLUMNS = 32 };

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

/* Traits: facts about a metric that shared code needs, stated in its row. */
enum {
    HAS_HARD_FORM = 1 << 0,     /* f(label, predicted, ...) for f(label, score, threshold, ...) */
    COUNTS = 1 << 1,            /* its formula also gives the result over no rows */
    IN_BINARY_SUMMARY = 1 << 2, /* a MEAN whose term reads only label, score and parameters */

    /* Of neighbouring scores that only this label has, the metric sees just the total weight. */
    POOLS_NEGATIVES = 1 << 3,
    POOLS_POSITIVES = 1 << 4,
    POOLS_BOTH = POOLS_NEGATIVES | POOLS_POSITIVES,

    /* How two sets of rows are compared by it: see segments/comparison.c. */
    TESTED_AS_SHARE = 1 << 5, /* a row alone gives 1, 0 or NULL */
    TESTED_AS_MEAN = 1 << 6,  /* the mean of what each row gives alone */
    TESTED_AS_BIAS = 1 << 7,  /* such a mean that is best at 0 */
    TESTED_AS_AUC = 1 << 8,
    TESTED = TESTED_AS_SHARE | TESTED_AS_MEAN | TESTED_AS_BIAS | TESTED_AS_AUC,
    VIA_JACCARD = 1 << 9, /* not the share J itself, but 2 J / (1 + J) */

    /* Every tested metric has one of these. */
    WORSE_LOWER = 1 << 10,
    WORSE_HIGHER = 1 << 11,
    WORSE_EITHER_WAY = WORSE_LOWER | WORSE_HIGHER,

    /* What limits its bootstrap: see summaries/enough_rows.c. */
    PICKS_THRESHOLD = 1 << 20,  /* from the few rows that lie near it */
    BIASED_BY_CHANCE = 1 << 21, /* on few rows, and a replicate adds that bias again */
    NO_BOOTSTRAP = 1 << 22, /* at any size: replicates inflate ece, and cannot raise max_error */
};

typedef struct {
    const char *name;
    ResultType type;
    const struct Function *metric; /* that a report fills it with, if any */
} Column;

typedef struct {
    const Column *columns;
    int column_count;
    /* The arguments and args->scratch last until the last row. NULL on failure. */
    void *(*open)(const Args *args);
    /* Fills a value for each column. False at the end, or on failure. */
    bool (*next)(void *cursor, SqlValue *row);

    /* For the hosts' planners. Either may be left out. */
    int rows;   /* in a typical call; 1 is a promise that there are never more */
    int passes; /* over its summary, roughly */
} Table;

static inline int table_rows(const Table *table)
{
    return table->rows ? table->rows : 100;
}

/* In units of one SQL operator, for a summary of a typical size. */
static inline int table_cost(const Table *table)
{
    return 1000 * (table->passes ? table->passes : 1);
}

typedef struct Function {
    const char *name;
    const Argument *arguments[MAX_ARGUMENTS + 1]; /* ending in NULL */
    ResultType result;
    unsigned traits;
    const StateType *state; /* for an aggregate */
    const Table *table;     /* for a table function */
    /* A scalar has no view. An aggregate without this returns its state as a summary. */
    SqlValue (*evaluate)(const void *view, const Args *args);
} Function;

/* The argument that fills this field, if any. */
static inline const Argument *find_argument(const Function *function, int field)
{
    const Argument *const *argument = function->arguments;
    while (*argument && (*argument)->field != field)
        argument++;
    return *argument;
}

#endif
