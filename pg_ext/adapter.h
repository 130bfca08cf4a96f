/* What the parts of the PostgreSQL extension share. */
#ifndef SQLMETRICS_PG_ADAPTER_H
#define SQLMETRICS_PG_ADAPTER_H

#include "postgres.h"

#include "fmgr.h"
#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#endif

#include "catalogue.h"

/* memory.c */

/* The Host whose memory is that context's, and is accounted for until the context is reset. */
Host *context_host(MemoryContext context);

/* Adds to the bytes that have been serialized into a context, and returns their total. */
size_t note_shipped(MemoryContext context, size_t size);

__attribute__((__noreturn__)) void raise_fault(Host *host);

/* values.c */

/* What is known of one call in a query. It lives in fn_extra. */
typedef struct {
    const Form *form;
    Host *host;
    Oid types[MAX_ARGUMENTS]; /* ANYENUMOID for every enum, BYTEAOID for a summary */
    Oid result_type;
    Cache texts;     /* datums that are slow to turn into text */
    Cache documents; /* for shared code */
} CallSite;

/* It lasts as long as the process. */
const Form *lasting_form(const Function *function, int count);

/* For a call whose first `skipped` arguments are not the user's. */
CallSite *describe_call(FunctionCallInfo fcinfo, const Function *function, int skipped,
                        MemoryContext context);
void read_datums(CallSite *site, const NullableDatum *given, SqlValue *values);

/* Any type but those that results have is taken for metric_summary. */
Datum to_datum(const SqlValue *value, Oid type, bool *isnull);

/* aggregate.c and call.c, for symbols.c */
Datum add_row(FunctionCallInfo fcinfo, const Function *function);
Datum remove_row(FunctionCallInfo fcinfo, const Function *function);
Datum give_result(FunctionCallInfo fcinfo, const Function *function);
Datum call_function(FunctionCallInfo fcinfo, const Function *function);
Datum call_table(FunctionCallInfo fcinfo, const Function *function);

#endif
