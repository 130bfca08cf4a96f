#include "base/row_log.h"

bool row_log_make_room(RowLog *rows, Host *host, size_t size)
{
    size_t held = row_log_size(rows);
    if (rows->start > held) {
        memmove(rows->bytes, rows->bytes + rows->start, held);
        rows->start = 0;
        rows->end = held;
    }
    uint8_t *bytes = host_reserve(host, rows->bytes, &rows->capacity, rows->end + size + 1, 1);
    if (bytes)
        rows->bytes = bytes;
    return bytes != NULL;
}

void row_log_encode(const RowLog *rows, Writer *out)
{
    put_varint(out, row_log_size(rows));
    put_bytes(out, row_log_rows(rows), row_log_size(rows));
}

bool row_log_merge(RowLog *rows, Host *host, Reader *in)
{
    size_t size = get_count(in, 1);
    const uint8_t *bytes = get_bytes(in, size);
    void *space = intact(in, host, true) ? row_log_append(rows, host, size) : NULL;
    if (space)
        memcpy(space, bytes, size);
    return space != NULL;
}

void row_log_release(RowLog *rows, Host *host)
{
    host_free(host, rows->bytes);
    *rows = (RowLog){0};
}
