/* What the parts of the PostgreSQL extension share. */
#ifndef SQLMETRICS_PG_ADAPTER_H
#define SQLMETRICS_PG_ADAPTER_H

#include "postgres.h"

#include "fmgr.h"
#include "lib/ilist.h"
#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#endif

#include "engine/documents.h"
#include "engine/form.h"

/* Calls between the parts need not go through the dynamic linker. */
#pragma GCC visibility push(hidden)

/* memory.c */

/* What we hold in one memory context, until that is reset. */
typedef struct {
    Host host;
    MemoryContext context;
    MemoryContext memory; /* where blocks come from: that context, or a child */
    MemoryContextCallback on_reset;
    dlist_node link;
    size_t held;
    size_t shipped;         /* bytes of states that were serialized into it */
    size_t groups;          /* states that were made in it */
    struct RowQueue *queue; /* for those, once they are many */
    Fault fault;
} Account;

Account *account_of(MemoryContext context);

static inline Host *context_host(MemoryContext context)
{
    return &account_of(context)->host;
}

/* The latest open account to have been given a queue, if any. */
extern Account *crowded_account;

/* Clears the fault, and fills in the error that ereport or errsave is making. */
int describe_fault(Host *host);
__attribute__((__noreturn__)) void raise_fault(Host *host);

/* stamp.c */
extern const char build_stamp[];

/* given_type.c */

/* The type that a polymorphic argument has in this call. */
Oid given_type(FunctionCallInfo fcinfo, int position);

/* values.c */

typedef struct {
    Oid type; /* whose reader serves it */
    int16 length;
    bool by_value;
    char alignment;
} ElementType;

/* What is known of one call in a query. It lives in fn_extra. */
typedef struct {
    const Form *form;
    Host *host;
    Oid types[MAX_ARGUMENTS];            /* ANYENUMOID for every enum, BYTEAOID for a summary */
    ElementType elements[MAX_ARGUMENTS]; /* where that is ANYARRAYOID: an array of classes */
    Oid result_type;
    Cache texts;     /* datums that are slow to turn into text */
    Cache documents; /* for shared code */
    Cache results;   /* of calls on summaries that lie in a TOAST table */
    Shelf shelf;     /* for an aggregate's documents */
} CallSite;

/* It lasts as long as the process. */
const Form *lasting_form(const Function *function, int count);

/* For a call whose first `skipped` arguments are not the user's. */
CallSite *describe_call(FunctionCallInfo fcinfo, const Function *function, int skipped,
                        MemoryContext context);
void read_datums(CallSite *site, const NullableDatum *given, SqlValue *values);

/* The same, but a summary in a TOAST table is read as its pointer. False if there is none. */
bool name_datums(CallSite *site, const NullableDatum *given, SqlValue *names);

/* Any type but those that results have is taken for metric_summary. */
Datum to_datum(const SqlValue *value, Oid type, bool *isnull);

/* aggregate.c and call.c, for symbols.c */
Datum add_row(FunctionCallInfo fcinfo, const Function *function);
Datum remove_row(FunctionCallInfo fcinfo, const Function *function);
Datum give_result(FunctionCallInfo fcinfo, const Function *function);
Datum call_function(FunctionCallInfo fcinfo, const Function *function);
Datum call_table(FunctionCallInfo fcinfo, const Function *function);

#pragma GCC visibility pop

#endif
