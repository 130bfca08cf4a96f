/* One state of another type for each distinct row->group: segments, clusters or series. */
#ifndef SQLMETRICS_SEGMENTS_H
#define SQLMETRICS_SEGMENTS_H

#include "catalogue/catalogue.h"
#include "containers/by_tag.h"

static inline bool update_segment(ByTag *segments, const StateType *inner, UpdateState *update,
                                  Host *host, const Row *row, int sign)
{
    uint32_t id = by_tag_id(segments, &inner->parts, host, &row->group);
    return id != NOT_FOUND && update(by_tag_item(segments, id), host, row, sign) &&
           by_tag_count_row(segments, host, id, sign);
}

/* Defines name##_state, which is a ByTag. A summary needs no view, and passes NULL. */
#define SEGMENTS_STATE(name, inner, view_segments)                                                 \
    static bool update_##name(void *state, Host *host, const Row *row, int sign)                   \
    {                                                                                              \
        return update_segment(state, &(inner), (inner).update, host, row, sign);                   \
    }                                                                                              \
    static bool skip_##name(void *state, Host *host, const Row *row, int sign)                     \
    {                                                                                              \
        return !(inner).skip || update_segment(state, &(inner), (inner).skip, host, row, sign);    \
    }                                                                                              \
    const StateType name##_state = {{SEGMENTS_OF((inner).parts)},                                  \
                                    .grows = true,                                                 \
                                    .update = update_##name,                                       \
                                    .skip = skip_##name,                                           \
                                    .view = (view_segments)}

#endif
