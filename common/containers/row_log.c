#include "containers/row_log.h"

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

static void encode_rows(void *rows, Host *host, Writer *out)
{
    put_varint(out, row_log_size(rows));
    put_bytes(out, row_log_rows(rows), row_log_size(rows));
}

static bool merge_rows(const PartType *type, void *rows, Host *host, Reader *in, int sign)
{
    size_t size = get_count(in, 1);
    const uint8_t *bytes = get_bytes(in, size);
    return intact(in, host, true) && row_log_update(rows, host, bytes, size, 1);
}

const PartType row_log_part = {PARTS_OF(RowLog, PART(RowLog, bytes, block_part)),
                               .encode = encode_rows, .merge = merge_rows};
