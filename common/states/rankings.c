/* Every item's score and relevance, and its query where the call has one. */
#include "states/rankings.h"

#include "base/dictionary.h"
#include "base/row_log.h"
#include "formulas.h"

typedef struct {
    Dictionary names;
    RowLog ids; /* a uint32_t for each item */
} Queries;

typedef struct {
    RowLog items;
    Queries *queries; /* apart, to keep the state small where there is one for each query */
} Results;

static size_t item_count(const Results *results)
{
    return row_log_size(&results->items) / sizeof(KeyedItem);
}

static bool append_query(Results *results, Host *host, const Class *name)
{
    if (!results->queries)
        results->queries = host_zalloc(host, 1, sizeof *results->queries);
    Queries *queries = results->queries;
    uint32_t *id = queries ? row_log_append(&queries->ids, host, sizeof *id) : NULL;
    if (!id)
        return false;
    *id = dictionary_intern(&queries->names, host, name);
    return *id != NOT_FOUND;
}

/* Keeps a sliding window's time and memory in proportion to its frame. */
static bool forget_departed_queries(Queries *queries, size_t items, Host *host)
{
    if (queries->names.count <= 2 * items + 16)
        return true;
    Dictionary old = queries->names;
    queries->names = (Dictionary){0};
    uint32_t *ids = row_log_rows(&queries->ids);
    for (size_t i = 0; i < items && !failed(host) && keep_going(host, 8); i++) {
        Class name = dictionary_class(&old, ids[i]);
        ids[i] = dictionary_intern(&queries->names, host, &name);
    }
    dictionary_release(&old, host);
    return !failed(host);
}

static bool remove_oldest(Results *results, Host *host)
{
    row_log_drop(&results->items, sizeof(KeyedItem));
    if (!results->queries)
        return true;
    row_log_drop(&results->queries->ids, sizeof(uint32_t));
    return forget_departed_queries(results->queries, item_count(results), host);
}

static bool update_results(void *state, Host *host, const Args *row, int sign)
{
    Results *results = state;
    if (sign < 0)
        return remove_oldest(results, host);
    KeyedItem *item = row_log_append(&results->items, host, sizeof *item);
    if (!item)
        return false;
    item->key = isnan(row->score) ? NOT_RETRIEVED : key_of(row->score);
    item->weight = row->relevance > 0 ? row->relevance : 0;
    return row->key.type == CLASS_MISSING || append_query(results, host, &row->key);
}

/* Copies each item to its query's list. Without queries, all are in list 0. */
static bool deal_items(const Results *results, RankedList *lists, size_t list_count, Host *scratch)
{
    size_t count = item_count(results);
    const KeyedItem *items = row_log_rows(&results->items);
    const uint32_t *ids = results->queries ? row_log_rows(&results->queries->ids) : NULL;
    KeyedItem *room = host_alloc(scratch, count, sizeof *room);
    if (!room)
        return false;
    if (!ids)
        lists->count = count;
    for (size_t i = 0; ids && i < count && keep_going(scratch, 1); i++)
        lists[ids[i]].count++;
    for (RankedList *list = lists; list < lists + list_count; list++) {
        list->items = room;
        room += list->count;
        list->count = 0;
    }
    for (size_t i = 0; i < count && keep_going(scratch, 2); i++) {
        RankedList *list = &lists[ids ? ids[i] : 0];
        list->items[list->count++] = items[i];
    }
    return !failed(scratch);
}

static bool rank_items(RankedList *list, Host *host)
{
    list->retrieved = list->count;
    for (size_t i = list->count; i-- > 0;) {
        KeyedItem item = list->items[i];
        if (item.key == NOT_RETRIEVED) {
            list->items[i] = list->items[--list->retrieved];
            list->items[list->retrieved] = item;
        }
    }
    return keep_going(host, list->count) && sort_items(host, list->items, list->retrieved);
}

static const void *view_results(void *state, Host *host, const Args *parameters)
{
    const Results *results = state;
    Host *scratch = parameters->scratch;
    size_t list_count = results->queries ? results->queries->names.count : 1;
    RankedList *lists = host_zalloc(scratch, list_count, sizeof *lists);
    if (!lists || !deal_items(results, lists, list_count, scratch))
        return NULL;

    Rankings view = {lists, 0, results->queries != NULL};
    for (size_t i = 0; i < list_count && rank_items(&lists[i], scratch); i++)
        if (lists[i].count > 0)
            lists[view.count++] = lists[i];
    return copy_view(parameters, &view, sizeof view);
}

/* The items, and then their queries in runs, since a query's rows tend to come together. */
static bool encode_results(void *state, Host *host, Writer *out)
{
    const Results *results = state;
    row_log_encode(&results->items, out);
    size_t count = results->queries ? item_count(results) : 0;
    const uint32_t *ids = results->queries ? row_log_rows(&results->queries->ids) : NULL;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && ids[end] == ids[first])
            end++;
        put_varint(out, end - first);
        class_encode(dictionary_class(&results->queries->names, ids[first]), out);
        if (!keep_going(host, 8 + end - first))
            return false;
    }
    put_varint(out, 0);
    return true;
}

static bool merge_results(void *state, Host *host, Reader *in, int sign)
{
    Results *results = state;
    if (!row_log_merge(&results->items, host, in))
        return false;
    for (uint64_t run = get_varint(in); run > 0; run = get_varint(in)) {
        Class name = class_decode(in);
        if (!intact(in, host, run <= item_count(results)))
            return false;
        for (; run > 0; run--)
            if (!append_query(results, host, &name) || !keep_going(host, 8))
                return false;
    }
    const Queries *queries = results->queries;
    return intact(in, host,
                  !queries ||
                      row_log_size(&queries->ids) == item_count(results) * sizeof(uint32_t));
}

static void release_results(void *state, Host *host)
{
    Results *results = state;
    row_log_release(&results->items, host);
    if (results->queries) {
        dictionary_release(&results->queries->names, host);
        row_log_release(&results->queries->ids, host);
    }
    host_free(host, results->queries);
    results->queries = NULL;
}

const StateType rankings_state = {
    .size = sizeof(Results),
    .grows = true,
    .update = update_results,
    .encode = encode_results,
    .merge = merge_results,
    .view = view_results,
    .release = release_results,
};
