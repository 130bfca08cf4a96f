/*
 * Rows of (truth, probabilities, weight), kept whole in a log.
 *
 * A row that was an array holds just its probabilities. A row that was an object also holds a
 * number for each of its classes, from a dictionary; if it omits its true class, that is added with
 * probability 0. A view renumbers the classes in class order, and a merge translates the other
 * log's numbers into ours.
 */
#include "views/vector_rows.h"

#include "catalogue/formulas.h"
#include "containers/dictionary.h"
#include "containers/row_log.h"
#include "states/respelled_vectors.h"

typedef struct {
    ArrayLength arrays;
    RowLog log;
    size_t count;
    Dictionary
        names; /* of the classes in objects; it does not forget those that have left a frame */
} VectorLog;

/* After an object's probabilities come the numbers of its classes, padded to keep rows aligned. */
typedef struct {
    double weight;
    uint32_t count;
    uint32_t truth_at : 31, is_object : 1;
    double probabilities[];
} LoggedRow;

static size_t row_size(size_t count, bool is_object)
{
    return sizeof(LoggedRow) + sizeof(double) * (count + (is_object ? (count + 1) / 2 : 0));
}

static LoggedRow *row_after(LoggedRow *row)
{
    return (LoggedRow *)((char *)row + row_size(row->count, row->is_object));
}

static uint32_t *ids_of(LoggedRow *row)
{
    return (uint32_t *)(row->probabilities + row->count);
}

static bool fill_object(VectorLog *log, Host *host, LoggedRow *row, const Vector *vector, Tag truth)
{
    uint32_t *ids = ids_of(row);
    if (row->count % 2)
        ids[row->count] = 0;
    for (size_t to = 0, from = 0; to < row->count; to++) {
        bool listed = to != row->truth_at || row->count == vector->count;
        ids[to] = dictionary_intern(&log->names, host, listed ? &vector->classes[from] : &truth);
        row->probabilities[to] = listed ? vector->values[from++] : 0;
        if (ids[to] == NOT_FOUND)
            return false;
    }
    return true;
}

static bool append_row(VectorLog *log, Host *host, Tag truth, const Vector *vector, double weight)
{
    size_t count = vector->count, truth_at = vector_find(vector, truth);
    if (truth_at == count) {
        while (truth_at > 0 && tag_compare(vector->classes[truth_at - 1], truth) > 0)
            truth_at--;
        count++;
    }
    bool is_object = vector->classes != NULL;
    LoggedRow *row = row_log_append(&log->log, host, row_size(count, is_object));
    if (!row)
        return false;
    *row = (LoggedRow){weight, (uint32_t)count, (uint32_t)truth_at, is_object};
    if (is_object)
        return fill_object(log, host, row, vector, truth);
    memcpy(row->probabilities, vector->values, count * sizeof(double));
    return true;
}

static bool update_log(void *state, Host *host, Tag truth, const Vector *vector, const Row *row,
                       int sign)
{
    VectorLog *log = state;
    array_length_count(&log->arrays, vector, sign);
    if (sign > 0) {
        log->count++;
        return append_row(log, host, truth, vector, row->weight);
    }
    if (log->count > 0) {
        const LoggedRow *oldest = row_log_rows(&log->log);
        row_log_drop(&log->log, row_size(oldest->count, oldest->is_object));
        log->count--;
    }
    return true;
}

/*
 * Lists the rows, and numbers their classes afresh in `present`, so that those which have left the
 * frame play no part. Array positions come first there, and all arrays share the start of `ids`.
 */
static bool list_rows(VectorLog *log, Host *scratch, VectorRow *rows, uint32_t *ids,
                      Dictionary *present)
{
    uint32_t *renumbered = host_zalloc(scratch, log->names.count, sizeof *renumbered); /* plus 1 */
    uint32_t *next = ids;
    for (size_t i = 0; i < array_positions(&log->arrays); i++) {
        Tag position = integer_tag((int64_t)i);
        *next++ = dictionary_intern(present, scratch, &position);
    }
    LoggedRow *row = row_log_rows(&log->log);
    for (size_t i = 0; i < log->count; i++, row = row_after(row)) {
        if (failed(scratch) || !keep_going(scratch, row->count))
            return false;
        rows[i] = (VectorRow){row->weight, row->probabilities, row->is_object ? next : ids,
                              row->count, row->truth_at};
        for (size_t j = 0; row->is_object && j < row->count; j++) {
            uint32_t id = ids_of(row)[j];
            if (renumbered[id] == 0) {
                Tag name = dictionary_tag(&log->names, id);
                renumbered[id] = dictionary_intern(present, scratch, &name) + 1;
            }
            *next++ = renumbered[id] - 1;
        }
    }
    return !failed(scratch);
}

/* Turns the numbers of `present` into positions in class order, and returns the classes. */
static const Tag *rank_classes(const Dictionary *present, Host *scratch, uint32_t *ids,
                               size_t id_count)
{
    Tag *classes = host_alloc(scratch, present->count, sizeof *classes);
    const uint32_t *rank = classes ? dictionary_ranks(present, classes, scratch) : NULL;
    if (!rank)
        return NULL;
    for (size_t i = 0; i < id_count && keep_going(scratch, 1); i++)
        ids[i] = rank[ids[i]];
    return classes;
}

static const void *view_log(void *state, Host *host, Host *scratch)
{
    VectorLog *log = state;
    size_t id_count = array_positions(&log->arrays);
    LoggedRow *row = row_log_rows(&log->log);
    for (size_t i = 0; i < log->count && keep_going(scratch, 4); i++, row = row_after(row))
        id_count += row->is_object ? row->count : 0;

    VectorRow *rows = host_alloc(scratch, log->count, sizeof *rows);
    uint32_t *ids = host_alloc(scratch, id_count, sizeof *ids);
    Dictionary present = {0};
    if (failed(scratch) || !list_rows(log, scratch, rows, ids, &present))
        return NULL;
    VectorRows view = {.rows = rows,
                       .count = log->count,
                       .classes = rank_classes(&present, scratch, ids, id_count),
                       .class_count = present.count,
                       .has_objects = id_count > array_positions(&log->arrays)};
    return copy_view(scratch, &view, sizeof view);
}

static void encode_log(void *state, Host *host, Writer *out)
{
    VectorLog *log = state;
    part_encode(&probabilities_length_part, &log->arrays, host, out);
    put_varint(out, log->names.count);
    for (uint32_t id = 0; id < log->names.count && keep_going(host, 8); id++)
        tag_encode(dictionary_tag(&log->names, id), out);
    part_encode(&row_log_part, &log->log, host, out);
}

/* Appends the other log's rows, whose class k is our `numbers[k]`. */
static bool merge_rows(VectorLog *log, Host *host, Reader *in, const uint32_t *numbers,
                       size_t name_count)
{
    size_t at = row_log_size(&log->log);
    if (!part_merge(&row_log_part, &log->log, host, in, 1))
        return false;
    for (; at < row_log_size(&log->log); log->count++) {
        LoggedRow *row = (LoggedRow *)((char *)row_log_rows(&log->log) + at);
        at += row_size(row->count, row->is_object);
        if (!intact(in, host, at <= row_log_size(&log->log)) || !keep_going(host, row->count))
            return false;
        for (size_t i = 0; row->is_object && i < row->count; i++) {
            if (!intact(in, host, ids_of(row)[i] < name_count))
                return false;
            ids_of(row)[i] = numbers[ids_of(row)[i]];
        }
    }
    return true;
}

static bool merge_log(const PartType *type, void *state, Host *host, Reader *in, int sign)
{
    VectorLog *log = state;
    if (!part_merge(&probabilities_length_part, &log->arrays, host, in, 1))
        return false;
    size_t name_count = get_count(in, 2);
    uint32_t *numbers = host_alloc(host, name_count, sizeof *numbers);
    for (size_t i = 0; i < name_count && !failed(host) && keep_going(host, 16); i++) {
        Tag name = tag_decode(in);
        numbers[i] = dictionary_intern(&log->names, host, &name);
    }
    bool ok = !failed(host) && merge_rows(log, host, in, numbers, name_count);
    host_free(host, numbers);
    return ok;
}

static const VectorState logged_vectors = {
    .parts = {PARTS_OF(VectorLog, PART(VectorLog, log, row_log_part),
                       PART(VectorLog, names, dictionary_part)),
              .encode = encode_log, .merge = merge_log},
    .update = update_log,
    .view = view_log,
};

RESPELLED_STATE(vector_rows, VectorLog, logged_vectors, true);
