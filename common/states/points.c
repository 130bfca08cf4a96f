/* Every point, in a log for its cluster. */
#include "views/points.h"

#include "catalogue/formulas.h"
#include "containers/row_log.h"
#include "states/array_length.h"

typedef struct {
    ArrayLength arrays;
    int64_t count;
    ByTag clusters;
} PointLogs;

static bool update_points(void *state, Host *host, const Row *row, int sign)
{
    PointLogs *logs = state;
    logs->count += sign;
    return by_tag_log(&logs->clusters, host, &row->group, row->vector->values,
                      row->vector->count * sizeof(double), sign);
}

static const void *view_points(void *state, Host *host, Host *scratch)
{
    const PointLogs *logs = state;
    size_t *starts = host_alloc(scratch, logs->clusters.occupied + 1, sizeof *starts);
    Points view = {host_alloc(scratch, (size_t)logs->count, sizeof(double *)),
                   .dimensions = logs->arrays.length, .starts = starts};
    if (!starts || !view.coordinates)
        return NULL;

    double largest = 0;
    for (size_t id = 0; id < logs->clusters.count; id++) {
        const RowLog *log = by_tag_occupant(&logs->clusters, id);
        if (!log)
            continue;
        starts[view.cluster_count++] = view.count;
        const double *values = row_log_rows(log);
        for (size_t i = 0; i < row_log_size(log) / sizeof *values && keep_going(scratch, 4); i++) {
            if (i % view.dimensions == 0)
                view.coordinates[view.count++] = &values[i];
            largest = fabs(values[i]) > largest ? fabs(values[i]) : largest;
        }
    }
    starts[view.cluster_count] = view.count;
    view.unit = unit_scale(largest);
    return copy_view(scratch, &view, sizeof view);
}

/* A measure of all pairs refuses too many points as soon as it has them. */
static bool check_pairs(const PointLogs *logs, Host *host)
{
    if ((double)logs->count * (double)logs->count * (double)logs->arrays.length <= 1e11)
        return true;
    fail_limit(host,
               "points squared times dimensions is past the limit of 1e11, got at least %zu "
               "points of length %zu",
               (size_t)logs->count, logs->arrays.length);
    return hint(host, "take a sample, as in WHERE kfold(id, 10) = 0, or use davies_bouldin");
}

static bool update_paired(void *state, Host *host, const Row *row, int sign)
{
    return update_points(state, host, row, sign) && check_pairs(state, host);
}

/* Parts that are each within the limit may merge to more. */
static const void *view_paired(void *state, Host *host, Host *scratch)
{
    return check_pairs(state, host) ? view_points(state, host, scratch) : NULL;
}

#define POINTS_STATE                                                                               \
    .parts = {PARTS_OF(PointLogs, PART(PointLogs, arrays, point_length_part),                      \
                       PART(PointLogs, count, counter_part),                                       \
                       PART(PointLogs, clusters, logs_by_tag_part))},                              \
    .grows = true, .check = check_point

const StateType points_state = {POINTS_STATE, .update = update_points, .view = view_points};
const StateType paired_points_state = {POINTS_STATE, .update = update_paired, .view = view_paired};
