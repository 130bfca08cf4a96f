#include "base/codec.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/decimal.h"

uint8_t *put_space(Writer *out, size_t size)
{
    if (!out->bytes || size > out->capacity - out->size) {
        if (failed(out->host))
            return NULL;
        size_t needed = out->size + size < 256 ? 256 : out->size + size;
        uint8_t *bytes = host_reserve(out->host, out->bytes, &out->capacity, needed, 1);
        if (!bytes)
            return NULL;
        out->bytes = bytes;
    }
    out->size += size;
    return out->bytes + out->size - size;
}

void put_bytes(Writer *out, const void *bytes, size_t size)
{
    uint8_t *space = put_space(out, size);
    if (space && size > 0)
        memcpy(space, bytes, size);
}

void put_byte(Writer *out, unsigned byte)
{
    uint8_t *space = put_space(out, 1);
    if (space)
        *space = (uint8_t)byte;
}

void put_u64(Writer *out, uint64_t word)
{
    uint8_t *space = put_space(out, sizeof word);
    if (space)
        store_u64(space, word);
}

void put_double(Writer *out, double x)
{
    put_u64(out, bits_of(x));
}

/* LEB128: seven bits a byte, lowest first. */
void put_varint(Writer *out, uint64_t word)
{
    for (; word >= 0x80; word >>= 7)
        put_byte(out, (word & 0x7f) | 0x80);
    put_byte(out, (unsigned)word);
}

/* Zigzag: 0, -1, 1, -2 ... become 0, 1, 2, 3 ... */
void put_signed(Writer *out, int64_t integer)
{
    uint64_t doubled = (uint64_t)integer << 1;
    put_varint(out, integer < 0 ? ~doubled : doubled);
}

void put_text(Writer *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

void put_format(Writer *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    va_end(values);

    char *space = (char *)put_space(out, size);
    if (!space)
        return;
    va_start(values, format);
    vsnprintf(space, size, format, values);
    va_end(values);
    out->size--; /* the terminator */
}

void put_number(Writer *out, double x)
{
    put_text(out, format_number(x).text);
}

SqlValue written_value(const Writer *out, ValueType type)
{
    if (failed(out->host))
        return null_value();
    return bytes_value(type, out->bytes ? out->bytes : (const uint8_t *)"", out->size);
}

bool require(Reader *in, bool condition)
{
    if (!condition) {
        in->damaged = true;
        in->at = in->end;
    }
    return !in->damaged;
}

bool intact(Reader *in, Host *host, bool condition)
{
    if (!require(in, condition))
        return fail(host, "summary is damaged: its contents do not follow the format");
    return !failed(host);
}

const uint8_t *get_bytes(Reader *in, uint64_t size)
{
    if (!require(in, size <= bytes_left(in)))
        return NULL;
    in->at += size;
    return in->at - size;
}

unsigned get_byte(Reader *in)
{
    const uint8_t *byte = get_bytes(in, 1);
    return byte ? *byte : 0;
}

static uint64_t get_u64(Reader *in)
{
    const uint8_t *bytes = get_bytes(in, sizeof(uint64_t));
    return bytes ? load_u64(bytes) : 0;
}

double get_double(Reader *in)
{
    return double_of(get_u64(in));
}

uint64_t get_varint(Reader *in)
{
    uint64_t word = 0;
    for (int shift = 0; shift < 64 && in->at < in->end; shift += 7) {
        uint64_t byte = *in->at++;
        word |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return require(in, shift < 63 || byte <= 1) ? word : 0;
    }
    require(in, false);
    return 0;
}

int64_t get_signed(Reader *in)
{
    uint64_t word = get_varint(in);
    return (int64_t)(word & 1 ? ~(word >> 1) : word >> 1);
}

size_t get_count(Reader *in, size_t item_size)
{
    uint64_t count = get_varint(in);
    return require(in, count <= bytes_left(in) / item_size) ? (size_t)count : 0;
}
