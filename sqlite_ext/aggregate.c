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

static NEVER_INLINE void update_carefully(sqlite3_context *context, int count,
                                          sqlite3_value **given, Aggregate *aggregate, int sign)
{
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

static ALWAYS_INLINE bool all_taken(const Aggregate *aggregate, int count, sqlite3_value **given,
                                    Args *row)
{
    const NumberCheck *checks = aggregate->form->checks;
    row->weight = 1;
    FOR_EACH_ARGUMENT (i, count) {
        int type = sqlite3_value_type(given[i]);
        if (UNLIKELY(type != SQLITE_FLOAT && type != SQLITE_INTEGER) ||
            UNLIKELY(!aggregate_takes_number(aggregate, &checks[i], sqlite3_value_double(given[i]),
                                             row)))
            return false;
    }
    return true;
}

static ALWAYS_INLINE void update(sqlite3_context *context, int count, sqlite3_value **given,
                                 int sign)
{
    Aggregate *aggregate = sqlite3_aggregate_context(context, 0);
    Args row;
    if (!aggregate || !aggregate->ready || !all_taken(aggregate, count, given, &row))
        update_carefully(context, count, given, aggregate, sign);
    else if (!aggregate_update_taken(aggregate, &row, sign))
        abandon(context, aggregate);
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
