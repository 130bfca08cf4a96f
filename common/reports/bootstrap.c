/*
 * The Poisson bootstrap of a summary. A replicate holds Poisson(1) copies of each row, so a cell of
 * c rows becomes Poisson(c), and the rows themselves are not needed.
 */
#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "math/poisson.h"
#include "reports/report.h"
#include "summaries/named_metric.h"
#include "summaries/pooled_curve.h"
#include "views/class_table.h"

enum { REPLICATES = 1000, MAX_UNDEFINED = 25, ARGUMENTS_BEFORE_PARAMETERS = 3 };
enum { ESTIMATE, LOWER_BOUND, UPPER_BOUND, INTERVAL_COLUMNS };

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
    } else if (pool_curve(source->view, metric, parameters, &resampler->cells)) {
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

/* The view of the next replicate. NULL on failure. */
static const void *resample(Resampler *resampler, Host *scratch)
{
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

/* Sort keys of the metric on each replicate where it is defined. None if too many are undefined. */
static size_t run_replicates(Resampler *resampler, const Function *metric, const Source *source,
                             Args parameters, uint64_t *keys)
{
    Scratch scratch;
    parameters.scratch = scratch_open(&scratch, parameters.scratch);
    size_t defined = 0;
    for (size_t done = 1; done <= REPLICATES; done++) {
        Source replicate = source_reweighted(source, resample(resampler, parameters.scratch));
        double value = replicate.view ? source_metric(&replicate, metric, &parameters) : NAN;
        scratch_clear(&scratch);
        if (!isnan(value))
            keys[defined++] = key_of(value);
        if (failed(parameters.scratch) || done - defined > MAX_UNDEFINED)
            return 0;
    }
    return defined;
}

static void find_interval(const Args *args, const Function *metric, const Args *parameters,
                          double *interval)
{
    Host *host = args->scratch;
    Source source;
    if (!source_open(&source, &args->summary, host))
        return;
    interval[ESTIMATE] = source_metric(&source, metric, parameters);

    /* A weight may stand for a sampling rate, not for rows, and then a cell is not Poisson. */
    Resampler resampler;
    if (failed(host) || source.provenance.weighted > 0 ||
        !start_resampler(&resampler, &source, metric, parameters))
        return;
    uint64_t keys[REPLICATES];
    size_t count = run_replicates(&resampler, metric, &source, *parameters, keys);
    if (count == 0 || !sort_keys(host, keys, count))
        return;

    /* Rounding outwards, not interpolating, makes each bound a replicate, which may be infinite. */
    size_t outside = (size_t)((double)(count - 1) * (1 - args->level) / 2);
    interval[LOWER_BOUND] = value_of_key(keys[count - 1 - outside]);
    interval[UPPER_BOUND] = value_of_key(keys[outside]);
}

static void *open_interval(const Args *args)
{
    double interval[INTERVAL_COLUMNS] = {NAN, NAN, NAN};
    const Function *metric;
    Args parameters;
    int given = args->count - ARGUMENTS_BEFORE_PARAMETERS;
    if (args->name.type != VALUE_NULL &&
        read_named_metric(args, given, &metric, &parameters) == READ_OK && !isnan(args->level))
        find_interval(args, metric, &parameters, interval);
    return open_report(&bootstrap_interval, interval, NULL, args);
}

static const Column interval_columns[INTERVAL_COLUMNS] = {
    NUMBER_COLUMN(estimate),
    NUMBER_COLUMN(lower_bound),
    NUMBER_COLUMN(upper_bound),
};

const Table bootstrap_interval = {COLUMNS(interval_columns), .open = open_interval,
                                  .next = next_report_row, .rows = 1, .passes = REPLICATES};
