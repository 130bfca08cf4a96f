/*
 * The support functions that all aggregates share: transition, inverse, final, serial, deserial and
 * combine. The state that PostgreSQL passes between them is a pointer to an Aggregate.
 *
 * A row is offered to the queue of row_queue.c, if there are very many groups; then to the short
 * cut for numbers, which needs no CallSite; then to the short cut for tags; and last to
 * aggregate_update.
 */
#include "adapter.h"

#include "catalog/pg_type.h"
#include "utils/memutils.h"

#include "given_row.h"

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
    Aggregate *aggregate = host_zalloc(host, 1, aggregate_size(form));
    if (!aggregate)
        raise_fault(host);
    aggregate_start(aggregate, form, host);
    return aggregate;
}

static CallSite *site_of(FunctionCallInfo fcinfo, const Function *function)
{
    FmgrInfo *info = fcinfo->flinfo;
    if (!info->fn_extra)
        info->fn_extra = describe_call(fcinfo, function, 1, info->fn_mcxt);
    return info->fn_extra;
}

/*
 * The states' context is reset after each sorted group or frame. Its parent is the query's, which
 * outlasts them all. fn_mcxt would not do: under Citus it lasts for one row.
 */
static DocumentShelf *shelf_of(const Aggregate *aggregate)
{
    if (!aggregate->form->has_document)
        return NULL;
    return &account_of(MemoryContextGetParent(((Account *)aggregate->host)->context))->shelf;
}

static NEVER_INLINE void update_any_row(Aggregate *aggregate, CallSite *site,
                                        const NullableDatum *given, int sign)
{
    if (update_quickly(aggregate, NUMBERS_AND_TAGS,
                       &(GivenRow){given, site->types, aggregate->booleans}, sign))
        return;
    SqlValue values[MAX_ARGUMENTS];
    read_datums(site, given, values);
    if (!aggregate_update(aggregate, values, sign, shelf_of(aggregate)))
        raise_fault(aggregate->host);
}

static NEVER_INLINE Datum add_first_row(FunctionCallInfo fcinfo, CallSite *site)
{
    Aggregate *aggregate = new_aggregate(fcinfo, site->form);
    for (int i = 0; i < site->form->count; i++)
        aggregate->booleans |= (site->types[i] == BOOLOID) << i;
    count_group((Account *)aggregate->host);
    update_any_row(aggregate, site, fcinfo->args + 1, 1);
    PG_RETURN_POINTER(aggregate);
}

Datum add_row(FunctionCallInfo fcinfo, const Function *function)
{
    Aggregate *aggregate = state_of(fcinfo);
    if (!aggregate)
        return add_first_row(fcinfo, site_of(fcinfo, function));
    if (!(crowded_account && queue_row(fcinfo, aggregate)) &&
        !update_with_numbers(aggregate, fcinfo->args + 1, 1))
        update_any_row(aggregate, site_of(fcinfo, function), fcinfo->args + 1, 1);
    PG_RETURN_POINTER(aggregate);
}

Datum remove_row(FunctionCallInfo fcinfo, const Function *function)
{
    Aggregate *aggregate = state_of(fcinfo);
    if (!aggregate) /* older servers let SQL pass NULL for the type internal */
        elog(ERROR, "a support function of sqlmetrics was called outside an aggregate");
    if (!update_with_numbers(aggregate, fcinfo->args + 1, -1))
        update_any_row(aggregate, site_of(fcinfo, function), fcinfo->args + 1, -1);
    PG_RETURN_POINTER(aggregate);
}

/* The state, after any rows that wait in the queue have been added to it. */
static Aggregate *complete_state_of(FunctionCallInfo fcinfo)
{
    Aggregate *aggregate = state_of(fcinfo);
    if (aggregate)
        empty_queue(((Account *)aggregate->host)->queue);
    return aggregate;
}

Datum give_result(FunctionCallInfo fcinfo, const Function *function)
{
    static const Oid types[RESULT_ROWS] = {[RESULT_NUMBER] = FLOAT8OID,
                                           [RESULT_TEXT] = TEXTOID,
                                           [RESULT_JSON] = JSONBOID,
                                           [RESULT_SUMMARY] = BYTEAOID};
    Aggregate *aggregate = complete_state_of(fcinfo);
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
 * A state is serialized once for each aggregate that shares it, and all those copies travel in one
 * tuple, which PostgreSQL limits to 1 GB. The copies are made in that tuple's memory context, so
 * the context's account can add up their sizes, and refuse with a clearer message.
 */
static void check_tuple_size(Host *host, size_t size)
{
    enum { SMALL_STATE = 1 << 14, MAX_TUPLE_BYTES = 1000 * 1000 * 1000 };
    if (size > SMALL_STATE &&
        (account_of(CurrentMemoryContext)->shipped += size) > MAX_TUPLE_BYTES) {
        fail_limit(host, "the partial states of one group are past PostgreSQL's limit of 1 GB");
        hint(host, "read several metrics from one binary_summary with summary_metric, round the "
                   "scores with coarse_score, or SET max_parallel_workers_per_gather = 0");
    }
}

PG_FUNCTION_INFO_V1(sqlmetrics_serialize);
Datum sqlmetrics_serialize(PG_FUNCTION_ARGS)
{
    Aggregate *aggregate = complete_state_of(fcinfo);
    Scratch scratch;
    Writer out = {.host = scratch_open(&scratch, aggregate->host)};
    put_bytes(&out, build_stamp, strlen(build_stamp) + 1);
    aggregate_encode_form(aggregate->form, &out);
    if (aggregate_encode(aggregate, &out))
        check_tuple_size(out.host, out.size);
    if (failed(out.host))
        raise_fault(out.host);
    SqlValue bytes = written_value(&out, VALUE_BLOB);
    Datum datum = to_datum(&bytes, BYTEAOID, &fcinfo->isnull);
    scratch_clear(&scratch);
    return datum;
}

/* The combine function merges a state straight from its bytes, so this only passes them on. */
PG_FUNCTION_INFO_V1(sqlmetrics_deserialize);
Datum sqlmetrics_deserialize(PG_FUNCTION_ARGS)
{
    PG_RETURN_POINTER(PG_GETARG_BYTEA_PP(0));
}

static void check_stamp(Reader *in)
{
    size_t size = strlen(build_stamp) + 1;
    if (bytes_left(in) < size || memcmp(in->at, build_stamp, size) != 0)
        ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
                        errmsg("a worker has another build of sqlmetrics than this connection"),
                        errhint("after an upgrade, connect again, or SET "
                                "max_parallel_workers_per_gather = 0; every node of a cluster "
                                "needs the same build")));
    in->at += size;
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
    check_stamp(&in);
    Host *host = aggregate ? aggregate->host : context_host(fcinfo->flinfo->fn_mcxt);
    const Function *function;
    int count;
    if (!aggregate_decode_form(&in, host, &function, &count))
        raise_fault(host);
    if (!aggregate)
        aggregate = new_aggregate(fcinfo, lasting_form(function, count));
    if (!aggregate_merge(aggregate, &in, shelf_of(aggregate)))
        raise_fault(aggregate->host);
    PG_RETURN_POINTER(aggregate);
}
