/* Aggregates and window functions. */
#include "adapter.h"

#include "aggregate.h"

static NEVER_INLINE void abandon(sqlite3_context *context, Aggregate *aggregate)
{
    /* xFinal will still be called, and is not told of the error. Leave it nothing to do. */
    aggregate_release(aggregate);
    report_fault(context, aggregate->host, aggregate->form->function);
    *aggregate = (Aggregate){0};
}

static ALWAYS_INLINE bool name_taken(const Aggregate *aggregate, int position, sqlite3_value *given,
                                     Args *row)
{
    int type = sqlite3_value_type(given);
    if (type == SQLITE_INTEGER)
        return aggregate_takes_integer_class(aggregate, position, sqlite3_value_int64(given), row);
    const char *text = type == SQLITE_TEXT ? (const char *)sqlite3_value_text(given) : NULL;
    return text &&
           aggregate_takes_text(aggregate, position, text, (size_t)sqlite3_value_bytes(given), row);
}

/* False if the row needs the long way. With `numeric` a constant, each use keeps only its part. */
static ALWAYS_INLINE bool update_quickly(sqlite3_context *context, int count, sqlite3_value **given,
                                         Aggregate *aggregate, int sign, bool numeric)
{
    if (!aggregate || !aggregate->ready || aggregate->form->numeric != numeric)
        return false;
    const QuickCheck *checks = aggregate->form->checks;
    Args row;
    row.weight = 1;
    FOR_EACH_ARGUMENT (i, count) {
        if (!numeric && checks[i].field != FIELD_NUMBER) {
            if (!name_taken(aggregate, i, given[i], &row))
                return false;
            continue;
        }
        int type = sqlite3_value_type(given[i]);
        if (UNLIKELY(type != SQLITE_FLOAT && type != SQLITE_INTEGER) ||
            UNLIKELY(!aggregate_takes_number(aggregate, &checks[i], i,
                                             sqlite3_value_double(given[i]), &row)))
            return false;
    }
    if (!aggregate_update_taken(aggregate, &row, sign))
        abandon(context, aggregate);
    return true;
}

static NEVER_INLINE void update_any_row(sqlite3_context *context, int count, sqlite3_value **given,
                                        Aggregate *aggregate, int sign)
{
    if (update_quickly(context, count, given, aggregate, sign, false))
        return;
    if (!aggregate || !aggregate->form) {
        Binding *binding = sqlite3_user_data(context);
        aggregate = sqlite3_aggregate_context(context, (int)aggregate_size(binding->form.function));
        if (!aggregate) {
            sqlite3_result_error_nomem(context);
            return;
        }
        aggregate_start(aggregate, &binding->form, &binding->connection->host);
    }
    SqlValue values[MAX_ARGUMENTS];
    if (!read_values(aggregate->host, count, given, values) ||
        !aggregate_update(aggregate, values, sign))
        abandon(context, aggregate);
}

static ALWAYS_INLINE void update(sqlite3_context *context, int count, sqlite3_value **given,
                                 int sign)
{
    Aggregate *aggregate = sqlite3_aggregate_context(context, 0);
    if (!update_quickly(context, count, given, aggregate, sign, true))
        update_any_row(context, count, given, aggregate, sign);
}

static void add_row(sqlite3_context *context, int count, sqlite3_value **given)
{
    update(context, count, given, 1);
}

static void remove_row(sqlite3_context *context, int count, sqlite3_value **given)
{
    update(context, count, given, -1);
}

static void give_result(sqlite3_context *context)
{
    Binding *binding = sqlite3_user_data(context);
    const Function *function = binding->form.function;
    Aggregate *aggregate = sqlite3_aggregate_context(context, 0);
    Scratch scratch;
    Host *host = scratch_open(&scratch, &binding->connection->host);
    SqlValue result;
    bool ok = aggregate_result(aggregate, function, host, &result);
    if (ok)
        return_value(context, &result, function->result);
    scratch_clear(&scratch);
    if (!ok && aggregate && aggregate->form)
        abandon(context, aggregate);
    else if (!ok)
        report_fault(context, host, function);
}

static void finish(sqlite3_context *context)
{
    give_result(context);
    Aggregate *aggregate = sqlite3_aggregate_context(context, 0);
    if (aggregate && aggregate->form)
        aggregate_release(aggregate);
}

int register_aggregate(Binding *binding, int flags, DestroyBinding *destroy)
{
    return sqlite3_create_window_function(binding->connection->db, binding->form.function->name,
                                          binding->form.count, flags, binding, add_row, finish,
                                          give_result, remove_row, destroy);
}
