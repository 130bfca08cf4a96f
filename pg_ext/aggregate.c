/* Transition, inverse, final, serial, deserial and combine functions for every aggregate. */
#include "adapter.h"

#include "catalog/pg_type.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "nodes/execnodes.h"
#include "utils/memutils.h"

#include "engine/short_cut.h"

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

/* A row as the executor gives it. Only tags and words need `types`. */
typedef struct {
    const NullableDatum *datums;
    const Oid *types;
    unsigned booleans;
} GivenRow;

static inline bool get_number(const void *given, int position, double *number)
{
    const GivenRow *row = given;
    Datum datum = row->datums[position].value;
    if (UNLIKELY(row->datums[position].isnull))
        return false;
    /* Multiplied, since converting a boolean becomes a branch that is hard to predict. */
    *number = UNLIKELY(row->booleans >> position & 1) ? double_of(bits_of(1) * DatumGetBool(datum))
                                                      : DatumGetFloat8(datum);
    return true;
}

static inline SqlValue get_tag(const void *given, int position)
{
    const GivenRow *row = given;
    Datum datum = row->datums[position].value;
    Oid type = row->datums[position].isnull ? InvalidOid : row->types[position];
    if (type == INT4OID || type == INT8OID)
        return integer_value(type == INT4OID ? DatumGetInt32(datum) : DatumGetInt64(datum));
    const text *string = (const text *)DatumGetPointer(datum);
    if (type != TEXTOID || VARATT_IS_EXTERNAL(string) || VARATT_IS_COMPRESSED(string) ||
        GetDatabaseEncoding() != PG_UTF8)
        return null_value();
    return bytes_value(VALUE_TEXT, VARDATA_ANY(string), VARSIZE_ANY_EXHDR(string));
}

/* False if the row must go another way. */
static ALWAYS_INLINE bool update_quickly(Aggregate *aggregate, Route route, const GivenRow *given,
                                         int sign)
{
    RowOutcome outcome = take_short_cut(aggregate, route, given, get_number, get_tag, sign);
    if (UNLIKELY(outcome == ROW_FAILED))
        raise_fault(aggregate->host);
    return outcome == ROW_TAKEN;
}

static ALWAYS_INLINE bool update_with_numbers(Aggregate *aggregate, const NullableDatum *given,
                                              int sign)
{
    return update_quickly(aggregate, NUMBERS_ONLY, &(GivenRow){given, NULL, aggregate->booleans},
                          sign);
}

static NEVER_INLINE void update_any_row(Aggregate *aggregate, CallSite *site,
                                        const NullableDatum *given, int sign)
{
    if (update_quickly(aggregate, NUMBERS_AND_TAGS,
                       &(GivenRow){given, site->types, aggregate->booleans}, sign))
        return;
    SqlValue values[MAX_ARGUMENTS];
    read_datums(site, given, values);
    if (!aggregate_update(aggregate, values, sign, &site->shelf))
        raise_fault(aggregate->host);
}

/*
 * With very many groups in a hash table, each row's state is a cache miss. So rows wait in a queue
 * until their states can be fetched together. The queue dies with the states' memory, and is
 * emptied before any of them is read.
 */
enum { GROUPS_BEFORE_QUEUING = 4096, QUEUED_ROWS = 64 };

typedef struct RowQueue {
    int count;
    struct {
        Aggregate *aggregate;
        size_t size; /* of that */
        CallSite *site;
        NullableDatum given[MAX_ARGUMENTS];
    } rows[QUEUED_ROWS];
} RowQueue;

static void empty_queue(RowQueue *queue)
{
    int count = queue ? queue->count : 0;
    if (count > 0)
        queue->count = 0;
    /* Back to back, so that the misses overlap, in the page tables too. */
    for (int i = 0; i < count; i++)
        touch_all(queue->rows[i].aggregate, queue->rows[i].size);
    for (int i = 0; i < count; i++) {
        const StateType *type = queue->rows[i].site->form->function->state;
        if (type->prefetch)
            type->prefetch(aggregate_state(queue->rows[i].aggregate));
    }
    for (int i = 0; i < count; i++)
        if (!update_with_numbers(queue->rows[i].aggregate, queue->rows[i].given, 1))
            update_any_row(queue->rows[i].aggregate, queue->rows[i].site, queue->rows[i].given, 1);
}

static NEVER_INLINE bool enqueue(FunctionCallInfo fcinfo, Aggregate *aggregate)
{
    /* Only datums that are whole in themselves outlast their row. */
    CallSite *site = fcinfo->flinfo->fn_extra;
    MemoryContext context;
    if (!FLOAT8PASSBYVAL || !site || site->form->route != NUMBERS_ONLY ||
        AggCheckCallContext(fcinfo, &context) != AGG_CONTEXT_AGGREGATE ||
        context != crowded_account->context)
        return false;

    RowQueue *queue = crowded_account->queue;
    queue->rows[queue->count].aggregate = aggregate;
    queue->rows[queue->count].size = aggregate_size(site->form);
    queue->rows[queue->count].site = site;
    for (int i = 0; i < site->form->count; i++)
        queue->rows[queue->count].given[i] = fcinfo->args[i + 1];
    if (++queue->count == QUEUED_ROWS)
        empty_queue(queue);
    return true;
}

static void start_queuing(Account *account)
{
    /* Apart from our states, the hash table's own tuples stay close together. */
    Size largest_block = Min((Size)work_mem * 1024 / 16, ALLOCSET_DEFAULT_MAXSIZE);
    account->memory =
        AllocSetContextCreate(account->context, "sqlmetrics states", 0, 1024, largest_block);
    account->queue = MemoryContextAllocZero(account->context, sizeof(RowQueue));
    crowded_account = account;
}

/* A bit for each constant or Param, such as a subquery's result: neither changes under a state. */
static uint8_t steady_among(const List *arguments)
{
    uint8_t steady = 0;
    for (int i = 0; i < list_length(arguments); i++) {
        const Node *given = list_nth(arguments, i);
        if (IsA(given, TargetEntry))
            given = (const Node *)((const TargetEntry *)given)->expr;
        steady |= (IsA(given, Const) || IsA(given, Param)) << i;
    }
    return steady;
}

/* A window does not say which of its calls this is, so all that it could be must agree. */
static uint8_t steady_in_window(const WindowAggState *window, int count)
{
    uint8_t steady = UINT8_MAX;
    bool found = false;
    for (int i = 0; i < list_length(window->funcs); i++) {
        const List *arguments = list_nth_node(WindowFuncExprState, window->funcs, i)->wfunc->args;
        if (list_length(arguments) == count) {
            steady &= steady_among(arguments);
            found = true;
        }
    }
    return found ? steady : 0;
}

static uint8_t steady_arguments(FunctionCallInfo fcinfo)
{
    if (!fcinfo->flinfo->fn_expr) /* an aggregate that wraps ours may pass anything */
        return 0;
    int count = PG_NARGS() - 1;
    if (AggCheckCallContext(fcinfo, NULL) == AGG_CONTEXT_WINDOW)
        return steady_in_window((const WindowAggState *)fcinfo->context, count);
    const Aggref *call = AggGetAggref(fcinfo);
    return call && list_length(call->args) == count ? steady_among(call->args) : 0;
}

static NEVER_INLINE Datum add_first_row(FunctionCallInfo fcinfo, CallSite *site)
{
    Aggregate *aggregate = new_aggregate(fcinfo, site->form);
    for (int i = 0; i < site->form->count; i++)
        aggregate->booleans |= (site->types[i] == BOOLOID) << i;
    if (site->form->has_document)
        aggregate->steady = steady_arguments(fcinfo);
    Account *account = (Account *)aggregate->host;
    if (++account->groups == GROUPS_BEFORE_QUEUING)
        start_queuing(account);
    update_any_row(aggregate, site, fcinfo->args + 1, 1);
    PG_RETURN_POINTER(aggregate);
}

Datum add_row(FunctionCallInfo fcinfo, const Function *function)
{
    Aggregate *aggregate = state_of(fcinfo);
    if (!aggregate)
        return add_first_row(fcinfo, site_of(fcinfo, function));
    if (!(crowded_account && enqueue(fcinfo, aggregate)) &&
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

/* The state, with every row in it. */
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
 * A state is serialized once for each aggregate that shares it, and the copies travel in one
 * tuple. They are all made in the memory of that tuple, so its context keeps their total.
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

/* States merge straight from bytes, so these only need handing on to the combine function. */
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

static Shelf *shelf_of(FmgrInfo *combine)
{
    if (!combine->fn_extra) {
        Shelf *shelf = MemoryContextAlloc(combine->fn_mcxt, sizeof *shelf);
        *shelf = (Shelf){.host = context_host(combine->fn_mcxt)};
        combine->fn_extra = shelf;
    }
    return combine->fn_extra;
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
    if (!aggregate_merge(aggregate, &in,
                         aggregate->form->has_document ? shelf_of(fcinfo->flinfo) : NULL))
        raise_fault(aggregate->host);
    PG_RETURN_POINTER(aggregate);
}
