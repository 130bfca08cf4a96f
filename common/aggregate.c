#include "aggregate.h"

#include "input/show.h"

/* A JSON parameter: the text, to compare with later rows, and what it was parsed to. */
typedef struct Document {
    Scratch memory;
    const void *parsed;
    size_t size;
    char text[];
} Document;

static const StateType *state_type(const Aggregate *aggregate)
{
    return aggregate->form->function->state;
}

static SqlValue text_of(const Document *document)
{
    return document ? bytes_value(VALUE_TEXT, document->text, document->size) : null_value();
}

static void release_document(Aggregate *aggregate)
{
    if (aggregate->document)
        scratch_clear(&aggregate->document->memory);
    host_free(aggregate->host, aggregate->document);
    aggregate->document = NULL;
}

static bool fail_changed(Host *host, const Argument *argument, SqlValue before, SqlValue now)
{
    fail(host, "%s must be the same on every row of a group, got %s and %s", argument->name,
         show(&before).text, show(&now).text);
    return hint(host, "%s",
                argument->change_hint ? argument->change_hint
                                      : "check the order of the arguments, or GROUP BY it too");
}

static bool keep_document(Aggregate *aggregate, const Argument *argument, const SqlValue *value)
{
    Host *host = aggregate->host;
    if (value->type != VALUE_NULL && value->type != VALUE_TEXT)
        return reject(argument, value, host) != READ_FAILED;
    if (aggregate->rows > 0) {
        SqlValue kept = text_of(aggregate->document);
        bool same = kept.type == value->type &&
                    (kept.type == VALUE_NULL ||
                     (kept.size == value->size && memcmp(kept.text, value->text, kept.size) == 0));
        return same || fail_changed(host, argument, kept, *value);
    }

    release_document(aggregate);
    if (value->type == VALUE_NULL) {
        aggregate->undefined = true;
        return true;
    }
    Document *document = host_alloc(host, 1, sizeof *document + value->size);
    if (!document)
        return false;
    document->size = value->size;
    memcpy(document->text, value->text, value->size);
    aggregate->document = document;

    SqlValue kept = text_of(document);
    Host *memory = scratch_open(&document->memory, host);
    Reading reading = argument->kind->read(argument, &kept, memory, &document->parsed);
    aggregate->undefined |= reading == READ_MISSING;
    return reading != READ_FAILED;
}

static SqlValue constant_value(const Argument *argument, double constant)
{
    if (argument->kind->field != FIELD_WORD || isnan(constant))
        return real_value(constant);
    const char *word = argument->words[(int)constant];
    return bytes_value(VALUE_TEXT, word, strlen(word));
}

static bool keep_constant(Aggregate *aggregate, const Argument *argument, double *kept, double x)
{
    if (aggregate->rows == 0) {
        *kept = x;
        aggregate->undefined |= isnan(x) && !argument->nullable;
        return true;
    }
    return x == *kept || (isnan(x) && isnan(*kept)) ||
           fail_changed(aggregate->host, argument, constant_value(argument, *kept),
                        constant_value(argument, x));
}

static bool read_constant(Aggregate *aggregate, const Argument *argument, const SqlValue *value,
                          double *kept, Args *row)
{
    Reading reading = read_argument(argument, value, row);
    if (reading == READ_FAILED)
        return false;
    const void *field = field_of(argument, row);
    double x = argument->kind->field == FIELD_WORD ? *(const int *)field : *(const double *)field;
    return keep_constant(aggregate, argument, kept, reading == READ_MISSING ? NAN : x);
}

static void omit_the_rest(const Form *form, Args *args)
{
    for (int i = form->count; i < form->total; i++)
        omit_argument(form->arguments[i], args);
}

/* Every value is checked, also on a row that will be skipped. */
static Reading read_row(Aggregate *aggregate, const SqlValue *values, Args *row)
{
    const Form *form = aggregate->form;
    bool missing = false;
    for (int i = 0; i < form->count; i++) {
        const Argument *argument = form->arguments[i];
        bool ok;
        if (argument->role != PARAMETER) {
            Reading reading = read_argument(argument, &values[i], row);
            missing |= reading == READ_MISSING;
            ok = reading != READ_FAILED;
        } else if (argument->kind->field == FIELD_DOCUMENT) {
            ok = keep_document(aggregate, argument, &values[i]);
        } else {
            ok = read_constant(aggregate, argument, &values[i],
                               &aggregate->constants[form->checks[i].rule - FIRST_CONSTANT], row);
        }
        if (!ok)
            return READ_FAILED;
    }
    omit_the_rest(form, row);
    return missing ? READ_MISSING : READ_OK;
}

bool aggregate_update(Aggregate *aggregate, const SqlValue *values, int sign)
{
    Scratch scratch;
    Args row;
    row.scratch = scratch_open(&scratch, aggregate->host);
    row.cache = NULL;
    row.weight = 1;
    /* A frame that has emptied starts afresh, as it does where the host discards the state. */
    if (aggregate->rows == 0)
        aggregate->undefined = false;

    Reading reading = read_row(aggregate, values, &row);
    const StateType *type = state_type(aggregate);
    bool ok = reading != READ_FAILED &&
              (!type->check || type->check(aggregate->state, aggregate->host, &row, sign));
    if (ok) {
        UpdateState *update = reading == READ_OK ? type->update : type->skip;
        if (update && !aggregate->undefined && row.weight != 0)
            ok = update(aggregate->state, aggregate->host, &row, sign);
        aggregate->rows += sign;
    }
    aggregate->ready = ok && aggregate->form->simple && !aggregate->undefined;
    if (scratch.blocks)
        scratch_clear(&scratch);
    return ok;
}

static void recall_parameters(const Aggregate *aggregate, const Function *function, Args *args)
{
    Form form;
    find_form(function, aggregate->form->count, &form);
    const double *constant = aggregate->constants;
    for (int i = 0; i < form.count; i++) {
        const Argument *argument = form.arguments[i];
        if (argument->role != PARAMETER)
            continue;
        void *field = field_of(argument, args);
        if (argument->kind->field == FIELD_DOCUMENT)
            memcpy(field, &aggregate->document->parsed, sizeof(void *));
        else if (argument->kind->field == FIELD_WORD)
            *(int *)field = (int)*constant++;
        else
            *(double *)field = *constant++;
    }
    omit_the_rest(&form, args);
}

static SqlValue evaluate(const Function *function, void *state, Host *host, const Args *parameters)
{
    if (!function->evaluate)
        return summary_of_state(function->state, state, host, parameters->scratch);
    const void *view = function->state->view(state, host, parameters);
    return view ? function->evaluate(view, parameters) : null_value();
}

bool aggregate_result(Aggregate *aggregate, const Function *function, Host *scratch,
                      SqlValue *result)
{
    Args parameters = {.scratch = scratch};
    *result = null_value();
    if (aggregate && aggregate->rows > 0) {
        if (aggregate->undefined)
            return true;
        recall_parameters(aggregate, function, &parameters);
        *result = evaluate(function, aggregate->state, aggregate->host, &parameters);
    } else if (function->traits & COUNTS) {
        void *empty = host_zalloc(scratch, 1, function->state->size);
        if (empty)
            *result = evaluate(function, empty, scratch, &parameters);
    }
    return !failed(scratch);
}

bool aggregate_encode(Aggregate *aggregate, Writer *out)
{
    put_varint(out, (uint64_t)(aggregate->form->function - catalogue));
    put_byte(out, (unsigned)aggregate->form->count);
    put_varint(out, (uint64_t)aggregate->rows);
    const double *constant = aggregate->constants;
    for (int i = 0; i < aggregate->form->count; i++) {
        const Argument *argument = aggregate->form->arguments[i];
        if (argument->role == PARAMETER && argument->kind->field == FIELD_DOCUMENT) {
            SqlValue text = text_of(aggregate->document);
            put_byte(out, text.type == VALUE_TEXT);
            put_varint(out, text.size);
            put_bytes(out, text.text, text.size);
        } else if (argument->role == PARAMETER) {
            put_double(out, *constant++);
        }
    }
    return state_type(aggregate)->encode(aggregate->state, aggregate->host, out) &&
           !failed(out->host);
}

bool aggregate_decode_form(Reader *in, Host *host, const Function **function, int *count)
{
    uint64_t index = get_varint(in);
    *count = (int)get_byte(in);
    if (!intact(in, host, index < FUNCTION_COUNT && catalogue[index].state))
        return false;
    *function = &catalogue[index];
    Form form;
    return intact(in, host, find_form(*function, *count, &form));
}

static bool merge_document(Aggregate *aggregate, const Argument *argument, Reader *in)
{
    bool present = get_byte(in);
    size_t size = get_count(in, 1);
    SqlValue text = bytes_value(present ? VALUE_TEXT : VALUE_NULL, get_bytes(in, size), size);
    return intact(in, aggregate->host, true) && keep_document(aggregate, argument, &text);
}

bool aggregate_merge(Aggregate *aggregate, Reader *in)
{
    int64_t rows = (int64_t)get_varint(in);
    double *constant = aggregate->constants;
    for (int i = 0; i < aggregate->form->count; i++) {
        const Argument *argument = aggregate->form->arguments[i];
        if (argument->role != PARAMETER)
            continue;
        if (argument->kind->field == FIELD_DOCUMENT
                ? !merge_document(aggregate, argument, in)
                : !keep_constant(aggregate, argument, constant++, get_double(in)))
            return false;
    }
    aggregate->rows += rows;
    return state_type(aggregate)->merge(aggregate->state, aggregate->host, in, 1) &&
           intact(in, aggregate->host, bytes_left(in) == 0);
}

void aggregate_release(Aggregate *aggregate)
{
    state_type(aggregate)->release(aggregate->state, aggregate->host);
    release_document(aggregate);
}
