/*
 * Table functions, as eponymous virtual tables whose hidden columns are the arguments.
 *
 * SQLite reads f(x, y) as f WHERE first hidden column = x AND second = y. It offers choose_plan
 * those terms that the join order can supply, and calls start_rows with their values, once for each
 * row of the tables before it. A term that no join order can supply is not offered at all: SQLite
 * would test it afterwards, and drop every row. Such a query gets an error here instead.
 */
#include "adapter.h"

#include "engine/call.h"

typedef struct {
    sqlite3_vtab base;
    const Binding *binding;
} VirtualTable;

typedef struct {
    sqlite3_vtab_cursor base;
    const Binding *binding;
    int count; /* of arguments; 0 until they have been accepted */
    sqlite3_value *given[MAX_ARGUMENTS];
    SqlValue values[MAX_ARGUMENTS]; /* pointing into those */
    sqlite3_int64 rowid;
    TableCursor rows;
} VirtualCursor;

/* A plan's number says whether it supplies every argument that the query has. */
enum { IN_REACH, OUT_OF_REACH };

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
    const Table *table = ((VirtualTable *)base)->binding->form.function->table;
    int term_of[MAX_ARGUMENTS];
    unsigned offered = 0, usable = 0;
    for (int i = 0; i < plan->nConstraint; i++) {
        int position = plan->aConstraint[i].iColumn - table->column_count;
        if (position < 0 || plan->aConstraint[i].op != SQLITE_INDEX_CONSTRAINT_EQ)
            continue;
        offered |= 1U << position;
        if (plan->aConstraint[i].usable && !(usable & 1U << position)) {
            usable |= 1U << position;
            term_of[position] = i;
        }
    }
    /* An argument comes from a table that this join order has not reached, but another may. */
    if (usable != offered)
        return SQLITE_CONSTRAINT;

    int count = 0;
    for (; usable & 1U << count; count++) {
        plan->aConstraintUsage[term_of[count]].argvIndex = count + 1;
        plan->aConstraintUsage[term_of[count]].omit = 1;
    }
    unsigned written = offered | (unsigned)(plan->colUsed >> table->column_count);
    plan->idxNum = written >> count ? OUT_OF_REACH : IN_REACH;
    /* A plan that can only fail must lose to every other. */
    bool fails = count == 0 || plan->idxNum == OUT_OF_REACH;
    plan->estimatedCost = fails ? 1e99 : table_cost(table) + table_rows(table);
    plan->estimatedRows = fails ? INT32_MAX : table_rows(table);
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
    cursor->count = 0;
}

static int close_cursor(sqlite3_vtab_cursor *cursor)
{
    reset_cursor((VirtualCursor *)cursor);
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static int finish_step(VirtualCursor *cursor)
{
    Host *host = &cursor->binding->connection->host;
    if (!failed(host))
        return SQLITE_OK;
    reset_cursor(cursor);
    sqlite3_vtab *table = cursor->base.pVtab;
    sqlite3_free(table->zErrMsg);
    return take_fault(host, cursor->binding->form.function, &table->zErrMsg);
}

static void refuse_out_of_reach(const VirtualCursor *cursor, int position)
{
    Host *host = &cursor->binding->connection->host;
    fail(host, "the argument %s comes from a table that is joined after this function",
         cursor->binding->form.arguments[position]->name);
    hint(host, "in FROM, put that table before the function");
}

static void open_rows(VirtualCursor *cursor, int count, sqlite3_value **given)
{
    const Form *longest = &cursor->binding->form;
    Host *host = &cursor->binding->connection->host;
    /* Rows are read from the arguments as they are asked for, which is after this call. */
    for (int i = 0; i < count; i++)
        if (!(cursor->given[i] = sqlite3_value_dup(given[i])))
            fail_memory(host, "out of memory");

    Form form;
    if (!find_form(longest->function, count, &form)) {
        fail(host, "the argument %s is missing", longest->arguments[count]->name);
        hint(host, "if it comes from a table, put that table before the function");
    }
    if (!failed(host) && read_values(host, count, cursor->given, cursor->values) &&
        table_open(&cursor->rows, &form, cursor->values, host)) {
        cursor->count = count;
        table_next(&cursor->rows);
    }
}

/* The cursor stays on such a row, to give it again where a join asks with the same arguments. */
static bool has_one_row(const VirtualCursor *cursor)
{
    return table_rows(cursor->binding->form.function->table) == 1;
}

static bool has_arguments(const VirtualCursor *cursor, int count, sqlite3_value **given)
{
    bool same = count > 0 && count == cursor->count;
    for (int i = 0; same && i < count; i++)
        same = is_value(given[i], &cursor->values[i]);
    return same;
}

static int start_rows(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                      sqlite3_value **given)
{
    VirtualCursor *cursor = (VirtualCursor *)base;
    cursor->rowid = 1;
    if (plan == OUT_OF_REACH) {
        refuse_out_of_reach(cursor, count);
    } else if (!(has_one_row(cursor) && has_arguments(cursor, count, given))) {
        reset_cursor(cursor);
        open_rows(cursor, count, given);
    }
    return finish_step(cursor);
}

static int next_row(sqlite3_vtab_cursor *base)
{
    VirtualCursor *cursor = (VirtualCursor *)base;
    cursor->rowid++;
    if (!has_one_row(cursor))
        table_next(&cursor->rows);
    return finish_step(cursor);
}

static int at_end(sqlite3_vtab_cursor *base)
{
    const VirtualCursor *cursor = (VirtualCursor *)base;
    return cursor->rows.rows == NULL || (has_one_row(cursor) && cursor->rowid > 1);
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column)
{
    const VirtualCursor *cursor = (VirtualCursor *)base;
    const Table *table = cursor->rows.table;
    int position = column - table->column_count;
    if (position < 0) {
        return_value(context, &cursor->rows.row[column], table->columns[column].type);
    } else if (position < cursor->count) {
        sqlite3_result_value(context, cursor->given[position]);
    } else {
        /* Older versions leave arguments out of colUsed, so this is the first sign of it. */
        refuse_out_of_reach(cursor, position);
        report_fault(context, &cursor->binding->connection->host, cursor->binding->form.function);
    }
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
