/*
 * The scores of each segment. With very many segments, a row's name, its state and the end of its
 * array are all cache misses, so rows wait in a queue until those can be fetched together.
 */
#include "formulas.h"
#include "states/segments.h"

enum { SEGMENTS_BEFORE_QUEUING = 2048, QUEUED_ROWS = 64, QUEUED_TEXT = 40 };

typedef struct {
    size_t count;
    Class keys[QUEUED_ROWS];
    struct {
        double label, score, weight;
        char text[QUEUED_TEXT];
    } rows[QUEUED_ROWS];
} Queue;

typedef struct {
    Segments segments;
    Queue *queue;
} BinarySegments;

static bool empty_queue(BinarySegments *state, Host *host)
{
    Queue *queue = state->queue;
    if (!queue)
        return true;
    Segments *segments = &state->segments;
    size_t count = queue->count;
    queue->count = 0;

    uint32_t ids[QUEUED_ROWS];
    dictionary_prefetch(&segments->keys, queue->keys, count);
    for (size_t i = 0; i < count; i++)
        if ((ids[i] = segment_id(segments, &scores_state, host, &queue->keys[i])) == NOT_FOUND)
            return false;
    for (size_t i = 0; i < count; i++)
        segment_prefetch(segments, ids[i]);
    for (size_t i = 0; i < count; i++) {
        const void *scores = segment_state(segments, ids[i]);
        if (scores)
            scores_state.prefetch(scores);
    }
    for (size_t i = 0; i < count; i++) {
        Args row;
        row.label = queue->rows[i].label;
        row.score = queue->rows[i].score;
        row.weight = queue->rows[i].weight;
        if (!segment_update(segments, ids[i], scores_state.update, host, &row, 1))
            return false;
    }
    return true;
}

static bool update_now(BinarySegments *state, UpdateState *update, Host *host, const Args *row,
                       int sign)
{
    return (sign > 0 || empty_queue(state, host)) &&
           segments_update(&state->segments, &scores_state, update, host, row, sign);
}

static bool update_binary_segments(void *pointer, Host *host, const Args *row, int sign)
{
    BinarySegments *state = pointer;
    if (sign < 0 || state->segments.count < SEGMENTS_BEFORE_QUEUING || row->key.size > QUEUED_TEXT)
        return update_now(state, scores_state.update, host, row, sign);
    if (!state->queue && !(state->queue = host_zalloc(host, 1, sizeof *state->queue)))
        return false;

    Queue *queue = state->queue;
    size_t i = queue->count++;
    queue->rows[i].label = row->label;
    queue->rows[i].score = row->score;
    queue->rows[i].weight = row->weight;
    queue->keys[i] = row->key;
    if (row->key.type == CLASS_TEXT)
        queue->keys[i].text = memcpy(queue->rows[i].text, row->key.text, row->key.size);
    return queue->count < QUEUED_ROWS || empty_queue(state, host);
}

static bool skip_in_segment(void *state, Host *host, const Args *row, int sign)
{
    return update_now(state, scores_state.skip, host, row, sign);
}

static bool encode_binary_segments(void *pointer, Host *host, Writer *out)
{
    BinarySegments *state = pointer;
    return empty_queue(state, host) && segments_encode(&state->segments, host, out);
}

static bool merge_binary_segments(void *pointer, Host *host, Reader *in, int sign)
{
    BinarySegments *state = pointer;
    return empty_queue(state, host) &&
           segments_merge(&state->segments, &scores_state, host, in, sign);
}

static const void *view_binary_segments(void *pointer, Host *host, const Args *parameters)
{
    BinarySegments *state = pointer;
    return empty_queue(state, host) ? &state->segments : NULL;
}

static void release_binary_segments(void *pointer, Host *host)
{
    BinarySegments *state = pointer;
    segments_release(&state->segments, host);
    host_free(host, state->queue);
}

const StateType binary_segments_state = {
    .size = sizeof(BinarySegments),
    .grows = true,
    .update = update_binary_segments,
    .skip = skip_in_segment,
    .encode = encode_binary_segments,
    .merge = merge_binary_segments,
    .view = view_binary_segments,
    .release = release_binary_segments,
};
