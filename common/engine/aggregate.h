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
    int64_t rows;         /* held now, skipped ones too */
    bool undefined;       /* a parameter is NULL, so the result is NULL too */
    bool changed;         /* rows have come or gone since the last result */
    uint8_t route;        /* a Route: LONG_WAY until a first row has set the parameters */
    uint8_t booleans;     /* for the host's own use: a bit for each boolean argument */
    uint16_t last_asker;  /* 1 + the number of the function that last had a result; 0 if none has */
    Constant constants[]; /* one for each parameter, then the state, then any LastResult */
} Aggregate;

/*
 * A copy of an aggregate's last result, or NULL. A window may ask for the result on every row,
 * although its frame has not moved, and a state that grows is slow to give one. So such a state is
 * followed by this pointer. The aggregate owns the copy, and frees it when it computes a new
 * result.
 */
typedef SqlValue *LastResult;

static inline size_t aggregate_size(const Form *form)
{
    const StateType *type = form->function->state;
    return sizeof(Aggregate) + (size_t)form->constant_count * sizeof(Constant) + type->parts.size +
           type->grows * sizeof(LastResult);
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

/*
 * Adds a row. With a sign of -1 it removes the oldest row, whose values the host gives again. The
 * shelf may be NULL; otherwise its memory must outlast the aggregate.
 */
bool aggregate_update(Aggregate *aggregate, const SqlValue *values, int sign, DocumentShelf *shelf);

/*
 * Sets the arguments that the call left out, and checks the row's values against each other. Both
 * aggregate_update and the short cut use it.
 */
bool aggregate_complete_row(Aggregate *aggregate, Row *row, int sign);

/*
 * The result of `function`, which shares its state and arguments with the aggregate's own.
 * The aggregate is NULL if it never had a row. The value lives in `scratch` or the aggregate.
 */
bool aggregate_result(Aggregate *aggregate, const Function *function, Host *scratch,
                      SqlValue *result);

/*
 * A parallel plan sends partial aggregates between processes as bytes: first the form, and then the
 * parameters and the state. Only the same build of the library can read them.
 */
void aggregate_encode_form(const Form *form, Writer *out);
bool aggregate_decode_form(Reader *in, Host *host, const Function **function, int *count);
bool aggregate_encode(Aggregate *aggregate, Writer *out);
bool aggregate_merge(Aggregate *aggregate, Reader *in, DocumentShelf *shelf);

void aggregate_release(Aggregate *aggregate);

#endif
