/* Every point, with its cluster. */
#include "states/points.h"

#include "base/row_log.h"
#include "base/sort.h"
#include "formulas.h"
#include "states/array_length.h"

typedef struct {
    uint64_t cluster; /* a number from `clusters` */
    double coordinates[];
} PointRow;

typedef struct {
    RowLog rows;
    Dictionary clusters;
    size_t count;
    ArrayLength arrays;
} PointLog;

static size_t row_size(const PointLog *log)
{
    return sizeof(PointRow) + log->arrays.length * sizeof(double);
}

static const PointRow *row_at(const PointLog *log, size_t index)
{
    return (const PointRow *)((const char *)row_log_rows(&log->rows) + index * row_size(log));
}

/* The coordinates need not be aligned. */
static bool add_point(PointLog *log, Host *host, Class cluster, const void *coordinates)
{
    uint32_t id = dictionary_intern(&log->clusters, host, &cluster);
    PointRow *row = id == NOT_FOUND ? NULL : row_log_append(&log->rows, host, row_size(log));
    if (!row)
        return false;
    row->cluster = id;
    memcpy(row->coordinates, coordinates, log->arrays.length * sizeof(double));
    log->count++;
    return true;
}

static bool check_point(void *state, Host *host, const Args *row, int sign)
{
    return array_length_check(&((PointLog *)state)->arrays, host, "point", row, sign);
}

static bool update_points(void *state, Host *host, const Args *row, int sign)
{
    PointLog *log = state;
    if (sign > 0)
        return add_point(log, host, row->key, row->vector->values);
    if (log->count > 0) {
        row_log_drop(&log->rows, row_size(log));
        log->count--;
    }
    return true;
}

static bool encode_points(void *state, Host *host, Writer *out)
{
    const PointLog *log = state;
    array_length_encode(&log->arrays, out);
    put_varint(out, log->count);
    for (size_t i = 0; i < log->count && keep_going(host, 8 + log->arrays.length); i++) {
        const PointRow *row = row_at(log, i);
        class_encode(dictionary_class(&log->clusters, (uint32_t)row->cluster), out);
        put_bytes(out, row->coordinates, log->arrays.length * sizeof(double));
    }
    return !failed(host);
}

static bool merge_points(void *state, Host *host, Reader *in, int sign)
{
    PointLog *log = state;
    if (!array_length_merge(&log->arrays, host, "point", in))
        return false;
    size_t dimensions = log->arrays.length;
    for (size_t left = get_count(in, 1); left > 0; left--) {
        Class cluster = class_decode(in);
        const uint8_t *coordinates = get_bytes(in, dimensions * sizeof(double));
        if (!intact(in, host, true) || !keep_going(host, 16 + dimensions) ||
            !add_point(log, host, cluster, coordinates))
            return false;
    }
    return intact(in, host, true);
}

static KeyedItem *order_by_cluster(const PointLog *log, Host *scratch)
{
    KeyedItem *order = host_alloc(scratch, log->count, sizeof *order);
    for (size_t i = 0; order && i < log->count && keep_going(scratch, 4); i++)
        order[i] = (KeyedItem){.key = row_at(log, i)->cluster, .payload = i};
    return !failed(scratch) && sort_items(scratch, order, log->count) ? order : NULL;
}

static const void *view_points(void *state, Host *host, const Args *parameters)
{
    const PointLog *log = state;
    Host *scratch = parameters->scratch;
    KeyedItem *order = order_by_cluster(log, scratch);
    const double **coordinates = host_alloc(scratch, log->count, sizeof *coordinates);
    size_t *starts = host_alloc(scratch, log->count + 1, sizeof *starts);
    if (!order || !coordinates || !starts)
        return NULL;

    size_t clusters = 0, dimensions = log->arrays.length;
    double largest = 0;
    for (size_t i = 0; i < log->count && keep_going(scratch, 16 + dimensions); i++) {
        if (i == 0 || order[i].key != order[i - 1].key)
            starts[clusters++] = i;
        coordinates[i] = row_at(log, (size_t)order[i].payload)->coordinates;
        for (size_t d = 0; d < dimensions; d++)
            /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a log with rows has bytes */
            largest = fabs(coordinates[i][d]) > largest ? fabs(coordinates[i][d]) : largest;
    }
    starts[clusters] = log->count;
    host_free(scratch, order);
    Points view = {coordinates, log->count, dimensions, starts, clusters, unit_scale(largest)};
    return copy_view(parameters, &view, sizeof view);
}

static void release_points(void *state, Host *host)
{
    PointLog *log = state;
    row_log_release(&log->rows, host);
    dictionary_release(&log->clusters, host);
}

const StateType points_state = {
    .size = sizeof(PointLog),
    .grows = true,
    .check = check_point,
    .update = update_points,
    .encode = encode_points,
    .merge = merge_points,
    .view = view_points,
    .release = release_points,
};

/* The same for a measure of all pairs, which refuses too many points as soon as it has them. */
static bool check_pairs(const PointLog *log, Host *host)
{
    if ((double)log->count * (double)log->count * (double)log->arrays.length <= 1e11)
        return true;
    fail_limit(host,
               "points squared times dimensions is past the limit of 1e11, got at least %zu "
               "points of length %zu",
               log->count, log->arrays.length);
    return hint(host, "take a sample, as in WHERE kfold(id, 10) = 0, or use davies_bouldin");
}

static bool update_paired(void *state, Host *host, const Args *row, int sign)
{
    return update_points(state, host, row, sign) && check_pairs(state, host);
}

static bool merge_paired(void *state, Host *host, Reader *in, int sign)
{
    return merge_points(state, host, in, sign) && check_pairs(state, host);
}

const StateType paired_points_state = {
    .size = sizeof(PointLog),
    .grows = true,
    .check = check_point,
    .update = update_paired,
    .encode = encode_points,
    .merge = merge_paired,
    .view = view_points,
    .release = release_points,
};
