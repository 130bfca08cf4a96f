/* One state of any other type for each distinct row->key: segments, queries, series. */
#ifndef SQLMETRICS_SEGMENTS_H
#define SQLMETRICS_SEGMENTS_H

#include "base/dictionary.h"
#include "states/state.h"

typedef struct Segments {
    const StateType *inner; /* NULL while there are no segments */
    Dictionary keys;
    char *slots; /* for each key, how many rows it holds and then its state */
    size_t count, capacity;
} Segments;

/* The state of segment 0 .. count - 1; NULL if its rows have all left the frame. */
void *segment_state(const Segments *segments, uint32_t id);

/* The two halves of segments_update. A new key gets an empty state; NOT_FOUND on failure. */
uint32_t segment_id(Segments *segments, const StateType *inner, Host *host, const Class *key);
bool segment_update(const Segments *segments, uint32_t id, UpdateState *update, Host *host,
                    const Args *row, int sign);
void segment_prefetch(const Segments *segments, uint32_t id);

bool segments_update(Segments *segments, const StateType *inner, UpdateState *update, Host *host,
                     const Args *row, int sign);
bool segments_merge(Segments *segments, const StateType *inner, Host *host, Reader *in, int sign);
bool segments_encode(void *state, Host *host, Writer *out);
const void *segments_view(void *state, Host *host, const Args *parameters);
void segments_release(void *state, Host *host);

/* Encoded segments, one at a time. */
typedef struct {
    Reader in;
    bool started;
    Class key;
    Reader contents;
} SegmentReader;

/* False at the end, and on damage, which leaves a fault. */
bool next_segment(SegmentReader *reader, Host *host);

/* Defines name##_state, whose view is the Segments themselves. */
#define DEFINE_SEGMENTS_STATE(name, inner)                                                         \
    static bool update_##name(void *state, Host *host, const Args *row, int sign)                  \
    {                                                                                              \
        return segments_update(state, &(inner), (inner).update, host, row, sign);                  \
    }                                                                                              \
    static bool skip_##name(void *state, Host *host, const Args *row, int sign)                    \
    {                                                                                              \
        return !(inner).skip || segments_update(state, &(inner), (inner).skip, host, row, sign);   \
    }                                                                                              \
    static bool merge_##name(void *state, Host *host, Reader *in, int sign)                        \
    {                                                                                              \
        return segments_merge(state, &(inner), host, in, sign);                                    \
    }                                                                                              \
    const StateType name##_state = {.size = sizeof(Segments),                                      \
                                    .grows = true,                                                 \
                                    .update = update_##name,                                       \
                                    .skip = skip_##name,                                           \
                                    .encode = segments_encode,                                     \
                                    .merge = merge_##name,                                         \
                                    .view = segments_view,                                         \
                                    .release = segments_release};

#endif
