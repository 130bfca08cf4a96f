/*
 * Stands in for the way that Citus runs an aggregate on a worker: wrapper(its OID, ROW(arguments))
 * calls the aggregate's transition function, and gives it no expression to learn types from. A lone
 * argument comes without the ROW.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "executor/executor.h"
#include "fmgr.h"
#include "utils/syscache.h"

PG_MODULE_MAGIC;

PG_FUNCTION_INFO_V1(wrapping_step);
Datum wrapping_step(PG_FUNCTION_ARGS)
{
    HeapTuple aggregate = SearchSysCache1(AGGFNOID, PG_GETARG_DATUM(1));
    FmgrInfo step;
    fmgr_info(((Form_pg_aggregate)GETSTRUCT(aggregate))->aggtransfn, &step);
    ReleaseSysCache(aggregate);

    LOCAL_FCINFO(call, FUNC_MAX_ARGS);
    InitFunctionCallInfoData(*call, &step, step.fn_nargs, InvalidOid, fcinfo->context, NULL);
    call->args[0] = fcinfo->args[0];
    call->args[1] = fcinfo->args[2];
    if (step.fn_nargs > 2) {
        HeapTupleHeader row = PG_GETARG_HEAPTUPLEHEADER(2);
        for (AttrNumber i = 1; i < step.fn_nargs; i++)
            call->args[i].value = GetAttributeByNum(row, i, &call->args[i].isnull);
    }
    return FunctionCallInvoke(call);
}
