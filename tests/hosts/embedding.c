/* A program with the single file linked in. Usage: embedding DATABASE SQL */
#include <sqlite3.h>
#include <stdio.h>

#include "../../packaging/sqlmetrics.h"

int main(int count, char **arguments)
{
    sqlite3_auto_extension((void (*)(void))sqlite3_sqlmetrics_init);
    if (count != 3)
        return 2;
    sqlite3 *db;
    int code = sqlite3_open(arguments[1], &db);
    if (code == SQLITE_OK)
        code = sqlite3_exec(db, arguments[2], NULL, NULL, NULL);
    if (code != SQLITE_OK)
        fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    sqlite3_close(db);
    return code != SQLITE_OK;
}
