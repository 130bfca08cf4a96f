/* The entry point: registers every form of every catalogue row. */
#include "adapter.h"

SQLITE_EXTENSION_INIT1

/* Newer than some headers; older libraries ignore it. */
#ifndef SQLITE_RESULT_SUBTYPE
#define SQLITE_RESULT_SUBTYPE 0x001000000
#endif

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static void destroy_binding(void *pointer)
{
    Binding *binding = pointer;
    connection_release(binding->connection);
    sqlite3_free(binding);
}

static Binding *bind_form(Connection *connection, const Form *form)
{
    Binding *binding = sqlite3_malloc(sizeof *binding);
    if (binding) {
        *binding = (Binding){*form, connection};
        connection->references++;
    }
    return binding;
}

static int register_form(Connection *connection, const Form *form)
{
    Binding *binding = bind_form(connection, form);
    if (!binding)
        return SQLITE_NOMEM;

    const Function *function = form->function;
    if (function->table) {
        int code = register_table(binding, destroy_binding);
        if (code != SQLITE_OK)
            return code;
        binding = bind_form(connection, form);
        return binding ? register_misplaced_table(binding, destroy_binding) : SQLITE_NOMEM;
    }
    int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS;
    if (function->result == RESULT_JSON || function->result == RESULT_VECTOR)
        flags |= SQLITE_RESULT_SUBTYPE;
    return function->state ? register_aggregate(binding, flags, destroy_binding)
                           : register_scalar(binding, flags, destroy_binding);
}

static int register_function(Connection *connection, const Function *function)
{
    for (int count = MAX_ARGUMENTS; count >= 0; count--) {
        Form form;
        if (!find_form(function, count, &form))
            continue;
        int code = register_form(connection, &form);
        /* A module is registered once, with its longest form. */
        if (code != SQLITE_OK || function->table)
            return code;
    }
    return SQLITE_OK;
}

EXPORTED int sqlite3_sqlmetrics_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

int sqlite3_sqlmetrics_init(sqlite3 *db, char **error, const sqlite3_api_routines *api)
{
    SQLITE_EXTENSION_INIT2(api)
    if (sqlite3_libversion_number() < 3031000) {
        *error =
            sqlite3_mprintf("sqlmetrics needs SQLite 3.31 or later, not %s", sqlite3_libversion());
        return SQLITE_ERROR;
    }
    pin_library();
    Connection *connection = connection_open(db);
    if (!connection)
        return SQLITE_NOMEM;
    int code = SQLITE_OK;
    for (int i = 0; i < FUNCTION_COUNT && code == SQLITE_OK; i++) {
        code = register_function(connection, &catalogue[i]);
        if (code != SQLITE_OK)
            *error = sqlite3_mprintf("sqlmetrics cannot define %s: %s", catalogue[i].name,
                                     sqlite3_errmsg(db));
    }
    connection_release(connection);
    return code;
}
