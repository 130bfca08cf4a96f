/*
 * Aggregates and window functions. An Aggregate lives in SQLite's aggregate context, which starts
 * as zeros. Each row is offered to the short cut, and otherwise goes to aggregate_update. xFinal is
 * the only destructor that SQLite offers, so it also frees the state.
 */
#include "adapter.h"

#include "engine/short_cut.h"

static NEVER_INLINE void abandon(sqlite3_context *context, Aggregate *aggregate)
{
    /* xFinal will still be called, and is not told of the error. Leave it nothing to do. */
    aggregate_release(aggregate);
    report_fault(context, aggregate->host, aggregate->form->function);
    *aggregate = (Aggregate){0};
}

static inline bool get_number(const void *given, int position, double *number)
{
    sqlite3_value *value = ((sqlite3_value *const *)given)[position];
    int type = sqlite3_value_type(value);
    if (UNLIKELY(type != SQLITE_FLOAT && type != SQLITE_INTEGER))
        return false;
    *number = sqlite3_value_double(value);
    return true;
}

static inline SqlValue get_tag(const void *given, int position)
{
    sqlite3_value *value = ((sqlite3_value *const *)given)[position];
    int type = sqlite3_value_type(value);
    if (type == SQLITE_INTEGER)
        return integer_value(sqlite3_value_int64(value));
    const void *text = type == SQLITE_TEXT ? sqlite3_value_text(value) : NULL;
    return text ? bytes_value(VALUE_TEXT, text, (size_t)sqlite3_value_bytes(value)) : null_value();
}

/* False if the row is unusual, in which case nothing has changed. */
static ALWAYS_INLINE bool update_quickly(sqlite3_context *context, sqlite3_value **given,
                                         Aggregate *aggregate, Route route, int sign)
{
    RowOutcome outcome = aggregate
                             ? take_short_cut(aggregate, route, given, get_number, get_tag, sign)
                             : ROW_UNUSUAL;
    if (UNLIKELY(outcome == ROW_FAILED))
        abandon(context, aggregate);
    return outcome != ROW_UNUSUAL;
}

static void destroy_shelf(void *shelf)
{
    shelf_clear(shelf);
    sqlite3_free(shelf);
}

/* NULL if there is no memory for it, and then each group parses its own documents. */
static DocumentShelf *statement_shelf(sqlite3_context *context, Host *host)
{
    DocumentShelf *shelf = sqlite3_get_auxdata(context, SHELF_INDEX);
    if (shelf || !(shelf = sqlite3_malloc(sizeof *shelf)))
        return shelf;
    *shelf = (DocumentShelf){.host = host};
    sqlite3_set_auxdata(context, SHELF_INDEX, shelf, destroy_shelf);
    return sqlite3_get_auxdata(context, SHELF_INDEX);
}

static NEVER_INLINE void update_any_row(sqlite3_context *context, int count, sqlite3_value **given,
                                        Aggregate *aggregate, int sign)
{
    if (!aggregate || !aggregate->form) {
        Binding *binding = sqlite3_user_data(context);
        aggregate = sqlite3_aggregate_context(context, (int)aggregate_size(&binding->form));
        if (!aggregate) {
            sqlite3_result_error_nomem(context);
            return;
        }
        aggregate_start(aggregate, &binding->form, &binding->connection->host);
    }
    DocumentShelf *shelf =
        aggregate->form->has_document ? statement_shelf(context, aggregate->host) : NULL;
    SqlValue values[MAX_ARGUMENTS];
    if (!read_values(aggregate->host, count, given, values) ||
        !aggregate_update(aggregate, values, sign, shelf))
        abandon(context, aggregate);
}

static ALWAYS_INLINE void update(sqlite3_context *context, int count, sqlite3_value **given,
                                 Route route, int sign)
{
    Aggregate *aggregate = sqlite3_aggregate_context(context, 0);
    if (!update_quickly(context, given, aggregate, route, sign))
        update_any_row(context, count, given, aggregate, sign);
}

static void add_numbers(sqlite3_context *context, int count, sqlite3_value **given)
{
    update(context, count, given, NUMBERS_ONLY, 1);
}

static void remove_numbers(sqlite3_context *context, int count, sqlite3_value **given)
{
    update(context, count, given, NUMBERS_ONLY, -1);
}

static void add_row(sqlite3_context *context, int count, sqlite3_value **given)
{
    update(context, count, given, NUMBERS_AND_TAGS, 1);
}

static void remove_row(sqlite3_context *context, int count, sqlite3_value **given)
{
    update(context, count, given, NUMBERS_AND_TAGS, -1);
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
        return_from_scratch(context, &result, function->result, &scratch);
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
    bool numbers = binding->form.route == NUMBERS_ONLY;
    return sqlite3_create_window_function(binding->connection->db, binding->form.function->name,
                                          binding->form.count, flags, binding,
                                          numbers ? add_numbers : add_row, finish, give_result,
                                          numbers ? remove_numbers : remove_row, destroy);
}
