/* Scalar functions. */
#include "adapter.h"

#include "engine/call.h"

static void destroy_cache(void *cache)
{
    cache_clear(cache);
    sqlite3_free(cache);
}

static Cache *statement_cache(sqlite3_context *context, Host *host)
{
    Cache *cache = sqlite3_get_auxdata(context, CACHE_INDEX);
    if (cache || !(cache = sqlite3_malloc(sizeof *cache)))
        return cache;
    cache_open(cache, host);
    sqlite3_set_auxdata(context, CACHE_INDEX, cache, destroy_cache);
    return sqlite3_get_auxdata(context, CACHE_INDEX);
}

static void call(sqlite3_context *context, int count, sqlite3_value **given)
{
    Binding *binding = sqlite3_user_data(context);
    const Function *function = binding->form.function;
    Host *host = &binding->connection->host;
    Cache *cache = binding->form.route == NUMBERS_ONLY ? NULL : statement_cache(context, host);
    Scratch scratch;
    scratch_open(&scratch, host);
    SqlValue values[MAX_ARGUMENTS], result;
    bool ok = read_values(host, count, given, values) &&
              call_scalar(&binding->form, values, cache, &scratch.host, &result);
    if (ok)
        return_from_scratch(context, &result, function->result, &scratch);
    scratch_clear(&scratch);
    if (!ok)
        report_fault(context, host, function);
}

/* In place of SQLite's "no such function", which would suggest that nothing is loaded. */
static void call_table_function(sqlite3_context *context, int count, sqlite3_value **given)
{
    const Binding *binding = sqlite3_user_data(context);
    const Form *form = &binding->form;
    Host *host = &binding->connection->host;
    sqlite3_str *list = sqlite3_str_new(binding->connection->db);
    for (int i = 0; i < form->count && *form->arguments[i]->example; i++)
        sqlite3_str_appendf(list, "%s%s", i > 0 ? ", " : "",
                            example_for_a_hint(form->arguments[i]));
    char *arguments = sqlite3_str_finish(list);
    fail(host, "this function returns rows, so it belongs in FROM");
    if (arguments)
        hint(host, "write SELECT * FROM %s(%s)", form->function->name, arguments);
    sqlite3_free(arguments);
    report_fault(context, host, form->function);
}

int register_misplaced_table(Binding *binding, DestroyBinding *destroy)
{
    return sqlite3_create_function_v2(binding->connection->db, binding->form.function->name, -1,
                                      SQLITE_UTF8 | SQLITE_INNOCUOUS, binding, call_table_function,
                                      NULL, NULL, destroy);
}

int register_scalar(Binding *binding, int flags, DestroyBinding *destroy)
{
    return sqlite3_create_function_v2(binding->connection->db, binding->form.function->name,
                                      binding->form.count, flags, binding, call, NULL, NULL,
                                      destroy);
}
