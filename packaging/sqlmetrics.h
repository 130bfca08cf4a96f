/*
 * sqlmetrics, linked into a program. Compile sqlmetrics.c with it, link with SQLite and -lm, and
 * call this before opening a connection:
 *
 *     sqlite3_auto_extension((void (*)(void))sqlite3_sqlmetrics_init);
 */
#ifndef SQLMETRICS_H
#define SQLMETRICS_H

#include <sqlite3.h>

#define SQLMETRICS_VERSION "@VERSION@"

#ifdef __cplusplus
extern "C" {
#endif

int sqlite3_sqlmetrics_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
