/* Table functions, as eponymous virtual tables whose hidden columns are the arguments. */
#include "adapter.h"

#include "engine/call.h"

typedef struct {
    sqlite3_vtab base;
    const Binding *binding;
} VirtualTable;

typedef struct {
    sqlite3_vtab_cursor base;
    const Binding *binding;
    sqlite3_value *given[MAX_ARGUMENTS];
    sqlite3_int64 rowid;
    TableCursor rows;
} VirtualCursor;

static int declare_columns(sqlite3 *db, const Form *form)
{
    static const char *const type_names[RESULT_ROWS] = {
        [RESULT_NUMBER] = "REAL", [RESULT_INTEGER] = "INTEGER", [RESULT_TEXT] = "TEXT",
        [RESULT_JSON] = "TEXT",   [RESULT_SUMMARY] = "BLOB",
    };
    const Table *table = form->function->table;
    sqlite3_str *sql = sqlite3_str_new(db);
    sqlite3_str_appendall(sql, "CREATE TABLE x");
    for (int i = 0; i < table->column_count; i++)
        sqlite3_str_appendf(sql, "%c\"%w\" %s", i == 0 ? '(' : ',', table->columns[i].name,
                            type_names[table->columns[i].type]);
    /* The $ keeps them from clashing with a column of ours or of the user's. */
    for (int i = 0; i < form->count; i++)
        sqlite3_str_appendf(sql, ",\"$%w\" BLOB HIDDEN", form->arguments[i]->name);
    sqlite3_str_appendall(sql, ")");
    char *text = sqlite3_str_finish(sql);
    int code = text ? sqlite3_declare_vtab(db, text) : SQLITE_NOMEM;
    sqlite3_free(text);
    return code;
}

static int connect_table(sqlite3 *db, void *data, int count, const char *const *words,
                         sqlite3_vtab **result, char **error)
{
    const Binding *binding = data;
    int code = declare_columns(db, &binding->form);
    if (code != SQLITE_OK)
        return code;
    VirtualTable *table = sqlite3_malloc(sizeof *table);
    if (!table)
        return SQLITE_NOMEM;
    *table = (VirtualTable){.binding = binding};
    *result = &table->base;
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table)
{
    sqlite3_free(table);
    return SQLITE_OK;
}

static int choose_plan(sqlite3_vtab *base, sqlite3_index_info *plan)
{
    const Form *form = &((VirtualTable *)base)->binding->form;
    int first_hidden = form->function->table->column_count;
    unsigned named = 0, usable = 0;
    for (int i = 0; i < plan->nConstraint; i++) {
        int position = plan->aConstraint[i].iColumn - first_hidden;
        if (position < 0 || plan->aConstraint[i].op != SQLITE_INDEX_CONSTRAINT_EQ)
            continue;
        named |= 1U << position;
        if (plan->aConstraint[i].usable && !(usable & 1U << position)) {
            usable |= 1U << position;
            plan->aConstraintUsage[i].argvIndex = position + 1;
            plan->aConstraintUsage[i].omit = 1;
        }
    }
    /* An argument comes from a table that this join order has not reached. */
    if (usable != named || (named & (named + 1)) != 0)
        return SQLITE_CONSTRAINT;
    /* With no arguments it can only fail, so it must lose to every plan that has them. */
    plan->estimatedCost = named ? table_cost(form->function->table) : 1e99;
    plan->estimatedRows = named ? table_rows(form->function->table) : INT32_MAX;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **result)
{
    VirtualCursor *cursor = sqlite3_malloc(sizeof *cursor);
    if (!cursor)
        return SQLITE_NOMEM;
    *cursor = (VirtualCursor){.binding = ((VirtualTable *)table)->binding};
    *result = &cursor->base;
    return SQLITE_OK;
}

static void reset_cursor(VirtualCursor *cursor)
{
    table_close(&cursor->rows);
    for (int i = 0; i < MAX_ARGUMENTS; i++) {
        sqlite3_value_free(cursor->given[i]);
        cursor->given[i] = NULL;
    }
    cursor->rowid = 0;
}

static int close_cursor(sqlite3_vtab_cursor *cursor)
{
    reset_cursor((VirtualCursor *)cursor);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static int next_row(sqlite3_vtab_cursor *base)
{
    VirtualCursor *cursor = (VirtualCursor *)base;
    Host *host = &cursor->binding->connection->host;
    cursor->rowid++;
    if (!failed(host))
        table_next(&cursor->rows);
    if (!failed(host))
        return SQLITE_OK;
    reset_cursor(cursor);
    sqlite3_free(base->pVtab->zErrMsg);
    return take_fault(host, cursor->binding->form.function, &base->pVtab->zErrMsg);
}

static int start_rows(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                      sqlite3_value **given)
{
    VirtualCursor *cursor = (VirtualCursor *)base;
    const Form *longest = &cursor->binding->form;
    Host *host = &cursor->binding->connection->host;
    reset_cursor(cursor);
    /* Rows are read from the arguments as they are asked for, which is after this call. */
    for (int i = 0; i < count; i++)
        if (!(cursor->given[i] = sqlite3_value_dup(given[i])))
            return SQLITE_NOMEM;

    Form form;
    SqlValue values[MAX_ARGUMENTS];
    if (!find_form(longest->function, count, &form))
        fail(host, "the argument %s is missing", longest->arguments[count]->name);
    else if (read_values(host, count, cursor->given, values))
        table_open(&cursor->rows, &form, values, host);
    return next_row(base);
}

static int at_end(sqlite3_vtab_cursor *cursor)
{
    return ((VirtualCursor *)cursor)->rows.rows == NULL;
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column)
{
    const VirtualCursor *cursor = (VirtualCursor *)base;
    const Table *table = cursor->rows.table;
    if (column < table->column_count)
        return_value(context, &cursor->rows.row[column], table->columns[column].type);
    else if (cursor->given[column - table->column_count])
        sqlite3_result_value(context, cursor->given[column - table->column_count]);
    return SQLITE_OK;
}

static int give_rowid(sqlite3_vtab_cursor *cursor, sqlite3_int64 *rowid)
{
    *rowid = ((VirtualCursor *)cursor)->rowid;
    return SQLITE_OK;
}

int register_table(Binding *binding, DestroyBinding *destroy)
{
    static const sqlite3_module module = {
        .xConnect = connect_table,
        .xBestIndex = choose_plan,
        .xDisconnect = disconnect_table,
        .xOpen = open_cursor,
        .xClose = close_cursor,
        .xFilter = start_rows,
        .xNext = next_row,
        .xEof = at_end,
        .xColumn = give_column,
        .xRowid = give_rowid,
    };
    return sqlite3_create_module_v2(binding->connection->db, binding->form.function->name, &module,
                                    binding, destroy);
}
