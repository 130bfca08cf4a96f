/* Scalar and table functions. */
#include "adapter.h"

#include "access/htup_details.h"
#include "funcapi.h"

#include "engine/call.h"
#include "engine/repeats.h"

static SqlValue call_in(Host *scratch, FunctionCallInfo fcinfo, CallSite *site)
{
    SqlValue values[MAX_ARGUMENTS], result;
    read_datums(site, fcinfo->args, values);
    if (!call_scalar(site->form, values, &site->documents, scratch, &result))
        raise_fault(scratch);
    return result;
}

/* A pointer into a TOAST table names one summary, so a call that repeats need not even fetch it. */
static SqlValue call_or_recall(Host *scratch, FunctionCallInfo fcinfo, CallSite *site)
{
    SqlValue names[MAX_ARGUMENTS];
    if (!name_datums(site, fcinfo->args, names))
        return call_in(scratch, fcinfo, site);
    Recollection earlier = recall_call(&site->results, site->form, names, scratch);
    if (failed(scratch))
        raise_fault(scratch);
    if (earlier.result)
        return *earlier.result;
    SqlValue result = call_in(scratch, fcinfo, site);
    remember_call(&site->results, earlier, &result);
    if (failed(scratch))
        raise_fault(scratch);
    return result;
}

static Datum result_datum(FunctionCallInfo fcinfo, const CallSite *site, SqlValue result)
{
    return to_datum(&result, site->result_type, &fcinfo->isnull);
}

/* In PL/pgSQL a call site outlives an error or a cancel that is caught, so it must hold nothing. */
static NEVER_INLINE Datum call_guarded(Scratch *scratch, FunctionCallInfo fcinfo, CallSite *site)
{
    volatile Datum datum = 0;
    PG_TRY();
    {
        datum = result_datum(fcinfo, site, call_or_recall(&scratch->host, fcinfo, site));
    }
    PG_CATCH();
    {
        scratch_clear(scratch);
        cache_clear(&site->texts);
        cache_clear(&site->documents);
        cache_clear(&site->results);
        PG_RE_THROW();
    }
    PG_END_TRY();
    return datum;
}

Datum call_function(FunctionCallInfo fcinfo, const Function *function)
{
    FmgrInfo *info = fcinfo->flinfo;
    if (!info->fn_extra)
        info->fn_extra = describe_call(fcinfo, function, 0, info->fn_mcxt);
    CallSite *site = info->fn_extra;

    Scratch scratch;
    scratch_open(&scratch, site->host);
    /* Functions of plain numbers allocate nothing. */
    Datum datum = site->form->route == NUMBERS_ONLY
                      ? result_datum(fcinfo, site, call_in(&scratch.host, fcinfo, site))
                      : call_guarded(&scratch, fcinfo, site);
    scratch_clear(&scratch);
    return datum;
}

static void open_rows(FunctionCallInfo fcinfo, const Function *function)
{
    FuncCallContext *call = SRF_FIRSTCALL_INIT();
    MemoryContext outer = MemoryContextSwitchTo(call->multi_call_memory_ctx);
    TupleDesc columns;
    if (get_call_result_type(fcinfo, NULL, &columns) != TYPEFUNC_COMPOSITE ||
        columns->natts > function->table->column_count)
        elog(ERROR, "this sqlmetrics library has other columns for %s", function->name);
    call->tuple_desc = BlessTupleDesc(columns);

    CallSite *site = describe_call(fcinfo, function, 0, CurrentMemoryContext);
    SqlValue values[MAX_ARGUMENTS];
    read_datums(site, fcinfo->args, values);
    call->user_fctx = palloc(sizeof(TableCursor));
    if (!table_open(call->user_fctx, site->form, values, site->host))
        raise_fault(site->host);
    MemoryContextSwitchTo(outer);
}

Datum call_table(FunctionCallInfo fcinfo, const Function *function)
{
    if (SRF_IS_FIRSTCALL())
        open_rows(fcinfo, function);
    FuncCallContext *call = SRF_PERCALL_SETUP();
    TableCursor *cursor = call->user_fctx;
    if (!table_next(cursor)) {
        if (failed(cursor->args.scratch))
            raise_fault(cursor->args.scratch);
        SRF_RETURN_DONE(call);
    }

    Datum datums[MAX_COLUMNS];
    bool nulls[MAX_COLUMNS];
    for (int i = 0; i < call->tuple_desc->natts; i++)
        datums[i] =
            to_datum(&cursor->row[i], TupleDescAttr(call->tuple_desc, i)->atttypid, &nulls[i]);
    SRF_RETURN_NEXT(call, HeapTupleGetDatum(heap_form_tuple(call->tuple_desc, datums, nulls)));
}
