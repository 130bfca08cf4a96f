/*
 * States are made of parts. Each sum and container knows how to write itself as bytes, to merge
 * such bytes and to free its memory, so a structure of them only has to list its members:
 *
 *     const PartType pair_part = {PARTS_OF(Pair, PART(Pair, weight, tally_part),
 *                                          PART(Pair, scores, multiset_part))};
 *
 * All-zero bytes are an empty part, and a part may be moved with memcpy.
 */
#ifndef SQLMETRICS_PART_H
#define SQLMETRICS_PART_H

#include "base/codec.h"

typedef struct PartType PartType;

/* A member that is an array is several parts of one type. */
typedef struct {
    size_t offset, size;
    const PartType *type;
} Member;

struct PartType {
    size_t size;

    /* An operation that is left out is done on each member in turn. A sign of -1 removes. */
    void (*encode)(void *part, Host *host, Writer *out);
    bool (*merge)(const PartType *type, void *part, Host *host, Reader *in, int sign);
    void (*release)(void *part, Host *host);
    void (*fetch)(const void *part);
    const Member *members;

    bool (*settle)(void *part, Host *host); /* finishes put-off work before an encode or merge */
    const void *detail;                     /* for `merge`: see each container */
};

#define PART(Struct, member, type)                                                                 \
    {                                                                                              \
        offsetof(Struct, member), sizeof(((Struct *)0)->member), &(type)                           \
    }
#define PARTS_OF(Struct, ...)                                                                      \
    .size = sizeof(Struct), .members = (const Member[])                                            \
    {                                                                                              \
        __VA_ARGS__,                                                                               \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }
#define ARRAY_OF(Item, count, type) PARTS_OF(Item[count], {0, sizeof(Item[count]), &(type)})

/* `host` owns the part's memory. After a failure a part is only good for part_release. */
bool part_encode(const PartType *type, void *part, Host *host, Writer *out);
bool part_merge(const PartType *type, void *part, Host *host, Reader *in, int sign);

/* Starts to bring into the cache what it points to, for it will soon be encoded. */
void part_fetch(const PartType *type, const void *part);

/* Leaves it empty. */
void part_release(const PartType *type, void *part, Host *host);

/* An int64_t; and a pointer to a block that is only freed. */
extern const PartType counter_part, block_part;

#endif
