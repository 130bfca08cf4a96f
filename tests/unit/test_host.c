#include "test_host.h"

#include <stdlib.h>

typedef union {
    size_t size;
    max_align_t alignment;
} BlockHeader;

static void *resize(Host *base, void *block, size_t size)
{
    TestHost *host = (TestHost *)base;
    if (size > 0 && ++host->allocations == host->refuse_at)
        return NULL;
    if (size > 0 && host->max_bytes > 0 && host->bytes + size > host->max_bytes)
        return NULL;
    BlockHeader *header = block ? (BlockHeader *)block - 1 : NULL;
    host->blocks += (size > 0) - (size_t)(block != NULL);
    host->bytes += size - (header ? header->size : 0);
    if (host->bytes > host->peak_bytes)
        host->peak_bytes = host->bytes;
    if (size == 0) {
        free(header);
        return NULL;
    }
    BlockHeader *resized = realloc(header, sizeof *header + size);
    if (!resized)
        abort();
    resized->size = size;
    return resized + 1;
}

static bool cancelled(Host *base)
{
    TestHost *host = (TestHost *)base;
    return ++host->polls == host->cancel_at;
}

void test_host_open(TestHost *host)
{
    *host = (TestHost){.host = {resize, cancelled, &host->fault, 0}};
}
