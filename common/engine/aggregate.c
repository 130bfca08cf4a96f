/*
 * The long way for a row, and the way to a result.
 *
 * aggregate_update reads each value with its argument's reader, which converts it or words the
 * error. The first row's parameters are kept, and later rows are compared with them. The row then
 * goes to the state's `update`, or to its `skip` if a value is missing. After that the aggregate is
 * opened to the short cut of short_cut.h, which takes the usual rows from then on.
 *
 * For a result, the state makes a view of itself, and the function's formula reads that view and
 * the kept parameters.
 */
#include "engine/aggregate.h"

#include "engine/constants.h"
#include "engine/result_cache.h"
#include "input/read.h"
#include "summaries/kinds.h"

static const StateType *state_type(const Aggregate *aggregate)
{
    return aggregate->form->function->state;
}

/* Every value is checked, also on a row that will be skipped. */
static Reading read_row(Aggregate *aggregate, const SqlValue *values, DocumentShelf *shelf,
                        Host *scratch, Row *row)
{
    Reading outcome = READ_OK;
    for (int i = 0; i < aggregate->form->count && outcome != READ_FAILED; i++) {
        const Argument *argument = aggregate->form->arguments[i];
        void *field = row_field(argument, row);
        if (argument->role != PARAMETER) {
            Reading reading = read_argument(argument, &values[i], scratch, NULL, field);
            outcome = reading == READ_OK ? outcome : reading;
        } else if (read_constant(aggregate, i, &values[i], shelf, scratch)) {
            recall_constant(aggregate, i, field);
        } else {
            outcome = READ_FAILED;
        }
    }
    return outcome;
}

bool aggregate_complete_row(Aggregate *aggregate, Row *row, int sign)
{
    const Form *form = aggregate->form;
    for (int i = form->count; i < form->total; i++)
        omit_argument(form->arguments[i], row_field(form->arguments[i], row));
    if (form->cross_check && !form->cross_check(row, aggregate->host))
        return false;
    UpdateState *check = state_type(aggregate)->check;
    return !check || check(aggregate_state(aggregate), aggregate->host, row, sign);
}

bool aggregate_update(Aggregate *aggregate, const SqlValue *values, int sign, DocumentShelf *shelf)
{
    /*
     * When a frame has emptied, the next row may bring new parameters. PostgreSQL starts a new
     * state at that point, so this makes SQLite behave the same.
     */
    if (aggregate->rows == 0)
        aggregate->undefined = false;

    Scratch scratch;
    Row row;
    row.weight = 1;
    Reading reading =
        read_row(aggregate, values, shelf, scratch_open(&scratch, aggregate->host), &row);
    bool ok = reading != READ_FAILED && aggregate_complete_row(aggregate, &row, sign);
    if (ok) {
        const StateType *type = state_type(aggregate);
        UpdateState *update = reading == READ_OK ? type->update : type->skip;
        if (update && !aggregate->undefined && row.weight != 0)
            ok = update(aggregate_state(aggregate), aggregate->host, &row, sign);
        aggregate->rows += sign;
    }
    aggregate->changed = true;
    aggregate->route = ok && !aggregate->undefined ? aggregate->form->route : LONG_WAY;
    if (scratch.blocks)
        scratch_clear(&scratch);
    return ok;
}

/* Functions that share a state are given the same arguments, but their defaults may differ. */
static void recall_parameters(const Aggregate *aggregate, const Function *function, Args *args)
{
    const Form *form = aggregate->form;
    Form own;
    if (function != form->function && find_form(function, form->count, &own))
        form = &own;
    for (int i = 0; i < form->total; i++) {
        const Argument *argument = form->arguments[i];
        if (argument->role == PARAMETER && i < form->count)
            recall_constant(aggregate, i, args_field(argument, args));
        else if (argument->role == PARAMETER)
            omit_argument(argument, args_field(argument, args));
    }
}

static SqlValue evaluate(const Function *function, void *state, bool again, Host *host,
                         const Args *parameters)
{
    const StateType *type = function->state;
    if (!function->evaluate)
        return summary_of_state(type, state, host, parameters->scratch);
    const void *view = (again && type->view_again ? type->view_again
                                                  : type->view)(state, host, parameters->scratch);
    return view ? function->evaluate(view, parameters) : null_value();
}

static SqlValue fresh_result(Aggregate *aggregate, const Function *function, Host *scratch)
{
    Args parameters = {.scratch = scratch};
    recall_parameters(aggregate, function, &parameters);
    return evaluate(function, aggregate_state(aggregate), aggregate->last_asker != 0,
                    aggregate->host, &parameters);
}

static LastResult *last_result(Aggregate *aggregate)
{
    return (LastResult *)((char *)aggregate_state(aggregate) + state_type(aggregate)->parts.size);
}

static void forget_result(Aggregate *aggregate)
{
    LastResult *last = last_result(aggregate);
    host_free(aggregate->host, *last);
    *last = NULL;
}

/* Most results are wanted only once, so one is copied only when it is asked for a second time. */
static SqlValue fresh_or_last_result(Aggregate *aggregate, const Function *function, Host *scratch)
{
    uint16_t asker = (uint16_t)(function - catalogue + 1);
    bool repeated = !aggregate->changed && aggregate->last_asker == asker;
    LastResult *last = last_result(aggregate);
    if (repeated && *last)
        return **last;
    forget_result(aggregate);
    SqlValue result = fresh_result(aggregate, function, scratch);
    if (repeated && !failed(scratch))
        *last = copy_value(&result, aggregate->host);
    aggregate->changed = false;
    aggregate->last_asker = asker;
    return result;
}

bool aggregate_result(Aggregate *aggregate, const Function *function, Host *scratch,
                      SqlValue *result)
{
    *result = null_value();
    if (aggregate && aggregate->rows > 0) {
        if (aggregate->undefined)
            return true;
        *result = function->state->grows ? fresh_or_last_result(aggregate, function, scratch)
                                         : fresh_result(aggregate, function, scratch);
    } else if (function->traits & COUNTS) {
        void *empty = host_zalloc(scratch, 1, function->state->parts.size);
        if (empty)
            *result = evaluate(function, empty, false, scratch, &(Args){.scratch = scratch});
    }
    return !failed(scratch);
}

void aggregate_encode_form(const Form *form, Writer *out)
{
    put_varint(out, (uint64_t)(form->function - catalogue));
    put_byte(out, (unsigned)form->count);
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

bool aggregate_encode(Aggregate *aggregate, Writer *out)
{
    put_varint(out, (uint64_t)aggregate->rows);
    encode_constants(aggregate, out);
    return part_encode(&state_type(aggregate)->parts, aggregate_state(aggregate), aggregate->host,
                       out);
}

bool aggregate_merge(Aggregate *aggregate, Reader *in, DocumentShelf *shelf)
{
    int64_t rows = (int64_t)get_varint(in);
    if (!merge_constants(aggregate, in, shelf))
        return false;
    aggregate->rows += rows;
    aggregate->changed = true;
    aggregate->route = LONG_WAY;
    return part_merge(&state_type(aggregate)->parts, aggregate_state(aggregate), aggregate->host,
                      in, 1) &&
           intact(in, aggregate->host, bytes_left(in) == 0);
}

void aggregate_release(Aggregate *aggregate)
{
    part_release(&state_type(aggregate)->parts, aggregate_state(aggregate), aggregate->host);
    release_constants(aggregate);
    if (aggregate->last_asker)
        forget_result(aggregate);
}
