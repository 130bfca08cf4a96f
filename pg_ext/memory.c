/*
 * PostgreSQL as a Host: memory contexts, interrupts and errors.
 *
 * work_mem does not bound a state that grows, so sqlmetrics.max_memory does. Each context has an
 * account that is closed when the context is reset, however that comes about.
 */
#include "adapter.h"

#include <limits.h>

#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/guc.h"
#include "utils/memutils.h"

static dlist_head accounts = DLIST_STATIC_INIT(accounts);
static size_t held_in_process;

#define DEFAULT_MAX_MEMORY_KB Min(4 * 1024 * 1024, MAX_KILOBYTES)
static int max_memory_kb = DEFAULT_MAX_MEMORY_KB;

PGDLLEXPORT void _PG_init(void);

void _PG_init(void)
{
    DefineCustomIntVariable("sqlmetrics.max_memory",
                            "Sets the most memory that metric states may hold in one process.",
                            NULL, &max_memory_kb, DEFAULT_MAX_MEMORY_KB, 64, MAX_KILOBYTES,
                            PGC_SUSET, GUC_UNIT_KB, NULL, NULL, NULL);
    EmitWarningsOnPlaceholders("sqlmetrics");
}

static void *resize(Host *host, void *block, size_t size)
{
    Account *account = (Account *)host;
    size_t before = block ? GetMemoryChunkSpace(block) : 0;
    if (size > before && held_in_process - before + size > (size_t)max_memory_kb * 1024) {
        fail_memory(host, "metric states are past the limit sqlmetrics.max_memory of %d kB",
                    max_memory_kb);
        return NULL;
    }

    void *resized = NULL;
    if (size == 0)
        pfree(block);
    else if (block)
        resized = repalloc_huge(block, size);
    else
        resized =
            MemoryContextAllocExtended(account->memory, size, MCXT_ALLOC_HUGE | MCXT_ALLOC_NO_OOM);
    size_t after = resized ? GetMemoryChunkSpace(resized) : 0;
    account->held += after - before;
    held_in_process += after - before;
    return resized;
}

static bool cancelled(Host *host)
{
    CHECK_FOR_INTERRUPTS();
    return false;
}

static void close_account(void *pointer)
{
    Account *account = pointer;
    held_in_process -= account->held;
    dlist_delete(&account->link);
    if (crowded_account == account)
        crowded_account = NULL;
}

Account *account_of(MemoryContext context)
{
    dlist_iter each;
    dlist_foreach (each, &accounts) {
        Account *account = dlist_container(Account, link, each.cur);
        if (account->context == context)
            return account;
    }

    Account *account = MemoryContextAlloc(context, sizeof *account);
    account->host = (Host){resize, cancelled, &account->fault, 0};
    account->context = account->memory = context;
    account->on_reset = (MemoryContextCallback){.func = close_account, .arg = account};
    account->held = account->shipped = account->groups = 0;
    account->queue = NULL;
    account->shelf = (DocumentShelf){.host = &account->host};
    account->fault.cause = FAULT_NONE;
    MemoryContextRegisterResetCallback(context, &account->on_reset);
    dlist_push_head(&accounts, &account->link);
    return account;
}

static const char *in_server_encoding(const char *text)
{
    return pg_any_to_server(text, (int)strlen(text), PG_UTF8);
}

Fault take_fault(Host *host)
{
    Fault fault = *host->fault;
    host->fault->cause = FAULT_NONE;
    return fault;
}

int describe_fault(const Fault *fault)
{
    int code = fault->cause == FAULT_LIMIT    ? ERRCODE_PROGRAM_LIMIT_EXCEEDED
               : fault->cause == FAULT_MEMORY ? ERRCODE_OUT_OF_MEMORY
                                              : ERRCODE_INVALID_PARAMETER_VALUE;
    errcode(code);
    errmsg("%s", in_server_encoding(fault->message));
    return fault->hint[0] ? errhint("%s", in_server_encoding(fault->hint)) : 0;
}

void raise_fault(Host *host)
{
    Fault fault = take_fault(host);
    ereport(ERROR, describe_fault(&fault));
}
