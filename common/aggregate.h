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
    bool ready;                      /* for the short cut below */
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
 * A short cut for the usual row, whose values are all present and valid. While aggregate->ready,
 * set row->weight to 1 and offer each argument to the function for its check's field. If all are
 * taken, call aggregate_update_taken; if one is not, aggregate_update.
 */
static ALWAYS_INLINE bool aggregate_takes_number(const Aggregate *aggregate,
                                                 const QuickCheck *check, int position, double x,
                                                 Args *row)
{
    /* A store to a place that is known in advance does not hold up the loads after it. */
    size_t usual = offsetof(Args, label) + position * sizeof x;
    if (UNLIKELY(check->offset != usual))
        *(double *)((char *)row + check->offset) = x;
    else
        *(double *)((char *)row + usual) = x;

    uint64_t bits = bits_of(x);
    if (check->rule >= FIRST_CONSTANT)
        return x == aggregate->constants[check->rule - FIRST_CONSTANT];
    if (check->rule == ZERO_OR_ONE)
        return (bits == 0) | (bits == bits_of(1));
    return (bits & check->mask) - check->low <= check->span;
}

static ALWAYS_INLINE bool aggregate_takes_integer_class(const Aggregate *aggregate, int position,
                                                        int64_t integer, Args *row)
{
    const QuickCheck *check = &aggregate->form->checks[position];
    if (check->field != FIELD_CLASS)
        return false;
    *(Class *)((char *)row + check->offset) = integer_class(integer);
    return true;
}

/* For a class or a word. */
static ALWAYS_INLINE bool aggregate_takes_text(const Aggregate *aggregate, int position,
                                               const char *text, size_t size, Args *row)
{
    const QuickCheck *check = &aggregate->form->checks[position];
    void *field = (char *)row + check->offset;
    if (check->field == FIELD_CLASS)
        return is_valid_class((Span){text, text + size}, field);
    int choice = *(int *)field = (int)aggregate->constants[check->rule - FIRST_CONSTANT];
    const char *word = aggregate->form->arguments[position]->words[choice];
    for (size_t i = 0; i < size; i++)
        if (word[i] == '\0' || word[i] != text[i])
            return false;
    return word[size] == '\0';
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
