/* Every item's score and relevance, in a log for its query where the call has one. */
#include "views/rankings.h"

#include "catalogue/formulas.h"
#include "containers/row_log.h"

typedef struct {
    RowLog items; /* without a query, which spares each of many groups a dictionary */
    ByTag queries;
} Results;

static bool update_results(void *state, Host *host, const Row *row, int sign)
{
    Results *results = state;
    KeyedItem item = {.key = isnan(row->score) ? NOT_RETRIEVED : key_of(row->score),
                      .weight = row->relevance > 0 ? row->relevance : 0};
    if (row->group.type == TAG_MISSING)
        return row_log_update(&results->items, host, &item, sizeof item, sign);
    return by_tag_log(&results->queries, host, &row->group, &item, sizeof item, sign);
}

/* Sorts a copy into `room`, since a window needs the log in its order of arrival. */
static RankedList rank_items(const RowLog *log, KeyedItem *room, Host *host)
{
    const KeyedItem *items = row_log_rows(log);
    RankedList list = {room, row_log_size(log) / sizeof *items, 0};
    for (size_t i = 0, last = list.count; i < list.count && keep_going(host, 2); i++)
        room[items[i].key == NOT_RETRIEVED ? --last : list.retrieved++] = items[i];
    sort_items(host, room, list.retrieved);
    return list;
}

static const void *view_results(void *state, Host *host, Host *scratch)
{
    const Results *results = state;
    const ByTag *queries = &results->queries;
    size_t size = row_log_size(&results->items);
    for (size_t id = 0; id < queries->count; id++)
        size += row_log_size(by_tag_item(queries, id));
    KeyedItem *room = host_alloc(scratch, size, 1);
    RankedList *lists = host_alloc(scratch, queries->occupied + 1, sizeof *lists);

    Rankings view = {lists, 0, queries->occupied > 0};
    for (size_t id = 0; id <= queries->count && !failed(scratch); id++) {
        const RowLog *log = id < queries->count ? by_tag_item(queries, id) : &results->items;
        if (row_log_size(log) > 0) {
            lists[view.count] = rank_items(log, room, scratch);
            room += lists[view.count++].count;
        }
    }
    return copy_view(scratch, &view, sizeof view);
}

const StateType rankings_state = {
    .parts = {PARTS_OF(Results, PART(Results, items, row_log_part),
                       PART(Results, queries, logs_by_tag_part))},
    .grows = true,
    .update = update_results,
    .view = view_results,
};
