/*
 * The scores of each segment.
 *
 * With very many segments, a row's tag and its state are both cache misses, so rows wait twice.
 * First a few wait in a queue, until their tags can be looked up side by side. Then they wait in
 * trays, until each state can take dozens at once.
 * A tag that is a small number, as many are, is looked up in a plain array, with no hash or probe.
 */
#include "catalogue/formulas.h"
#include "containers/trays.h"
#include "states/scores.h"
#include "states/segments.h"

enum {
    SEGMENTS_BEFORE_QUEUING = 2048,
    QUEUED_ROWS = 64,
    QUEUED_TEXT = 40,
    NUMBERS_FOR_EACH_SEGMENT = 8, /* so the array is small beside the segments' states */
};

typedef struct {
    double score;
    uint32_t segment, label;
    double weight;
} WaitingRow;

typedef struct {
    size_t count;
    Tag tags[QUEUED_ROWS];
    WaitingRow rows[QUEUED_ROWS];
    char texts[QUEUED_ROWS][QUEUED_TEXT];

    Trays trays;

    uint32_t *by_number; /* a segment's id plus 1, or 0 if it is not known here */
    size_t number_count;
} Queue;

typedef struct {
    ByTag segments;
    Queue *queue;
} BinarySegments;

/* A segment has two places in the trays, one for each label. */
static bool add_to_segment(void *segments, Host *host, size_t place, const KeyedItem *items,
                           size_t count)
{
    uint32_t id = (uint32_t)(place / 2);
    return scores_add_all(by_tag_item(segments, id), host, (int)(place % 2), items, count) &&
           by_tag_count_row(segments, host, id, (int)count);
}

static bool put_in_tray(BinarySegments *state, Host *host, const WaitingRow *row)
{
    return trays_put(&state->queue->trays, host, 2 * (size_t)row->segment + row->label, row->score,
                     row->weight, add_to_segment, &state->segments);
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
    uint32_t *ids =
        host_extend(host, queue->by_number, &queue->number_count, number + 1, sizeof *ids);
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
    trays_release(&(*queue)->trays, host);
    host_free(host, (*queue)->by_number);
    host_free(host, *queue);
    *queue = NULL;
}

static bool add_waiting_rows(void *pointer, Host *host)
{
    BinarySegments *state = pointer;
    if (!state->queue)
        return true;
    bool ok = empty_queue(state, host) &&
              trays_empty(&state->queue->trays, host, add_to_segment, &state->segments);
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
    /* Field by field, as the row was just written: a wider read would wait for those stores. */
    queue->rows[i] = (WaitingRow){row->score, .label = row->label != 0, .weight = row->weight};
    queue->tags[i].type = row->group.type;
    queue->tags[i].size = row->group.size;
    if (row->group.type != TAG_TEXT)
        queue->tags[i].integer = row->group.integer;
    else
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
