/* Scalar functions. */
#include "adapter.h"

#include "engine/call.h"

/* All the scalar calls of one statement share these. */
typedef struct {
    TextCache documents;
    ResultCache results;
} Caches;

static void destroy_caches(void *pointer)
{
    Caches *caches = pointer;
    text_cache_clear(&caches->documents);
    result_cache_clear(&caches->results);
    sqlite3_free(caches);
}

/* NULL if there is no memory for them, and then nothing is kept. */
static Caches *statement_caches(sqlite3_context *context, Host *host)
{
    Caches *caches = sqlite3_get_auxdata(context, CACHES_INDEX);
    if (caches || !(caches = sqlite3_malloc(sizeof *caches)))
        return caches;
    text_cache_open(&caches->documents, host);
    result_cache_open(&caches->results, host);
    sqlite3_set_auxdata(context, CACHES_INDEX, caches, destroy_caches);
    return sqlite3_get_auxdata(context, CACHES_INDEX);
}

static void call(sqlite3_context *context, int count, sqlite3_value **given)
{
    Binding *binding = sqlite3_user_data(context);
    const Function *function = binding->form.function;
    Host *host = &binding->connection->host;
    Caches *caches = binding->form.route == NUMBERS_ONLY ? NULL : statement_caches(context, host);
    Scratch scratch;
    scratch_open(&scratch, host);
    SqlValue values[MAX_ARGUMENTS], result;
    bool ok = read_values(host, count, given, values) &&
              call_scalar(&binding->form, values, caches ? &caches->documents : NULL,
                          caches ? &caches->results : NULL, &scratch.host, &result);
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
