/*
 * Stands in for the way that Citus splits an aggregate f. A worker runs step(the OID of f,
 * ROW(arguments)), where a lone argument comes without the ROW. The coordinator runs
 * combine(the OID of f, a serialized state).
 *
 * Both look up f's support functions afresh for every row. So those get no expression to learn
 * types from, their fn_extra is always NULL, and their fn_mcxt lasts for one row.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "executor/executor.h"
#include "fmgr.h"
#include "utils/syscache.h"

PG_MODULE_MAGIC;

static FormData_pg_aggregate wrapped_aggregate(FunctionCallInfo fcinfo)
{
    HeapTuple row = SearchSysCache1(AGGFNOID, PG_GETARG_DATUM(1));
    FormData_pg_aggregate aggregate = *(Form_pg_aggregate)GETSTRUCT(row);
    ReleaseSysCache(row);
    return aggregate;
}

static Datum call_afresh(FunctionCallInfo fcinfo, Oid function, NullableDatum first,
                         NullableDatum rest)
{
    FmgrInfo info;
    fmgr_info(function, &info);
    LOCAL_FCINFO(call, FUNC_MAX_ARGS);
    InitFunctionCallInfoData(*call, &info, info.fn_nargs, InvalidOid, fcinfo->context, NULL);
    call->args[0] = first;
    call->args[1] = rest;
    for (AttrNumber i = 1; info.fn_nargs > 2 && i < info.fn_nargs; i++)
        call->args[i].value =
            GetAttributeByNum(DatumGetHeapTupleHeader(rest.value), i, &call->args[i].isnull);
    return FunctionCallInvoke(call);
}

PG_FUNCTION_INFO_V1(wrapping_step);
Datum wrapping_step(PG_FUNCTION_ARGS)
{
    return call_afresh(fcinfo, wrapped_aggregate(fcinfo).aggtransfn, fcinfo->args[0],
                       fcinfo->args[2]);
}

PG_FUNCTION_INFO_V1(wrapping_combine);
Datum wrapping_combine(PG_FUNCTION_ARGS)
{
    FormData_pg_aggregate aggregate = wrapped_aggregate(fcinfo);
    Datum part = call_afresh(fcinfo, aggregate.aggdeserialfn, fcinfo->args[2], (NullableDatum){0});
    return call_afresh(fcinfo, aggregate.aggcombinefn, fcinfo->args[0],
                       (NullableDatum){.value = part});
}
