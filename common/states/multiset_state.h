/* What is common to the states that are one Multiset and nothing else. */
#ifndef SQLMETRICS_MULTISET_STATE_H
#define SQLMETRICS_MULTISET_STATE_H

#include "base/multiset.h"

static inline bool encode_multiset_state(void *state, Host *host, Writer *out)
{
    return multiset_encode(state, host, out);
}

static inline bool merge_multiset_state(void *state, Host *host, Reader *in, int sign)
{
    return multiset_merge(state, host, in, sign);
}

static inline void release_multiset_state(void *state, Host *host)
{
    multiset_release(state, host);
}

/* Starts the initializer of a StateType. */
#define MULTISET_STATE                                                                             \
    .size = sizeof(Multiset), .grows = true, .encode = encode_multiset_state,                      \
    .merge = merge_multiset_state, .release = release_multiset_state

#endif
