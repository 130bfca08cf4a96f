/*
 * All that shared code asks of a database: memory, a look for cancellation and a fault record.
 *
 * A function that can fail records why in the host and returns false, NULL or NaN. PostgreSQL may
 * also leave any call here by longjmp, so shared code holds no resource but host memory.
 */
#ifndef SQLMETRICS_HOST_H
#define SQLMETRICS_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

typedef enum { FAULT_NONE, FAULT_INVALID, FAULT_LIMIT, FAULT_MEMORY, FAULT_CANCELLED } Cause;

typedef struct {
    Cause cause;
    char message[512]; /* UTF-8, lower case, no full stop */
    char hint[384];    /* what to write instead; may be empty */
} Fault;

typedef struct Host Host;
struct Host {
    /* As realloc, except that a size of 0 frees. It may record its own reason for refusing. */
    void *(*resize)(Host *host, void *block, size_t size);
    bool (*cancelled)(Host *host);
    Fault *fault;
    size_t work; /* done since the last look for cancellation */
};

/* These return false, for `return fail(...)`. The first fault of a call is the one reported. */
bool fail(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_limit(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_memory(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
bool hint(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool failed(const Host *host)
{
    return host->fault->cause != FAULT_NONE;
}

/* Room for count items. NULL means failure, also for a count of 0. */
void *host_alloc(Host *host, size_t count, size_t item_size);
void *host_zalloc(Host *host, size_t count, size_t item_size);
void host_free(Host *host, void *block);

/* `items` with room for `needed`, grown geometrically. A failure leaves them valid. */
void *host_reserve(Host *host, void *items, size_t *capacity, size_t needed, size_t item_size);

/* The same, but the room that is added holds zeros. */
void *host_extend(Host *host, void *items, size_t *capacity, size_t needed, size_t item_size);

bool host_poll(Host *host);

/* The C tests set this to 1, so that small inputs reach every way out of a loop. */
#ifndef WORK_BETWEEN_POLLS
#define WORK_BETWEEN_POLLS (1 << 19)
#endif

/* Every long loop reports its work here, in steps of a few nanoseconds. False means stop. */
static inline bool keep_going(Host *host, size_t work)
{
    host->work += work;
    return host->work < WORK_BETWEEN_POLLS || host_poll(host);
}

#endif
