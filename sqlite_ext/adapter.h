/* What the parts of the SQLite extension share. */
#ifndef SQLMETRICS_SQLITE_ADAPTER_H
#define SQLMETRICS_SQLITE_ADAPTER_H

#include <sqlite3ext.h>
#include <time.h>

#include "base/scratch.h"
#include "engine/form.h"

SQLITE_EXTENSION_INIT3

/* One for each connection, which SQLite uses from one thread at a time. */
typedef struct {
    Host host;
    Fault fault;
    sqlite3 *db;
    int references;
    clock_t handler_asked; /* when its progress handler last had a turn */
} Connection;

/* The user data of one registered function or module. */
typedef struct {
    Form form;
    Connection *connection;
} Binding;

/*
 * Auxiliary data at a negative index belongs to the statement, not to a constant argument, as it
 * does for SQLite's own JSON cache. If it were ever dropped early, calls would only be slower.
 */
enum { CACHES_INDEX = -0x53514d, SHELF_INDEX };

/* connection.c */
Connection *connection_open(sqlite3 *db);
void connection_release(Connection *connection);

/* Clears the fault, and returns its SQLite code and a message for sqlite3_free. */
int take_fault(Host *host, const Function *function, char **message);
void report_fault(sqlite3_context *context, Host *host, const Function *function);

/* pin.c */
void pin_library(void);

/* values.c */
bool read_values(Host *host, int count, sqlite3_value **given, SqlValue *values);
bool is_value(sqlite3_value *given, const SqlValue *known);
void return_value(sqlite3_context *context, const SqlValue *value, ResultType type);
void return_from_scratch(sqlite3_context *context, const SqlValue *value, ResultType type,
                         Scratch *scratch);

/* Each of these owns the binding from then on, and passes it to `destroy`. */
typedef void DestroyBinding(void *binding);
int register_aggregate(Binding *binding, int flags, DestroyBinding *destroy);
int register_scalar(Binding *binding, int flags, DestroyBinding *destroy);
int register_table(Binding *binding, DestroyBinding *destroy);
int register_misplaced_table(Binding *binding,
                             DestroyBinding *destroy); /* as a scalar that fails */

#endif
