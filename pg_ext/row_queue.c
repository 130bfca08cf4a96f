/*
 * A queue of rows, for a GROUP BY with very many groups in a hash table.
 *
 * There each row's state is a cache miss, and adding the rows one by one would wait for each miss
 * in turn. So a row is copied into the queue, with a pointer to its state. When the queue is full,
 * all its states are fetched together, so that the misses overlap, and then the rows are added in
 * their order. The queue is also emptied before any state is read.
 *
 * The queue lives in the same memory context as the states, so they are freed together.
 */
#include "adapter.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "given_row.h"

enum { GROUPS_BEFORE_QUEUING = 4096, QUEUED_ROWS = 64 };

typedef struct {
    Aggregate *aggregate;
    size_t size; /* the aggregate's size and type, noted so that reading them is no cache miss */
    const StateType *type;
    NullableDatum given[MAX_ARGUMENTS];
} WaitingRow;

typedef struct RowQueue {
    int count;
    WaitingRow rows[QUEUED_ROWS];
} RowQueue;

Account *crowded_account;

void count_group(Account *account)
{
    if (++account->groups != GROUPS_BEFORE_QUEUING)
        return;
    /* Later states go in a context of their own, so that the hash table's tuples stay together. */
    Size largest_block = Min((Size)work_mem * 1024 / 16, ALLOCSET_DEFAULT_MAXSIZE);
    account->memory =
        AllocSetContextCreate(account->context, "sqlmetrics states", 0, 1024, largest_block);
    account->queue = MemoryContextAllocZero(account->context, sizeof(RowQueue));
    crowded_account = account;
}

/* For a NULL or a bad value. Every argument of a waiting row is a float8 or a boolean. */
static NEVER_INLINE void add_unusual_row(Aggregate *aggregate, const NullableDatum *given)
{
    SqlValue values[MAX_ARGUMENTS];
    for (int i = 0; i < aggregate->form->count; i++)
        values[i] = given[i].isnull                  ? null_value()
                    : (aggregate->booleans >> i & 1) ? integer_value(DatumGetBool(given[i].value))
                                                     : real_value(DatumGetFloat8(given[i].value));
    if (!aggregate_update(aggregate, values, 1, NULL))
        raise_fault(aggregate->host);
}

void empty_queue(RowQueue *queue)
{
    if (!queue)
        return;
    const WaitingRow *end = queue->rows + queue->count;
    queue->count = 0;
    for (const WaitingRow *row = queue->rows; row < end; row++)
        touch_all(row->aggregate, row->size);
    /* A state that grows points on to more memory, which is a second miss. */
    for (const WaitingRow *row = queue->rows; row < end; row++)
        if (row->type->prefetch)
            row->type->prefetch(aggregate_state(row->aggregate));
    for (const WaitingRow *row = queue->rows; row < end; row++)
        if (!update_with_numbers(row->aggregate, row->given, 1))
            add_unusual_row(row->aggregate, row->given);
}

bool queue_row(FunctionCallInfo fcinfo, Aggregate *aggregate)
{
    /* Only values that are passed by value can wait: a pointer into the row would dangle. */
    const CallSite *site = fcinfo->flinfo->fn_extra;
    MemoryContext context;
    if (!FLOAT8PASSBYVAL || !site || site->form->route != NUMBERS_ONLY ||
        AggCheckCallContext(fcinfo, &context) != AGG_CONTEXT_AGGREGATE ||
        context != crowded_account->context)
        return false;

    RowQueue *queue = crowded_account->queue;
    WaitingRow *row = &queue->rows[queue->count++];
    row->aggregate = aggregate;
    row->size = aggregate_size(site->form);
    row->type = site->form->function->state;
    for (int i = 0; i < site->form->count; i++)
        row->given[i] = fcinfo->args[i + 1];
    if (queue->count == QUEUED_ROWS)
        empty_queue(queue);
    return true;
}
