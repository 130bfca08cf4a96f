#include "states/vector_rows.h"

#include "base/dictionary.h"
#include "base/row_log.h"
#include "formulas.h"
#include "states/array_length.h"

typedef struct {
    RowLog log;
    size_t count;
    ArrayLength arrays;
    Dictionary keys; /* of objects; it does not forget those that have left a frame */
} VectorLog;

/* After an object's probabilities come the numbers of its keys, padded to keep rows aligned. */
typedef struct {
    double weight;
    uint32_t count;
    uint32_t truth_at : 31, keyed : 1;
    double probabilities[];
} LoggedRow;

static size_t row_size(size_t count, bool keyed)
{
    return sizeof(LoggedRow) + sizeof(double) * (count + (keyed ? (count + 1) / 2 : 0));
}

static LoggedRow *row_after(LoggedRow *row)
{
    return (LoggedRow *)((char *)row + row_size(row->count, row->keyed));
}

static uint32_t *keys_of(LoggedRow *row)
{
    return (uint32_t *)(row->probabilities + row->count);
}

static bool fill_object(VectorLog *log, Host *host, LoggedRow *row, const Vector *vector,
                        Class truth)
{
    uint32_t *keys = keys_of(row);
    if (row->count % 2)
        keys[row->count] = 0;
    for (size_t to = 0, from = 0; to < row->count; to++) {
        bool listed = to != row->truth_at || row->count == vector->count;
        keys[to] = dictionary_intern(&log->keys, host, listed ? &vector->classes[from] : &truth);
        row->probabilities[to] = listed ? vector->values[from++] : 0;
        if (keys[to] == NOT_FOUND)
            return false;
    }
    return true;
}

static bool append_row(VectorLog *log, Host *host, const Args *given)
{
    const Vector *vector = given->vector;
    size_t count = vector->count, truth_at = vector_find(vector, given->truth);
    if (truth_at == count) {
        while (truth_at > 0 && class_compare(vector->classes[truth_at - 1], given->truth) > 0)
            truth_at--;
        count++;
    }
    bool keyed = vector->classes != NULL;
    LoggedRow *row = row_log_append(&log->log, host, row_size(count, keyed));
    if (!row)
        return false;
    *row = (LoggedRow){given->weight, (uint32_t)count, (uint32_t)truth_at, keyed};
    if (keyed)
        return fill_object(log, host, row, vector, given->truth);
    memcpy(row->probabilities, vector->values, count * sizeof(double));
    return true;
}

static bool check_log(void *state, Host *host, const Args *row, int sign)
{
    return array_length_check_truth(&((VectorLog *)state)->arrays, host, row, sign);
}

static bool update_log(void *state, Host *host, const Args *row, int sign)
{
    VectorLog *log = state;
    array_length_count(&log->arrays, row, sign);
    if (sign > 0) {
        log->count++;
        return append_row(log, host, row);
    }
    if (log->count > 0) {
        const LoggedRow *oldest = row_log_rows(&log->log);
        row_log_drop(&log->log, row_size(oldest->count, oldest->keyed));
        log->count--;
    }
    return true;
}

/*
 * Lists the rows, and numbers their classes afresh in `present`, so that keys which have left the
 * frame play no part. Array positions come first there, and all arrays share the start of `ids`.
 */
static bool list_rows(VectorLog *log, Host *scratch, VectorRow *rows, uint32_t *ids,
                      Dictionary *present)
{
    uint32_t *renumbered = host_zalloc(scratch, log->keys.count, sizeof *renumbered); /* plus 1 */
    uint32_t *next = ids;
    for (size_t i = 0; i < array_positions(&log->arrays); i++) {
        Class position = integer_class((int64_t)i);
        *next++ = dictionary_intern(present, scratch, &position);
    }
    LoggedRow *row = row_log_rows(&log->log);
    for (size_t i = 0; i < log->count; i++, row = row_after(row)) {
        if (failed(scratch) || !keep_going(scratch, row->count))
            return false;
        rows[i] = (VectorRow){row->weight, row->probabilities, row->keyed ? next : ids, row->count,
                              row->truth_at};
        for (size_t j = 0; row->keyed && j < row->count; j++) {
            uint32_t key = keys_of(row)[j];
            if (renumbered[key] == 0) {
                Class name = dictionary_class(&log->keys, key);
                renumbered[key] = dictionary_intern(present, scratch, &name) + 1;
            }
            *next++ = renumbered[key] - 1;
        }
    }
    return !failed(scratch);
}

/* Turns the numbers of `present` into positions in class order, and returns the classes. */
static const Class *rank_classes(const Dictionary *present, Host *scratch, uint32_t *ids,
                                 size_t id_count)
{
    Class *classes = host_alloc(scratch, present->count, sizeof *classes);
    const uint32_t *rank = classes ? dictionary_ranks(present, classes, scratch) : NULL;
    if (!rank)
        return NULL;
    for (size_t i = 0; i < id_count && keep_going(scratch, 1); i++)
        ids[i] = rank[ids[i]];
    return classes;
}

static const void *view_log(void *state, Host *host, const Args *parameters)
{
    VectorLog *log = state;
    Host *scratch = parameters->scratch;
    size_t id_count = array_positions(&log->arrays);
    LoggedRow *row = row_log_rows(&log->log);
    for (size_t i = 0; i < log->count && keep_going(scratch, 4); i++, row = row_after(row))
        id_count += row->keyed ? row->count : 0;

    VectorRow *rows = host_alloc(scratch, log->count, sizeof *rows);
    uint32_t *ids = host_alloc(scratch, id_count, sizeof *ids);
    Dictionary present = {0};
    if (failed(scratch) || !list_rows(log, scratch, rows, ids, &present))
        return NULL;
    VectorRows view = {.rows = rows,
                       .count = log->count,
                       .classes = rank_classes(&present, scratch, ids, id_count),
                       .class_count = present.count,
                       .keyed = id_count > array_positions(&log->arrays)};
    return copy_view(parameters, &view, sizeof view);
}

static bool encode_log(void *state, Host *host, Writer *out)
{
    VectorLog *log = state;
    array_length_encode(&log->arrays, out);
    put_varint(out, log->keys.count);
    for (uint32_t key = 0; key < log->keys.count && keep_going(host, 8); key++)
        class_encode(dictionary_class(&log->keys, key), out);
    row_log_encode(&log->log, out);
    return !failed(host);
}

/* Appends the other log's rows, whose key k is our `numbers[k]`. */
static bool merge_rows(VectorLog *log, Host *host, Reader *in, const uint32_t *numbers,
                       size_t key_count)
{
    size_t at = row_log_size(&log->log);
    if (!row_log_merge(&log->log, host, in))
        return false;
    for (; at < row_log_size(&log->log); log->count++) {
        LoggedRow *row = (LoggedRow *)((char *)row_log_rows(&log->log) + at);
        at += row_size(row->count, row->keyed);
        if (!intact(in, host, at <= row_log_size(&log->log)) || !keep_going(host, row->count))
            return false;
        for (size_t i = 0; row->keyed && i < row->count; i++) {
            if (!intact(in, host, keys_of(row)[i] < key_count))
                return false;
            keys_of(row)[i] = numbers[keys_of(row)[i]];
        }
    }
    return true;
}

static bool merge_log(void *state, Host *host, Reader *in, int sign)
{
    VectorLog *log = state;
    if (!array_length_merge(&log->arrays, host, "probabilities", in))
        return false;
    size_t key_count = get_count(in, 2);
    uint32_t *numbers = host_alloc(host, key_count, sizeof *numbers);
    for (size_t i = 0; i < key_count && !failed(host) && keep_going(host, 16); i++) {
        Class name = class_decode(in);
        numbers[i] = dictionary_intern(&log->keys, host, &name);
    }
    bool ok = !failed(host) && merge_rows(log, host, in, numbers, key_count);
    host_free(host, numbers);
    return ok;
}

static void release_log(void *state, Host *host)
{
    VectorLog *log = state;
    row_log_release(&log->log, host);
    dictionary_release(&log->keys, host);
}

const StateType vector_rows_state = {
    .size = sizeof(VectorLog),
    .grows = true,
    .check = check_log,
    .update = update_log,
    .encode = encode_log,
    .merge = merge_log,
    .view = view_log,
    .release = release_log,
};
