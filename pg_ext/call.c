/*
 * Scalar and table functions.
 *
 * A scalar call looks in its call site's cache of results first. A table function with at most one
 * row is called in the same way, so that a join that repeats it is served from that cache too. Any
 * other table function returns one row for each call, from a cursor that lives until its last row.
 */
#include "adapter.h"

#include "access/htup_details.h"
#include "funcapi.h"
#include "miscadmin.h"
#include "utils/tuplestore.h"

#include "engine/call.h"

static TupleDesc columns_of(FunctionCallInfo fcinfo, const Function *function)
{
    TupleDesc columns;
    if (get_call_result_type(fcinfo, NULL, &columns) != TYPEFUNC_COMPOSITE ||
        columns->natts > function->table->column_count)
        elog(ERROR, "this sqlmetrics library has other columns for %s", function->name);
    return BlessTupleDesc(columns);
}

/* NULL at the end. */
static HeapTuple next_tuple(TableCursor *cursor, TupleDesc columns)
{
    if (!table_next(cursor)) {
        if (failed(cursor->args.scratch))
            raise_fault(cursor->args.scratch);
        return NULL;
    }
    Datum datums[MAX_COLUMNS];
    bool nulls[MAX_COLUMNS];
    for (int i = 0; i < columns->natts; i++)
        datums[i] = to_datum(&cursor->row[i], TupleDescAttr(columns, i)->atttypid, &nulls[i]);
    return heap_form_tuple(columns, datums, nulls);
}

/* The row of a table function that has at most one, as the tuple's bytes. NULL if it has none. */
static SqlValue only_row(Host *scratch, FunctionCallInfo fcinfo, CallSite *site,
                         const SqlValue *values)
{
    TableCursor cursor;
    if (!table_open(&cursor, site->form, values, scratch))
        raise_fault(scratch);
    HeapTuple tuple = next_tuple(&cursor, columns_of(fcinfo, site->form->function));
    table_close(&cursor);
    return tuple ? bytes_value(VALUE_BLOB, tuple->t_data, tuple->t_len) : null_value();
}

static SqlValue evaluate(Host *scratch, FunctionCallInfo fcinfo, CallSite *site,
                         const SqlValue *values)
{
    if (site->form->function->table)
        return only_row(scratch, fcinfo, site, values);
    SqlValue result;
    if (!call_scalar(site->form, values, &site->documents, NULL, scratch, &result))
        raise_fault(scratch);
    return result;
}

static SqlValue call_on_numbers(Host *scratch, FunctionCallInfo fcinfo, CallSite *site)
{
    SqlValue values[MAX_ARGUMENTS];
    read_datums(site, fcinfo->args, values);
    return evaluate(scratch, fcinfo, site, values);
}

/*
 * A TOAST pointer identifies one stored summary, so a call that repeats need not even fetch it. The
 * cache cannot confuse a pointer with a summary's own bytes, which start differently.
 */
static SqlValue call_or_recall(Host *scratch, FunctionCallInfo fcinfo, CallSite *site)
{
    SqlValue values[MAX_ARGUMENTS];
    bool unfetched = read_datums_unfetched(site, fcinfo->args, values);
    Recollection earlier = recall_result(&site->results, site->form, values, scratch);
    if (failed(scratch))
        raise_fault(scratch);
    if (earlier.result)
        return *earlier.result;
    if (unfetched)
        read_datums(site, fcinfo->args, values);
    SqlValue result = evaluate(scratch, fcinfo, site, values);
    keep_result(&site->results, earlier, &result);
    if (failed(scratch))
        raise_fault(scratch);
    return result;
}

static Datum return_as_set(FunctionCallInfo fcinfo, const SqlValue *row)
{
    ReturnSetInfo *set = (ReturnSetInfo *)fcinfo->resultinfo;
    set->returnMode = SFRM_Materialize;
    if (row->type == VALUE_NULL)
        return 0;
    MemoryContext outer = MemoryContextSwitchTo(set->econtext->ecxt_per_query_memory);
    set->setResult =
        tuplestore_begin_heap((set->allowedModes & SFRM_Materialize_Random) != 0, false, work_mem);
    MemoryContextSwitchTo(outer);
    tuplestore_puttuple(set->setResult, &(HeapTupleData){.t_len = (uint32)row->size,
                                                         .t_data = (HeapTupleHeader)row->bytes});
    return 0;
}

static Datum result_datum(FunctionCallInfo fcinfo, const CallSite *site, SqlValue result)
{
    if (site->form->function->table)
        return return_as_set(fcinfo, &result);
    return to_datum(&result, site->result_type, &fcinfo->isnull);
}

/*
 * PL/pgSQL can catch an error or a cancel, and then use the same call site again. So on the way out
 * this frees the call's memory, and clears the caches, which may be half updated.
 */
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
        text_cache_clear(&site->texts);
        text_cache_clear(&site->documents);
        result_cache_clear(&site->results);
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
    /* Functions of plain numbers allocate nothing, so they are spared the cost of PG_TRY. */
    Datum datum = site->form->route == NUMBERS_ONLY
                      ? result_datum(fcinfo, site, call_on_numbers(&scratch.host, fcinfo, site))
                      : call_guarded(&scratch, fcinfo, site);
    scratch_clear(&scratch);
    return datum;
}

static void open_rows(FunctionCallInfo fcinfo, const Function *function)
{
    FuncCallContext *call = SRF_FIRSTCALL_INIT();
    MemoryContext outer = MemoryContextSwitchTo(call->multi_call_memory_ctx);
    call->tuple_desc = columns_of(fcinfo, function);

    CallSite *site = describe_call(fcinfo, function, 0, CurrentMemoryContext);
    SqlValue values[MAX_ARGUMENTS];
    read_datums(site, fcinfo->args, values);
    call->user_fctx = palloc(sizeof(TableCursor));
    if (!table_open(call->user_fctx, site->form, values, site->host))
        raise_fault(site->host);
    MemoryContextSwitchTo(outer);
}

static bool may_materialize(FunctionCallInfo fcinfo)
{
    const ReturnSetInfo *set = (ReturnSetInfo *)fcinfo->resultinfo;
    return set && IsA(set, ReturnSetInfo) && set->allowedModes & SFRM_Materialize;
}

Datum call_table(FunctionCallInfo fcinfo, const Function *function)
{
    /* A join may ask for the same report on every row. Called as a scalar, its result is kept. */
    if (table_rows(function->table) == 1 && may_materialize(fcinfo))
        return call_function(fcinfo, function);
    if (SRF_IS_FIRSTCALL())
        open_rows(fcinfo, function);
    FuncCallContext *call = SRF_PERCALL_SETUP();
    HeapTuple tuple = next_tuple(call->user_fctx, call->tuple_desc);
    if (!tuple)
        SRF_RETURN_DONE(call);
    SRF_RETURN_NEXT(call, HeapTupleGetDatum(tuple));
}
