/* Every item's score and relevance, and its query where the call has one. */
#include "views/rankings.h"

#include "catalogue/formulas.h"
#include "containers/tag_log.h"

typedef struct {
    RowLog items;
    TagLog queries;
} Results;

static bool update_results(void *state, Host *host, const Row *row, int sign)
{
    Results *results = state;
    KeyedItem item = {.key = isnan(row->score) ? NOT_RETRIEVED : key_of(row->score),
                      .weight = row->relevance > 0 ? row->relevance : 0};
    return row_log_update(&results->items, host, &item, sizeof item, sign) &&
           (row->group.type == TAG_MISSING ||
            tag_log_update(&results->queries, host, &row->group, sign));
}

/* Copies each item to its query's list. Without queries, all are in list 0. */
static bool deal_items(const Results *results, RankedList *lists, size_t list_count, Host *scratch)
{
    size_t count = row_log_size(&results->items) / sizeof(KeyedItem);
    const KeyedItem *items = row_log_rows(&results->items);
    const uint32_t *ids = row_log_rows(&results->queries.ids);
    KeyedItem *room = host_alloc(scratch, count, sizeof *room);
    if (!room)
        return false;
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

static const void *view_results(void *state, Host *host, Host *scratch)
{
    const Results *results = state;
    size_t queries = results->queries.tags.count, list_count = queries > 0 ? queries : 1;
    RankedList *lists = host_zalloc(scratch, list_count, sizeof *lists);
    if (!lists || !deal_items(results, lists, list_count, scratch))
        return NULL;

    Rankings view = {lists, 0, queries > 0};
    for (size_t i = 0; i < list_count && rank_items(&lists[i], scratch); i++)
        if (lists[i].count > 0)
            lists[view.count++] = lists[i];
    return copy_view(scratch, &view, sizeof view);
}

const StateType rankings_state = {
    .parts = {PARTS_OF(Results, PART(Results, items, row_log_part),
                       PART(Results, queries, tag_log_part))},
    .grows = true,
    .update = update_results,
    .view = view_results,
};
