/*
 * The scores of each segment. With very many segments, a row's tag, its state and the end of its
 * array are all cache misses, so rows wait in a queue until those can be fetched together.
 */
#include "catalogue/formulas.h"
#include "states/segments.h"

enum { SEGMENTS_BEFORE_QUEUING = 2048, QUEUED_ROWS = 64, QUEUED_TEXT = 40 };

typedef struct {
    size_t count;
    Tag tags[QUEUED_ROWS];
    struct {
        double label, score, weight;
        char text[QUEUED_TEXT];
    } rows[QUEUED_ROWS];
} Queue;

typedef struct {
    ByTag segments;
    Queue *queue;
} BinarySegments;

static bool empty_queue(void *state, Host *host)
{
    Queue *queue = ((BinarySegments *)state)->queue;
    if (!queue)
        return true;
    ByTag *segments = &((BinarySegments *)state)->segments;
    size_t count = queue->count;
    queue->count = 0;

    uint32_t ids[QUEUED_ROWS];
    dictionary_prefetch(&segments->tags, queue->tags, count);
    for (size_t i = 0; i < count; i++)
        if ((ids[i] = by_tag_id(segments, &scores_state.parts, host, &queue->tags[i])) == NOT_FOUND)
            return false;
    for (size_t i = 0; i < count; i++)
        touch_all(by_tag_rows(segments, ids[i]), segments->slot_size);
    for (size_t i = 0; i < count; i++)
        scores_state.prefetch(by_tag_item(segments, ids[i]));
    for (size_t i = 0; i < count; i++) {
        Row row;
        row.label = queue->rows[i].label;
        row.score = queue->rows[i].score;
        row.weight = queue->rows[i].weight;
        if (!scores_state.update(by_tag_item(segments, ids[i]), host, &row, 1) ||
            !by_tag_count_row(segments, host, ids[i], 1))
            return false;
    }
    return true;
}

static bool update_now(BinarySegments *state, UpdateState *update, Host *host, const Row *row,
                       int sign)
{
    return (sign > 0 || empty_queue(state, host)) &&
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
    queue->rows[i].label = row->label;
    queue->rows[i].score = row->score;
    queue->rows[i].weight = row->weight;
    queue->tags[i] = row->group;
    if (row->group.type == TAG_TEXT)
        queue->tags[i].text = memcpy(queue->rows[i].text, row->group.text, row->group.size);
    return queue->count < QUEUED_ROWS || empty_queue(state, host);
}

static bool skip_in_segment(void *state, Host *host, const Row *row, int sign)
{
    return update_now(state, scores_state.skip, host, row, sign);
}

static const PartType score_segments_part = {SEGMENTS_OF(scores_state.parts)};

const StateType binary_segments_state = {
    .parts = {PARTS_OF(BinarySegments, PART(BinarySegments, segments, score_segments_part),
                       PART(BinarySegments, queue, block_part)),
              .settle = empty_queue},
    .grows = true,
    .update = update_binary_segments,
    .skip = skip_in_segment,
};
