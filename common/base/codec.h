/*
 * Writing and reading bytes, little-endian on every machine.
 *
 * Neither side needs a check after each call. A Writer that runs out of memory leaves a fault in
 * its host; a Reader that runs out of bytes gives zeros and remembers that it is damaged.
 */
#ifndef SQLMETRICS_CODEC_H
#define SQLMETRICS_CODEC_H

#include "base/bits.h"
#include "base/host.h"
#include "base/value.h"

/* Start one as `Writer out = {.host = scratch};`. */
typedef struct {
    Host *host;
    uint8_t *bytes;
    size_t size, capacity;
} Writer;

/* Appends `size` bytes for the caller to fill; NULL on failure. */
uint8_t *put_space(Writer *out, size_t size);
void put_bytes(Writer *out, const void *bytes, size_t size);
void put_byte(Writer *out, unsigned byte);
void put_u64(Writer *out, uint64_t word);
void put_double(Writer *out, double x);
void put_varint(Writer *out, uint64_t word);
void put_signed(Writer *out, int64_t integer);

/* Text. put_format must not be given a double, which would follow the locale: use put_number. */
void put_text(Writer *out, const char *text);
void put_format(Writer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void put_number(Writer *out, double x);

/* What was written, as a result; NULL after a failure. */
SqlValue written_value(const Writer *out, ValueType type);

typedef struct {
    const uint8_t *at, *end;
    bool damaged;
} Reader;

static inline Reader reader_of(const uint8_t *bytes, size_t size)
{
    return (Reader){bytes, bytes + size, false};
}

static inline size_t bytes_left(const Reader *in)
{
    return (size_t)(in->end - in->at);
}

/* The next `size` bytes, in place; NULL if there are fewer. */
const uint8_t *get_bytes(Reader *in, uint64_t size);
unsigned get_byte(Reader *in);
double get_double(Reader *in);
uint64_t get_varint(Reader *in);
int64_t get_signed(Reader *in);

/* A number of items of at least `item_size` bytes each: never more than the input could hold. */
size_t get_count(Reader *in, size_t item_size);

/* Marks the input damaged unless `condition` holds. True while it is undamaged. */
bool require(Reader *in, bool condition);

/* As require, but damage becomes the host's fault. Every decoder ends with this. */
bool intact(Reader *in, Host *host, bool condition);

#endif
