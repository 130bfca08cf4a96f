/*
 * The C symbols that the install script names, for every catalogue row. Databases keep these
 * names, so none may ever go.
 */
#include "adapter.h"

PG_MODULE_MAGIC;

#define SYMBOL(role, name, handler)                                                                \
    PG_FUNCTION_INFO_V1(sqlmetrics_##role##_##name);                                               \
    Datum sqlmetrics_##role##_##name(PG_FUNCTION_ARGS)                                             \
    {                                                                                              \
        return handler(fcinfo, &catalogue[FUNCTION_##name]);                                       \
    }

/*
 * The install script gives aggregates that can share a state the step and undo functions of the
 * first among them. Every aggregate has these symbols, since a new row can change which is first.
 */
#define EXPORT_NUMBER_AGGREGATE(name)                                                              \
    SYMBOL(step, name, add_row) SYMBOL(undo, name, remove_row) SYMBOL(final, name, give_result)
#define EXPORT_VALUE_AGGREGATE EXPORT_NUMBER_AGGREGATE
#define EXPORT_MEAN_AGGREGATE EXPORT_NUMBER_AGGREGATE
#define EXPORT_SUMMARY_AGGREGATE EXPORT_NUMBER_AGGREGATE
#define EXPORT_NUMBER_SCALAR(name) SYMBOL(call, name, call_function)
#define EXPORT_VALUE_SCALAR EXPORT_NUMBER_SCALAR
#define EXPORT_TABLE_FUNCTION(name) SYMBOL(call, name, call_table)

#define ROW(name, shape, ...) EXPORT_##shape(name)
#include "catalogue/catalogue.def"
