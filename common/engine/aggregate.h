/*
 * The rules that hold for every aggregate: values are checked, rows with a missing value are
 * skipped, rows of weight 0 are absent, and parameters stay constant. A host gives an Aggregate
 * zeroed memory and its rows, and asks for results.
 */
#ifndef SQLMETRICS_AGGREGATE_H
#define SQLMETRICS_AGGREGATE_H

#include "engine/documents.h"
#include "engine/form.h"

/* A parameter, as the first row gave it. */
typedef union {
    double number;      /* or a Word; NaN for NULL */
    Document *document; /* for JSON */
} Constant;

typedef struct {
    const Form *form;
    Host *host;
    int64_t rows;      /* held now, skipped ones too */
    bool undefined;    /* a parameter is NULL, so the result is */
    uint8_t route;     /* the form's, once a row has gone the long way and left all in order */
    uint8_t booleans;  /* the host's own note: a bit for each boolean argument */
    uint8_t steady;    /* from the host: a bit for each document that need not be compared again */
    uint16_t answered; /* which function last had a result from a state that grows, plus 1 */
    Constant constants[]; /* one for each parameter, then the state, then any KeptResult */
} Aggregate;

/* Where a state grows its result is dear, so one that is asked for again and again is kept. */
typedef SqlValue *KeptResult;

static inline size_t aggregate_size(const Form *form)
{
    const StateType *type = form->function->state;
    return sizeof(Aggregate) + (size_t)form->constant_count * sizeof(Constant) + type->parts.size +
           type->grows * sizeof(KeptResult);
}

static inline void *aggregate_state(Aggregate *aggregate)
{
    return aggregate->constants + aggregate->form->constant_count;
}

/* The form and the host must outlast the aggregate. */
static inline void aggregate_start(Aggregate *aggregate, const Form *form, Host *host)
{
    aggregate->form = form;
    aggregate->host = host;
}

/* Adds a row, or with a sign of -1 removes the oldest, given again. The shelf may be NULL. */
bool aggregate_update(Aggregate *aggregate, const SqlValue *values, int sign, Shelf *shelf);

/* For both ways in: sets the arguments that were left out, and checks the row as a whole. */
bool aggregate_complete_row(Aggregate *aggregate, Row *row, int sign);

/*
 * The result of `function`, which shares its state and arguments with the aggregate's own.
 * The aggregate is NULL if it never had a row. The value lives in `scratch` or the aggregate.
 */
bool aggregate_result(Aggregate *aggregate, const Function *function, Host *scratch,
                      SqlValue *result);

/* Partial aggregates, as bytes that only this same build reads: the form, and then the rest. */
void aggregate_encode_form(const Form *form, Writer *out);
bool aggregate_decode_form(Reader *in, Host *host, const Function **function, int *count);
bool aggregate_encode(Aggregate *aggregate, Writer *out);
bool aggregate_merge(Aggregate *aggregate, Reader *in, Shelf *shelf);

void aggregate_release(Aggregate *aggregate);

#endif
