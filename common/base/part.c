#include "base/part.h"

#define FOR_EACH_PART(member, at, type)                                                            \
    for (const Member *member = (type)->members; member && member->type; member++)                 \
        for (size_t at = member->offset; at < member->offset + member->size;                       \
             at += member->type->size)

bool part_encode(const PartType *type, void *part, Host *host, Writer *out)
{
    if (type->settle && !type->settle(part, host))
        return false;
    if (type->encode) {
        type->encode(part, host, out);
        return !failed(host);
    }
    FOR_EACH_PART (member, at, type)
        if (!part_encode(member->type, (char *)part + at, host, out))
            return false;
    return true;
}

bool part_merge(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    if (type->settle && !type->settle(part, host))
        return false;
    if (type->merge)
        return type->merge(type, part, host, in, sign);
    FOR_EACH_PART (member, at, type)
        if (!part_merge(member->type, (char *)part + at, host, in, sign))
            return false;
    return true;
}

void part_fetch(const PartType *type, const void *part)
{
    if (type->fetch)
        type->fetch(part);
    else
        FOR_EACH_PART (member, at, type)
            part_fetch(member->type, (const char *)part + at);
}

static void release_memory(const PartType *type, void *part, Host *host)
{
    if (type->release)
        type->release(part, host);
    else
        FOR_EACH_PART (member, at, type)
            release_memory(member->type, (char *)part + at, host);
}

void part_release(const PartType *type, void *part, Host *host)
{
    release_memory(type, part, host);
    memset(part, 0, type->size);
}

static void encode_counter(void *counter, Host *host, Writer *out)
{
    put_signed(out, *(int64_t *)counter);
}

static bool merge_counter(const PartType *type, void *counter, Host *host, Reader *in, int sign)
{
    *(int64_t *)counter += sign * get_signed(in);
    return intact(in, host, true);
}

const PartType counter_part = {sizeof(int64_t), .encode = encode_counter, .merge = merge_counter};

static void release_block(void *pointer, Host *host)
{
    void *block;
    memcpy(&block, pointer, sizeof block);
    host_free(host, block);
}

const PartType block_part = {sizeof(void *), .release = release_block};
