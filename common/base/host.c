#include "base/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(3, 0)
static void record(Host *host, Cause cause, const char *format, va_list values)
{
    if (failed(host))
        return;
    host->fault->cause = cause;
    host->fault->hint[0] = '\0';
    vsnprintf(host->fault->message, sizeof host->fault->message, format, values);
}

bool fail(Host *host, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    record(host, FAULT_INVALID, format, values);
    va_end(values);
    return false;
}

bool fail_limit(Host *host, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    record(host, FAULT_LIMIT, format, values);
    va_end(values);
    return false;
}

bool fail_memory(Host *host, const char *format, ...)
{
    if (failed(host))
        return false;
    va_list values;
    va_start(values, format);
    record(host, FAULT_MEMORY, format, values);
    va_end(values);
    return hint(host, "raise the limit, or keep less: coarse_score(score, 3) bounds the state of a "
                      "score metric, and summaries of parts can be merged");
}

bool hint(Host *host, const char *format, ...)
{
    if (host->fault->hint[0] != '\0')
        return false;
    va_list values;
    va_start(values, format);
    vsnprintf(host->fault->hint, sizeof host->fault->hint, format, values);
    va_end(values);
    return false;
}

static void *host_resize(Host *host, void *block, size_t count, size_t item_size)
{
    size_t size = 0;
    void *resized = NULL;
    if (!__builtin_mul_overflow(count, item_size, &size) && size <= SIZE_MAX / 2)
        resized = host->resize(host, block, size ? size : 1);
    if (!resized)
        fail_memory(host, "out of memory");
    return resized;
}

void *host_alloc(Host *host, size_t count, size_t item_size)
{
    return host_resize(host, NULL, count, item_size);
}

void *host_zalloc(Host *host, size_t count, size_t item_size)
{
    /* Touching fresh pages is slow enough that a large block must be open to cancellation. */
    enum { STRIDE = 1 << 20 };
    char *block = host_alloc(host, count, item_size);
    if (!block)
        return NULL;
    size_t left = count * item_size;
    for (; left > STRIDE; left -= STRIDE) {
        memset(block + left - STRIDE, 0, STRIDE);
        if (!keep_going(host, STRIDE / 8)) {
            host_free(host, block);
            return NULL;
        }
    }
    return memset(block, 0, left);
}

void host_free(Host *host, void *block)
{
    if (block)
        host->resize(host, block, 0);
}

void *host_reserve(Host *host, void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    /* Doubling is quickest, but a large array should not leave half of itself unused. */
    bool large = *capacity * item_size >= (size_t)1 << 19;
    size_t grown = *capacity + (large ? *capacity / 4 : *capacity);
    if (grown < needed)
        grown = needed;
    if (grown * item_size < 64)
        grown = 64 / item_size;
    items = host_resize(host, items, grown, item_size);
    if (items)
        *capacity = grown;
    return items;
}

void *host_extend(Host *host, void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t before = *capacity;
    char *grown = host_reserve(host, items, capacity, needed, item_size);
    if (grown)
        memset(grown + before * item_size, 0, (*capacity - before) * item_size);
    return grown;
}

bool host_poll(Host *host)
{
    if (!failed(host) && host->cancelled(host))
        *host->fault = (Fault){.cause = FAULT_CANCELLED, .message = "interrupted"};
    if (failed(host))
        return false; /* the work stays high, so every enclosing loop stops too */
    host->work = 0;
    return true;
}
