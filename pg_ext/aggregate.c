/* Transition, inverse, final, serial, deserial and combine functions for every aggregate. */
#include "adapter.h"

#include "catalog/pg_type.h"
#include "utils/memutils.h"

#include "aggregate.h"

static Aggregate *state_of(FunctionCallInfo fcinfo)
{
    return PG_ARGISNULL(0) ? NULL : (Aggregate *)PG_GETARG_POINTER(0);
}

static Aggregate *new_aggregate(FunctionCallInfo fcinfo, const Form *form)
{
    MemoryContext context;
    if (!AggCheckCallContext(fcinfo, &context))
        elog(ERROR, "a support function of sqlmetrics was called outside an aggregate");
    Host *host = context_host(context);
    Aggregate *aggregate = host_zalloc(host, 1, aggregate_size(form->function));
    if (!aggregate)
        raise_fault(host);
    aggregate_start(aggregate, form, host);
    return aggregate;
}

static NEVER_INLINE Datum update_carefully(FunctionCallInfo fcinfo, const Function *function,
                                           int sign)
{
    FmgrInfo *info = fcinfo->flinfo;
    if (!info->fn_extra)
        info->fn_extra = describe_call(fcinfo, function, 1, info->fn_mcxt);
    CallSite *site = info->fn_extra;

    Aggregate *aggregate = state_of(fcinfo);
    if (!aggregate) {
        aggregate = new_aggregate(fcinfo, site->form);
        for (int i = 0; i < site->form->count; i++)
            aggregate->booleans |= (site->types[i] == BOOLOID) << i;
    }
    SqlValue values[MAX_ARGUMENTS];
    read_datums(site, fcinfo->args + 1, values);
    if (!aggregate_update(aggregate, values, sign))
        raise_fault(aggregate->host);
    PG_RETURN_POINTER(aggregate);
}

static ALWAYS_INLINE bool all_taken(const Aggregate *aggregate, FunctionCallInfo fcinfo,
                                    QuickRow *row)
{
    quick_row_start(row);
    for (int i = 0; i < PG_NARGS() - 1; i++) {
        if (PG_ARGISNULL(i + 1))
            return false;
        double x = aggregate->booleans >> i & 1 ? PG_GETARG_BOOL(i + 1) : PG_GETARG_FLOAT8(i + 1);
        if (!aggregate_takes_number(aggregate, i, x, row))
            return false;
    }
    return true;
}

static ALWAYS_INLINE Datum update(FunctionCallInfo fcinfo, const Function *function, int sign)
{
    Aggregate *aggregate = state_of(fcinfo);
    QuickRow row;
    if (!aggregate || !aggregate->ready || !all_taken(aggregate, fcinfo, &row))
        return update_carefully(fcinfo, function, sign);
    if (!aggregate_update_taken(aggregate, &row, sign))
        raise_fault(aggregate->host);
    PG_RETURN_POINTER(aggregate);
}

Datum add_row(FunctionCallInfo fcinfo, const Function *function)
{
    return update(fcinfo, function, 1);
}

Datum remove_row(FunctionCallInfo fcinfo, const Function *function)
{
    return update(fcinfo, function, -1);
}

Datum give_result(FunctionCallInfo fcinfo, const Function *function)
{
    static const Oid types[RESULT_ROWS] = {[RESULT_NUMBER] = FLOAT8OID,
                                           [RESULT_TEXT] = TEXTOID,
                                           [RESULT_JSON] = JSONBOID,
                                           [RESULT_SUMMARY] = BYTEAOID};
    Aggregate *aggregate = state_of(fcinfo);
    Scratch scratch;
    Host *host =
        scratch_open(&scratch, aggregate ? aggregate->host : context_host(CurrentMemoryContext));
    SqlValue result;
    if (!aggregate_result(aggregate, function, host, &result))
        raise_fault(host);
    Datum datum = to_datum(&result, types[function->result], &fcinfo->isnull);
    scratch_clear(&scratch);
    return datum;
}

/*
 * A state is serialized once for each aggregate that shares it, and the copies travel in one
 * tuple. They are all made in the memory of that tuple, so its context keeps their total.
 */
static void check_tuple_size(Host *host, size_t size)
{
    enum { SMALL_STATE = 1 << 14, MAX_TUPLE_BYTES = 1000 * 1000 * 1000 };
    if (size > SMALL_STATE && note_shipped(CurrentMemoryContext, size) > MAX_TUPLE_BYTES) {
        fail_limit(host, "the partial states of one group are past PostgreSQL's limit of 1 GB");
        hint(host, "read several metrics from one binary_summary with summary_metric, round the "
                   "scores with coarse_score, or SET max_parallel_workers_per_gather = 0");
    }
}

PG_FUNCTION_INFO_V1(sqlmetrics_serialize);
Datum sqlmetrics_serialize(PG_FUNCTION_ARGS)
{
    Aggregate *aggregate = state_of(fcinfo);
    Scratch scratch;
    Writer out = {.host = scratch_open(&scratch, aggregate->host)};
    if (aggregate_encode(aggregate, &out))
        check_tuple_size(out.host, out.size);
    if (failed(out.host))
        raise_fault(out.host);
    SqlValue bytes = written_value(&out, VALUE_BLOB);
    Datum datum = to_datum(&bytes, BYTEAOID, &fcinfo->isnull);
    scratch_clear(&scratch);
    return datum;
}

/* States merge straight from bytes, so these only need handing on to the combine function. */
PG_FUNCTION_INFO_V1(sqlmetrics_deserialize);
Datum sqlmetrics_deserialize(PG_FUNCTION_ARGS)
{
    PG_RETURN_POINTER(PG_GETARG_BYTEA_PP(0));
}

PG_FUNCTION_INFO_V1(sqlmetrics_combine);
Datum sqlmetrics_combine(PG_FUNCTION_ARGS)
{
    Aggregate *aggregate = state_of(fcinfo);
    if (PG_ARGISNULL(1)) {
        fcinfo->isnull = !aggregate;
        PG_RETURN_POINTER(aggregate);
    }
    const bytea *bytes = (const bytea *)PG_GETARG_POINTER(1);
    Reader in = reader_of((const uint8_t *)VARDATA_ANY(bytes), VARSIZE_ANY_EXHDR(bytes));
    Host *host = aggregate ? aggregate->host : context_host(fcinfo->flinfo->fn_mcxt);
    const Function *function;
    int count;
    if (!aggregate_decode_form(&in, host, &function, &count))
        raise_fault(host);
    if (!aggregate)
        aggregate = new_aggregate(fcinfo, lasting_form(function, count));
    if (!aggregate_merge(aggregate, &in))
        raise_fault(aggregate->host);
    PG_RETURN_POINTER(aggregate);
}
