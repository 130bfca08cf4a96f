/*
 * Percentile intervals from the Poisson bootstrap, of rows or of clusters.
 *
 * A replicate holds Poisson(1) copies of each row, so a cell of c rows becomes Poisson(c), and the
 * rows themselves are not needed. For clusters, see summaries/clusters.h.
 */
#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "math/poisson.h"
#include "reports/report.h"
#include "summaries/clusters.h"
#include "summaries/named_metric.h"
#include "summaries/pooled_curve.h"
#include "views/class_table.h"

enum { REPLICATES = 1000, MAX_UNDEFINED = 25, ARGUMENTS_BEFORE_PARAMETERS = 3 };
enum { ESTIMATE, LOWER_BOUND, UPPER_BOUND, INTERVAL_COLUMNS };

/* The view of replicate 1, 2, 3 and so on. NULL on failure. */
typedef const void *Resample(void *resampler, int replicate, Host *scratch);

typedef struct {
    Poisson *stream;

    /* For a class summary */
    const ClassTable *table;
    double *drawn_weights;

    /* For a binary one */
    PooledCurve cells, drawn_cells;
    Curve drawn_curve;
} Resampler;

static bool start_resampler(Resampler *resampler, const Source *source, const Function *metric,
                            const Args *parameters)
{
    Host *host = parameters->scratch;
    *resampler = (Resampler){.stream = poisson_open(host)};
    if (source->kind == SUMMARY_CLASS) {
        /* Cells draw in their order, which must not depend on how their classes are spelled. */
        const StateType *state = metric->state;
        resampler->table =
            state->derive_view ? state->derive_view(source->view, parameters) : source->view;
        if (!resampler->table)
            return false;
        resampler->drawn_weights = host_alloc(host, resampler->table->cell_count, sizeof(double));
    } else if (pool_curve(source->view, metric, parameters, LIMITED_SCORES, &resampler->cells)) {
        resampler->drawn_cells.positives.items =
            host_alloc(host, resampler->cells.positives.count, sizeof(KeyedItem));
        resampler->drawn_cells.negatives.items =
            host_alloc(host, resampler->cells.negatives.count, sizeof(KeyedItem));
    }
    return !failed(host);
}

static void draw_cells(Poisson *stream, const ScoreCells *cells, ScoreCells *drawn)
{
    KeyedItem *next = drawn->items;
    for (size_t i = 0, count = cells->count; i < count; i++) {
        double copies = poisson_draw(stream, cells->items[i].weight);
        *next = (KeyedItem){.key = cells->items[i].key, .weight = copies};
        next += copies > 0; /* a branch here could not be predicted */
    }
    drawn->count = (size_t)(next - drawn->items);
}

static const void *resample_rows(void *state, int replicate, Host *scratch)
{
    Resampler *resampler = state;
    const ClassTable *table = resampler->table;
    if (table) {
        for (size_t i = 0; i < table->cell_count && keep_going(scratch, 2); i++)
            resampler->drawn_weights[i] = poisson_draw(resampler->stream, table->cells[i].weight);
        return failed(scratch) ? NULL
                               : class_table_reweighted(table, resampler->drawn_weights, scratch);
    }
    const PooledCurve *cells = &resampler->cells;
    draw_cells(resampler->stream, &cells->positives, &resampler->drawn_cells.positives);
    draw_cells(resampler->stream, &cells->negatives, &resampler->drawn_cells.negatives);
    resampler->drawn_curve = curve_of_cells(&resampler->drawn_cells);
    size_t work = 2 * (cells->positives.count + cells->negatives.count);
    return keep_going(scratch, work) ? &resampler->drawn_curve : NULL;
}

static const void *resample_clusters(void *clusters, int replicate, Host *scratch)
{
    return clusters_replicate(clusters, replicate, scratch);
}

/* What a call asks for, and its answer. */
typedef struct {
    const Function *metric;
    Args parameters;
    double level;
    double interval[INTERVAL_COLUMNS];
} Request;

/* Sort keys of the metric on each replicate where it is defined. None if too many are undefined. */
static size_t run_replicates(const Request *request, const Source *source, Resample *resample,
                             void *resampler, uint64_t *keys)
{
    Scratch scratch;
    Args parameters = request->parameters;
    parameters.scratch = scratch_open(&scratch, parameters.scratch);
    int defined = 0;
    for (int done = 1; done <= REPLICATES; done++) {
        Source replicate = source_reweighted(source, resample(resampler, done, parameters.scratch));
        double value =
            replicate.view ? source_metric(&replicate, request->metric, &parameters) : NAN;
        scratch_clear(&scratch);
        if (!isnan(value))
            keys[defined++] = key_of(value);
        if (failed(parameters.scratch) || done - defined > MAX_UNDEFINED)
            return 0;
    }
    return (size_t)defined;
}

static void find_bounds(Request *request, const Source *source, Resample *resample, void *resampler)
{
    uint64_t keys[REPLICATES];
    size_t count = run_replicates(request, source, resample, resampler, keys);
    if (count == 0 || !sort_keys(request->parameters.scratch, keys, count))
        return;

    /* Rounding outwards, not interpolating, makes each bound a replicate, which may be infinite. */
    size_t outside = (size_t)((double)(count - 1) * (1 - request->level) / 2);
    request->interval[LOWER_BOUND] = value_of_key(keys[count - 1 - outside]);
    request->interval[UPPER_BOUND] = value_of_key(keys[outside]);
}

/* False on failure, and where a NULL leaves nothing to compute. */
static bool read_request(const Args *args, Request *request)
{
    *request = (Request){.level = args->level, .interval = {NAN, NAN, NAN}};
    int given = args->count - ARGUMENTS_BEFORE_PARAMETERS;
    return args->name.type != VALUE_NULL &&
           read_named_metric(args, given, &request->metric, &request->parameters) == READ_OK &&
           !isnan(args->level);
}

static void *open_row_interval(const Args *args)
{
    Request request;
    Source source;
    if (read_request(args, &request) && source_open(&source, &args->summary, args->scratch)) {
        request.interval[ESTIMATE] = source_metric(&source, request.metric, &request.parameters);
        /* A weight may stand for a sampling rate, not for rows, and then a cell is not Poisson. */
        Resampler resampler;
        if (!failed(args->scratch) && source.provenance.weighted <= 0 &&
            start_resampler(&resampler, &source, request.metric, &request.parameters))
            find_bounds(&request, &source, resample_rows, &resampler);
    }
    return open_report(&bootstrap_interval, request.interval, NULL, args);
}

static void *open_cluster_interval(const Args *args)
{
    Request request;
    Clusters clusters;
    if (read_request(args, &request) &&
        clusters_open(&clusters, &args->summary, request.metric, &request.parameters)) {
        Source *source = &clusters.source;
        request.interval[ESTIMATE] = source_metric(source, request.metric, &request.parameters);
        if (!failed(args->scratch) && clusters.count >= 2)
            find_bounds(&request, source, resample_clusters, &clusters);
    }
    return open_report(&cluster_interval, request.interval, NULL, args);
}

static const Column interval_columns[INTERVAL_COLUMNS] = {
    NUMBER_COLUMN(estimate),
    NUMBER_COLUMN(lower_bound),
    NUMBER_COLUMN(upper_bound),
};

const Table bootstrap_interval = {COLUMNS(interval_columns), .open = open_row_interval,
                                  .next = next_report_row, .rows = 1, .passes = REPLICATES};
const Table cluster_interval = {COLUMNS(interval_columns), .open = open_cluster_interval,
                                .next = next_report_row, .rows = 1, .passes = REPLICATES};
