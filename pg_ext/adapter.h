/* What the parts of the PostgreSQL extension share. */
#ifndef SQLMETRICS_PG_ADAPTER_H
#define SQLMETRICS_PG_ADAPTER_H

#include "postgres.h"

#include "fmgr.h"
#include "lib/ilist.h"
#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#endif

#include "engine/aggregate.h"
#include "engine/result_cache.h"

/* Calls between the parts need not go through the dynamic linker. */
#pragma GCC visibility push(hidden)

/* memory.c */

/* The Host for one memory context. It lives in that context, and is closed when that is reset. */
typedef struct {
    Host host;
    MemoryContext context;
    MemoryContext memory; /* where blocks come from: that context, or a child */
    MemoryContextCallback on_reset;
    dlist_node link;
    size_t held;            /* bytes that count against sqlmetrics.max_memory */
    size_t shipped;         /* bytes of states that were serialized into it */
    size_t groups;          /* states that were made in it */
    struct RowQueue *queue; /* rows that wait for those states, once they are many */
    DocumentShelf shelf;    /* for the states in its child contexts */
    Fault fault;
} Account;

Account *account_of(MemoryContext context);

static inline Host *context_host(MemoryContext context)
{
    return &account_of(context)->host;
}

/* Clears the host's fault, and returns it. */
Fault take_fault(Host *host);

/* Fills in the error that ereport or errsave is making. */
int describe_fault(const Fault *fault);
__attribute__((__noreturn__)) void raise_fault(Host *host);

/* stamp.c */
extern const char build_stamp[];

/* given_type.c */

/* The type that a polymorphic argument has in this call. */
Oid given_type(FunctionCallInfo fcinfo, int position);

/* values.c */

typedef struct {
    Oid type; /* the type that each element is read as */
    int16 length;
    bool by_value;
    char alignment;
} ElementType;

/*
 * What is known of one call in a query. It lives in fn_extra, which lasts for only one row where
 * Citus wraps an aggregate. So neither a state nor a waiting row may point into it.
 */
typedef struct {
    const Form *form;
    Host *host;
    Oid types[MAX_ARGUMENTS];            /* ANYENUMOID for every enum, BYTEAOID for a summary */
    ElementType elements[MAX_ARGUMENTS]; /* where that is ANYARRAYOID: an array of classes */
    Oid result_type;
    TextCache texts;     /* datums that are slow to turn into text: enums and JSON */
    TextCache documents; /* a scalar function's parsed JSON */
    ResultCache results; /* of a scalar function, or of a table function with one row */
} CallSite;

/* The form is made once, and lasts as long as the process. */
const Form *lasting_form(const Function *function, int count);

/* For a call whose first `skipped` arguments are not the user's. */
CallSite *describe_call(FunctionCallInfo fcinfo, const Function *function, int skipped,
                        MemoryContext context);
void read_datums(CallSite *site, const NullableDatum *given, SqlValue *values);

/*
 * The same, but a summary in a TOAST table is not fetched: its TOAST pointer stands in for it.
 * Returns whether there was such a summary.
 */
bool read_datums_unfetched(CallSite *site, const NullableDatum *given, SqlValue *values);

/* A summary is returned as bytes whatever `type` says, since metric_summary has no fixed OID. */
Datum to_datum(const SqlValue *value, Oid type, bool *isnull);

/* row_queue.c */

/* The account whose aggregates' rows are being queued, if any. */
extern Account *crowded_account;

/* Counts a new state in the account, and starts its queue once the states are many. */
void count_group(Account *account);

/* Requires a crowded account. False if the row cannot wait, and must be added now. */
bool queue_row(FunctionCallInfo fcinfo, Aggregate *aggregate);

/* Adds the waiting rows to their states. NULL is ignored. */
void empty_queue(struct RowQueue *queue);

/* aggregate.c and call.c, for symbols.c */
Datum add_row(FunctionCallInfo fcinfo, const Function *function);
Datum remove_row(FunctionCallInfo fcinfo, const Function *function);
Datum give_result(FunctionCallInfo fcinfo, const Function *function);
Datum call_function(FunctionCallInfo fcinfo, const Function *function);
Datum call_table(FunctionCallInfo fcinfo, const Function *function);

#pragma GCC visibility pop

#endif
