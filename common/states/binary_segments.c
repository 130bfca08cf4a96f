/*
 * The scores of each segment.
 *
 * With very many segments, a row's tag, its state and the end of its array are all cache misses, so
 * rows wait twice. First a few wait in a queue, until their tags can be looked up side by side.
 * Then each goes into the tray of its segment, which serves a run of neighbouring segments. When a
 * tray is full those states are fetched once, and each takes several rows while it is in the cache.
 * A tag that is a small number, as many are, is looked up in a plain array, with no hash or probe.
 */
#include "catalogue/formulas.h"
#include "states/segments.h"

enum {
    SEGMENTS_BEFORE_QUEUING = 2048,
    QUEUED_ROWS = 64,
    QUEUED_TEXT = 40,
    TRAY_SEGMENTS = 256,
    TRAY_ROWS = 8 * TRAY_SEGMENTS,
    NUMBERS_FOR_EACH_SEGMENT = 8, /* so the array is small beside the segments' states */
};

typedef struct {
    double score, weight;
    uint32_t segment, label;
} WaitingRow;

typedef struct {
    WaitingRow *rows;
    size_t count, capacity;
} Tray;

typedef struct {
    size_t count;
    Tag tags[QUEUED_ROWS];
    WaitingRow rows[QUEUED_ROWS];
    char texts[QUEUED_ROWS][QUEUED_TEXT];

    Tray *trays;
    size_t tray_count;

    uint32_t *by_number; /* a segment's id plus 1, or 0 if it is not known here */
    size_t number_count;
} Queue;

typedef struct {
    ByTag segments;
    Queue *queue;
} BinarySegments;

static bool empty_tray(BinarySegments *state, Host *host, size_t number)
{
    ByTag *segments = &state->segments;
    Tray *tray = &state->queue->trays[number];
    size_t count = tray->count;
    tray->count = 0;
    size_t end = count == TRAY_ROWS ? (number + 1) * TRAY_SEGMENTS : 0;
    for (size_t id = number * TRAY_SEGMENTS; id < end && id < segments->count; id++)
        scores_state.prefetch(by_tag_item(segments, id));
    for (size_t i = 0; i < count; i++) {
        const WaitingRow *waiting = &tray->rows[i];
        Row row;
        row.label = waiting->label;
        row.score = waiting->score;
        row.weight = waiting->weight;
        if (!scores_state.update(by_tag_item(segments, waiting->segment), host, &row, 1) ||
            !by_tag_count_row(segments, host, waiting->segment, 1))
            return false;
    }
    return keep_going(host, 4 * count);
}

/* As host_reserve, but the new items are zeros. */
static void *extend(Host *host, void *items, size_t *count, size_t needed, size_t item_size)
{
    size_t before = *count;
    char *grown = host_reserve(host, items, count, needed, item_size);
    if (grown)
        memset(grown + before * item_size, 0, (*count - before) * item_size);
    return grown;
}

static bool add_trays(Queue *queue, Host *host, size_t needed)
{
    Tray *trays = extend(host, queue->trays, &queue->tray_count, needed, sizeof *trays);
    if (trays)
        queue->trays = trays;
    return trays != NULL;
}

static bool put_in_tray(BinarySegments *state, Host *host, const WaitingRow *row)
{
    size_t number = row->segment / TRAY_SEGMENTS;
    if (number >= state->queue->tray_count && !add_trays(state->queue, host, number + 1))
        return false;
    Tray *tray = &state->queue->trays[number];
    if (UNLIKELY(tray->count == tray->capacity)) {
        WaitingRow *rows = host_reserve(host, tray->rows, &tray->capacity,
                                        tray->count + TRAY_SEGMENTS, sizeof *rows);
        if (!rows)
            return false;
        tray->rows = rows;
    }
    WaitingRow *end = &tray->rows[tray->count++];
    *end = *row;
    __builtin_prefetch((const void *)((uintptr_t)end + 128), 1);
    return tray->count < TRAY_ROWS || empty_tray(state, host, number);
}

static uint32_t known_by_number(const Queue *queue, const Tag *tag)
{
    bool listed = tag->type == TAG_INTEGER && (uint64_t)tag->integer < queue->number_count;
    return listed ? queue->by_number[tag->integer] - 1 : NOT_FOUND;
}

/* As by_tag_id, and next time known_by_number may have it. */
static uint32_t look_up_segment(BinarySegments *state, Host *host, const Tag *tag)
{
    uint32_t id = by_tag_id(&state->segments, &scores_state.parts, host, tag);
    if (id == NOT_FOUND || tag->type != TAG_INTEGER ||
        (uint64_t)tag->integer / NUMBERS_FOR_EACH_SEGMENT >= state->segments.count)
        return id;
    Queue *queue = state->queue;
    size_t number = (size_t)tag->integer;
    uint32_t *ids = extend(host, queue->by_number, &queue->number_count, number + 1, sizeof *ids);
    if (!ids)
        return NOT_FOUND;
    ids[number] = id + 1;
    queue->by_number = ids;
    return id;
}

static bool empty_queue(BinarySegments *state, Host *host)
{
    Queue *queue = state->queue;
    size_t count = queue->count, unknown = 0;
    queue->count = 0;
    for (size_t i = 0; i < count; i++) {
        queue->rows[i].segment = known_by_number(queue, &queue->tags[i]);
        unknown += queue->rows[i].segment == NOT_FOUND;
    }
    if (unknown > count / 8)
        dictionary_prefetch(&state->segments.tags, queue->tags, count);
    for (size_t i = 0; i < count; i++) {
        WaitingRow *row = &queue->rows[i];
        if (row->segment == NOT_FOUND)
            row->segment = look_up_segment(state, host, &queue->tags[i]);
        if (row->segment == NOT_FOUND || !put_in_tray(state, host, row))
            return false;
    }
    return true;
}

static void release_queue(void *part, Host *host)
{
    Queue **queue = part;
    if (!*queue)
        return;
    for (size_t i = 0; i < (*queue)->tray_count; i++)
        host_free(host, (*queue)->trays[i].rows);
    host_free(host, (*queue)->trays);
    host_free(host, (*queue)->by_number);
    host_free(host, *queue);
    *queue = NULL;
}

static bool add_waiting_rows(void *pointer, Host *host)
{
    BinarySegments *state = pointer;
    if (!state->queue)
        return true;
    bool ok = empty_queue(state, host);
    for (size_t i = 0; ok && i < state->queue->tray_count; i++)
        ok = empty_tray(state, host, i);
    release_queue(&state->queue, host);
    return ok;
}

static bool update_now(BinarySegments *state, UpdateState *update, Host *host, const Row *row,
                       int sign)
{
    return (sign > 0 || add_waiting_rows(state, host)) &&
           update_segment(&state->segments, &scores_state, update, host, row, sign);
}

static bool update_binary_segments(void *pointer, Host *host, const Row *row, int sign)
{
    BinarySegments *state = pointer;
    if (sign < 0 || state->segments.count < SEGMENTS_BEFORE_QUEUING ||
        row->group.size > QUEUED_TEXT)
        return update_now(state, scores_state.update, host, row, sign);
    if (!state->queue && !(state->queue = host_zalloc(host, 1, sizeof *state->queue)))
        return false;

    Queue *queue = state->queue;
    size_t i = queue->count++;
    queue->rows[i] = (WaitingRow){row->score, row->weight, .label = row->label != 0};
    queue->tags[i] = row->group;
    if (row->group.type == TAG_TEXT)
        queue->tags[i].text = memcpy(queue->texts[i], row->group.text, row->group.size);
    return queue->count < QUEUED_ROWS || empty_queue(state, host);
}

static bool skip_in_segment(void *state, Host *host, const Row *row, int sign)
{
    return update_now(state, scores_state.skip, host, row, sign);
}

static const PartType score_segments_part = {SEGMENTS_OF(scores_state.parts)};
static const PartType queue_part = {sizeof(Queue *), .release = release_queue};

const StateType binary_segments_state = {
    .parts = {PARTS_OF(BinarySegments, PART(BinarySegments, segments, score_segments_part),
                       PART(BinarySegments, queue, queue_part)),
              .settle = add_waiting_rows},
    .grows = true,
    .update = update_binary_segments,
    .skip = skip_in_segment,
};
