/* Scalar and table functions. */
#include "adapter.h"

#include "access/htup_details.h"
#include "funcapi.h"

#include "call.h"

Datum call_function(FunctionCallInfo fcinfo, const Function *function)
{
    FmgrInfo *info = fcinfo->flinfo;
    if (!info->fn_extra)
        info->fn_extra = describe_call(fcinfo, function, 0, info->fn_mcxt);
    CallSite *site = info->fn_extra;

    SqlValue values[MAX_ARGUMENTS], result;
    read_datums(site, fcinfo->args, values);
    Scratch scratch;
    Host *host = scratch_open(&scratch, site->host);
    bool ok = call_scalar(site->form, values, &site->documents, host, &result);
    Datum datum = ok ? to_datum(&result, site->result_type, &fcinfo->isnull) : (Datum)0;
    /* Also on failure: in PL/pgSQL a call site outlives an error that is caught. */
    scratch_clear(&scratch);
    if (!ok)
        raise_fault(host);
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
