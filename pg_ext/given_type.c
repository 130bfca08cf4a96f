/*
 * The types of polymorphic arguments, which PostgreSQL tells through the call's expression.
 *
 * Citus's workers run f(x, y) as worker_partial_agg(the OID of f, ROW(x, y)), and f(x) with no ROW.
 * That calls the transition function of f with no expression, so the types come from the wrapper's.
 */
#include "adapter.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "catalog/pg_type.h"
#include "funcapi.h"
#include "nodes/nodeFuncs.h"
#include "utils/syscache.h"

static bool names_aggregate_of(const Expr *name, Oid transition)
{
    const Const *oid = (const Const *)name;
    if (!IsA(name, Const) || oid->constisnull ||
        (oid->consttype != OIDOID && oid->consttype != REGPROCEDUREOID))
        return false;
    HeapTuple aggregate = SearchSysCache1(AGGFNOID, oid->constvalue);
    if (!HeapTupleIsValid(aggregate))
        return false;
    bool named = ((Form_pg_aggregate)GETSTRUCT(aggregate))->aggtransfn == transition;
    ReleaseSysCache(aggregate);
    return named;
}

/*
 * The type of our argument, taken from the wrapper's call. InvalidOid unless that call has exactly
 * the shape described above, because reading a datum as the wrong type would crash.
 */
static Oid wrapped_type(FunctionCallInfo fcinfo, int position)
{
    const Aggref *wrapper = AggGetAggref(fcinfo);
    if (!wrapper || list_length(wrapper->args) != 2 ||
        !names_aggregate_of(linitial_node(TargetEntry, wrapper->args)->expr,
                            fcinfo->flinfo->fn_oid))
        return InvalidOid;
    Node *given = (Node *)lsecond_node(TargetEntry, wrapper->args)->expr;
    int count = PG_NARGS() - 1;
    if (exprType(given) != RECORDOID)
        return count == 1 ? exprType(given) : InvalidOid;
    TupleDesc row = get_expr_result_tupdesc(given, true);
    return row && row->natts == count ? TupleDescAttr(row, position - 1)->atttypid : InvalidOid;
}

Oid given_type(FunctionCallInfo fcinfo, int position)
{
    Oid type = get_fn_expr_argtype(fcinfo->flinfo, position);
    if (!OidIsValid(type))
        type = wrapped_type(fcinfo, position);
    if (!OidIsValid(type))
        ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
                        errmsg("sqlmetrics was called without the types of its arguments"),
                        errhint("on Citus, SET "
                                "citus.allow_aggregate_worker_combine_on_internal_types = off")));
    return type;
}
