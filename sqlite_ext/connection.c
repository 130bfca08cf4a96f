/* SQLite as a Host: its allocator, its interrupts and its errors. */
#include "adapter.h"

/* Through SQLite's allocator, so that its heap limits hold. */
static void *resize(Host *host, void *block, size_t size)
{
    void *resized = sqlite3_realloc64(block, size);
    if (resized || size == 0)
        return resized;
    sqlite3_int64 limit = sqlite3_hard_heap_limit64(-1);
    if (size >= 0x7fffff00)
        fail_memory(host, "a state is past SQLite's limit of 2 GiB in one allocation");
    else if (limit > 0)
        fail_memory(host, "out of memory under SQLite's hard_heap_limit of %lld bytes", limit);
    return NULL;
}

static bool interrupted(sqlite3 *db)
{
#if SQLITE_VERSION_NUMBER >= 3041000
    if (sqlite3_libversion_number() >= 3041000)
        return sqlite3_is_interrupted(db);
#endif
    /* An interrupt stands until the running statement ends, so any other statement sees it. */
    return sqlite3_exec(db, "SELECT 1", NULL, NULL, NULL) == SQLITE_INTERRUPT;
}

/*
 * A progress handler, which is how Datasette limits time, runs only between the steps of a
 * statement, and no call can ask it. So every 25 ms this runs one of over 10,000 steps for it.
 */
static bool stopped_by_handler(Connection *connection)
{
    static const char idle_steps[] = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n "
                                     "LIMIT 1000) SELECT count(i) FROM n /* sqlmetrics */";
    clock_t now = clock();
    if (fabs((double)now - (double)connection->handler_asked) < 0.025 * CLOCKS_PER_SEC)
        return false;
    if (sqlite3_exec(connection->db, idle_steps, NULL, NULL, NULL) == SQLITE_INTERRUPT)
        return true; /* the statement's other aggregates will ask too, and should not wait */
    connection->handler_asked = clock();
    return false;
}

static bool cancelled(Host *host)
{
    Connection *connection = (Connection *)host;
    return interrupted(connection->db) || stopped_by_handler(connection);
}

Connection *connection_open(sqlite3 *db)
{
    Connection *connection = sqlite3_malloc(sizeof *connection);
    if (connection)
        *connection = (Connection){
            .host = {resize, cancelled, &connection->fault, 0}, .db = db, .references = 1};
    return connection;
}

void connection_release(Connection *connection)
{
    if (--connection->references == 0)
        sqlite3_free(connection);
}

int take_fault(Host *host, const Function *function, char **message)
{
    Fault *fault = host->fault;
    bool stopped = fault->cause == FAULT_CANCELLED;
    fault->cause = FAULT_NONE;
    *message = stopped ? sqlite3_mprintf("%s", fault->message)
                       : sqlite3_mprintf("%s: %s%s%s", function->name, fault->message,
                                         fault->hint[0] ? "; " : "", fault->hint);
    return stopped ? SQLITE_INTERRUPT : *message ? SQLITE_ERROR : SQLITE_NOMEM;
}

void report_fault(sqlite3_context *context, Host *host, const Function *function)
{
    char *message;
    int code = take_fault(host, function, &message);
    if (message)
        sqlite3_result_error(context, message, -1);
    sqlite3_result_error_code(context, code);
    sqlite3_free(message);
}
