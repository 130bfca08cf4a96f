/*
 * The types of polymorphic arguments, which PostgreSQL tells through the call's expression.
 *
 * Citus's workers run f(x, y) as worker_partial_agg(the OID of f, ROW(x, y)), which calls the
 * transition function of f with no expression. Then the types are those of that row.
 */
#include "adapter.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "catalog/pg_type.h"
#include "funcapi.h"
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

/* NULL unless the running aggregate has exactly that shape: a wrong type would be a crash. */
static TupleDesc wrapped_arguments(FunctionCallInfo fcinfo)
{
    const Aggref *wrapper = AggGetAggref(fcinfo);
    if (!wrapper || list_length(wrapper->args) != 2 ||
        !names_aggregate_of(linitial_node(TargetEntry, wrapper->args)->expr,
                            fcinfo->flinfo->fn_oid))
        return NULL;
    Node *row = (Node *)lsecond_node(TargetEntry, wrapper->args)->expr;
    TupleDesc columns = get_expr_result_tupdesc(row, true);
    return columns && columns->natts == PG_NARGS() - 1 ? columns : NULL;
}

Oid given_type(FunctionCallInfo fcinfo, int position)
{
    Oid type = get_fn_expr_argtype(fcinfo->flinfo, position);
    if (OidIsValid(type))
        return type;
    TupleDesc columns = wrapped_arguments(fcinfo);
    if (!columns)
        ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
                        errmsg("sqlmetrics was called without the types of its arguments"),
                        errhint("on Citus, SET "
                                "citus.allow_aggregate_worker_combine_on_internal_types = off")));
    return TupleDescAttr(columns, position - 1)->atttypid;
}
