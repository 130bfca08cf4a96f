/*
 * The rules that hold for every aggregate: values are checked, rows with a missing value are
 * skipped, rows of weight 0 are absent, and parameters stay constant. A host gives an Aggregate
 * zeroed memory and its rows, and asks for results.
 */
#ifndef SQLMETRICS_AGGREGATE_H
#define SQLMETRICS_AGGREGATE_H

#include "base/arithmetic.h"
#include "catalogue.h"

enum { MAX_CONSTANTS = 2 };

typedef struct {
    const Form *form;
    Host *host;
    int64_t rows;                    /* held now, skipped ones too */
    double constants[MAX_CONSTANTS]; /* the parameters, in order; NaN for NULL */
    struct Document *document;       /* a parameter that is JSON */
    bool undefined;                  /* a parameter is NULL, so the result is */
    bool ready;                      /* for aggregate_takes_number */
    uint8_t booleans;                /* the host's own note: a bit for each boolean argument */
    union {
        double align_double;
        void *align_pointer;
    } state[];
} Aggregate;

static inline size_t aggregate_size(const Function *function)
{
    return sizeof(Aggregate) + function->state->size;
}

/* The form and the host must outlast the aggregate. */
static inline void aggregate_start(Aggregate *aggregate, const Form *form, Host *host)
{
    aggregate->form = form;
    aggregate->host = host;
}

/* Adds a row, or with a sign of -1 removes the oldest, which is given again. */
bool aggregate_update(Aggregate *aggregate, const SqlValue *values, int sign);

/*
 * A short cut for the usual row, all of valid numbers. While aggregate->ready, set row->weight
 * to 1 and offer each argument with its check from the form. If all are taken, call
 * aggregate_update_taken; if one is not, aggregate_update.
 */
static ALWAYS_INLINE bool aggregate_takes_number(const Aggregate *aggregate,
                                                 const NumberCheck *check, double x, Args *row)
{
    *(double *)((char *)row + check->offset) = x;
    uint64_t bits = bits_of(x);
    if (check->rule >= FIRST_CONSTANT)
        return x == aggregate->constants[check->rule - FIRST_CONSTANT];
    if (check->rule == ZERO_OR_ONE)
        return (bits == 0) | (bits == bits_of(1));
    return (bits & check->mask) - check->low <= check->span;
}

static ALWAYS_INLINE bool aggregate_update_taken(Aggregate *aggregate, Args *row, int sign)
{
    const Form *form = aggregate->form;
    for (int i = form->count; UNLIKELY(i < form->total); i++)
        omit_argument(form->arguments[i], row);
    aggregate->rows += sign;
    return !(row->weight > 0) || form->update(aggregate->state, aggregate->host, row, sign);
}

/* Unrolled, each argument has its own branches, which always go the same way. */
#define FOR_EACH_ARGUMENT(i, count)                                                                \
    _Pragma("GCC unroll 6") for (int i = 0; i < MAX_ARGUMENTS; i++) if (i < (count))

/*
 * The result of `function`, which shares its state and arguments with the aggregate's own.
 * The aggregate is NULL if it never had a row. The value lives in `scratch`.
 */
bool aggregate_result(Aggregate *aggregate, const Function *function, Host *scratch,
                      SqlValue *result);

/* Partial aggregates, as bytes that only this same build reads. */
bool aggregate_encode(Aggregate *aggregate, Writer *out);
bool aggregate_decode_form(Reader *in, Host *host, const Function **function, int *count);
bool aggregate_merge(Aggregate *aggregate, Reader *in);

void aggregate_release(Aggregate *aggregate);

#endif
