/*
 * Percentile intervals from the Poisson bootstrap, of rows or of clusters.
 *
 * A replicate holds Poisson(1) copies of each row, so a cell of c rows becomes Poisson(c), and the
 * rows themselves are not needed. For clusters, see summaries/clusters.h. A gap resamples two
 * summaries side by side. A cluster's copies depend only on its name and the replicate's number,
 * so whatever the two sides share is paired without matching their clusters.
 *
 * Where percentiles are known to mislead there are no bounds. docs/uncertainty.md lists the cases.
 */
#include <float.h>

#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "math/interval.h"
#include "math/poisson.h"
#include "math/student.h"
#include "reports/report.h"
#include "summaries/clusters.h"
#include "summaries/enough_rows.h"
#include "summaries/named_metric.h"
#include "summaries/pooled_curve.h"
#include "views/class_table.h"

enum { REPLICATES = 1000, MAX_UNDEFINED = 25, MIN_CLUSTERS = 10 };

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

/* What a call asks for. */
typedef struct {
    const Function *metric;
    Args parameters;
    double level;
} Request;

/* A summary, and the way to its replicates. */
typedef struct {
    const Source *source;
    Resample *resample;
    void *resampler;
} Side;

static const Interval no_bounds = {NAN, NAN};

static double replicate_value(const Side *side, int number, const Function *metric,
                              const Args *parameters)
{
    const void *view = side->resample(side->resampler, number, parameters->scratch);
    Source replicate = source_reweighted(side->source, view);
    return view ? source_metric(&replicate, metric, parameters) : NAN;
}

typedef struct {
    uint64_t keys[REPLICATES]; /* of those that are defined, highest first */
    size_t count;
    double magnitude; /* of the largest finite value on either side */
} Replicates;

/* Of the metric on `side`, less that on `reference` if any. False if too many are undefined. */
static bool run_replicates(const Request *request, const Side *side, const Side *reference,
                           Replicates *all)
{
    Scratch scratch;
    Host *host = request->parameters.scratch;
    Args parameters = request->parameters;
    parameters.scratch = scratch_open(&scratch, host);
    for (int done = 1; done <= REPLICATES; done++) {
        double value = replicate_value(side, done, request->metric, &parameters);
        double base =
            reference ? replicate_value(reference, done, request->metric, &parameters) : 0;
        scratch_clear(&scratch);
        if (!isnan(value - base))
            all->keys[all->count++] = key_of(value - base);
        if (isfinite(value - base))
            all->magnitude = fmax(all->magnitude, fmax(fabs(value), fabs(base)));
        if (failed(host) || (size_t)done - all->count > MAX_UNDEFINED)
            return false;
    }
    return sort_keys(host, all->keys, all->count);
}

/* The estimate, and what it would be with one row of a sort that the sample happens to lack. */
static Interval must_hold(const Request *request, double estimate, const Side *side,
                          const Side *reference)
{
    Interval own = effect_of_unseen_row(side->source, request->metric, &request->parameters);
    Interval other = {0, 0};
    if (reference)
        other = effect_of_unseen_row(reference->source, request->metric, &request->parameters);
    return (Interval){estimate + fmin(own.lower, -other.upper),
                      estimate + fmax(own.upper, -other.lower)};
}

static Interval find_bounds(const Request *request, double level, double estimate, const Side *side,
                            const Side *reference)
{
    Replicates all = {0};
    if (!run_replicates(request, side, reference, &all))
        return no_bounds;

    /* Rounding outwards, not interpolating, makes each bound a replicate, which may be infinite. */
    size_t outside = (size_t)((double)(all.count - 1) * (1 - level) / 2);
    double lower = value_of_key(all.keys[all.count - 1 - outside]);
    double upper = value_of_key(all.keys[outside]);

    /* Ten right of ten are right in every replicate, which does not prove that all rows are. */
    bool varies = upper - lower > 8 * DBL_EPSILON * all.magnitude;
    Interval needed = must_hold(request, estimate, side, reference);
    bool holds = lower <= needed.lower && needed.upper <= upper;
    return varies && holds ? (Interval){lower, upper} : no_bounds;
}

/* False on failure, and where a NULL leaves nothing to compute. */
static bool read_request(const Args *args, int summaries, Request *request)
{
    *request = (Request){.level = args->level};
    int given = args->count - summaries - 2; /* the name and the level */
    return args->name.type != VALUE_NULL &&
           read_named_metric(args, given, &request->metric, &request->parameters) == READ_OK &&
           !isnan(args->level);
}

static bool can_resample(const Request *request)
{
    return !failed(request->parameters.scratch) && !(request->metric->traits & NO_BOOTSTRAP);
}

static void *open_row_interval(const Args *args)
{
    double estimate = NAN;
    Interval bounds = no_bounds;
    Request request;
    Source source;
    if (read_request(args, 1, &request) && source_open(&source, &args->summary, args->scratch)) {
        estimate = source_metric(&source, request.metric, &request.parameters);
        /* A weight may stand for a sampling rate, not for rows, and then a cell is not Poisson. */
        Resampler resampler;
        if (can_resample(&request) && source.provenance.weighted <= 0 &&
            (!needs_many_rows(request.metric, &request.parameters) ||
             enough_rows_to_resample(source.view, request.metric)) &&
            start_resampler(&resampler, &source, request.metric, &request.parameters))
            bounds = find_bounds(&request, request.level, estimate,
                                 &(Side){&source, resample_rows, &resampler}, NULL);
    }
    const double numbers[] = {estimate, bounds.lower, bounds.upper};
    return open_report(&bootstrap_interval, numbers, NULL, args);
}

/* The metric of all the rows. NaN on failure too. */
static double open_clusters(DrawnClusters *clusters, const Summary *summary, const Request *request)
{
    return clusters_open(clusters, summary, request->metric, &request->parameters)
               ? source_metric(&clusters->source, request->metric, &request->parameters)
               : NAN;
}

/*
 * Where a few clusters hold much of the weight, the replicates' spread is itself unsure and too
 * small, as a variance from few rows is. So the percentiles move outwards, to where Student's t
 * would put them: Hesterberg's expanded percentile interval. A variance rests on the largest
 * clusters even more than a mean does, so it gets half of the effective count as its freedom.
 */
static double expanded_level(double level, double effective)
{
    double t = student_critical_value(level, effective / 2) * sqrt(effective / (effective - 1));
    return erf(t / sqrt(2));
}

/* The level whose percentiles to take, or NaN if these clusters can give no bounds. */
static double level_for(DrawnClusters *clusters, const Request *request)
{
    enum { PLENTY = 100 }; /* from here on the expansion is lost in the replicates' noise */
    if (!can_resample(request) || clusters->count < MIN_CLUSTERS)
        return NAN;
    if (needs_many_rows(request->metric, &request->parameters)) {
        const void *counts = clusters_row_counts(clusters, request->parameters.scratch);
        if (!counts || !enough_rows_to_resample(counts, request->metric))
            return NAN;
    }
    double effective = effective_count(clusters);
    if (effective >= fmin((double)clusters->count / 2, PLENTY))
        return request->level;
    return effective >= MIN_CLUSTERS ? expanded_level(request->level, effective) : NAN;
}

static Side side_of(DrawnClusters *clusters)
{
    return (Side){&clusters->source, resample_clusters, clusters};
}

static void *open_cluster_interval(const Args *args)
{
    double estimate = NAN;
    Interval bounds = no_bounds;
    Request request;
    if (read_request(args, 1, &request)) {
        DrawnClusters clusters;
        estimate = open_clusters(&clusters, &args->summary, &request);
        Side side = side_of(&clusters);
        double level = level_for(&clusters, &request);
        if (!isnan(level))
            bounds = find_bounds(&request, level, estimate, &side, NULL);
    }
    const double numbers[] = {estimate, bounds.lower, bounds.upper};
    return open_report(&cluster_interval, numbers, NULL, args);
}

static void *open_cluster_gap(const Args *args)
{
    if (args->reference.kind != args->summary.kind) {
        fail(args->scratch, "reference and summary must be of one kind, got %s and %s",
             describe_summary(&args->reference), describe_summary(&args->summary));
        return NULL;
    }
    double base = NAN, value = NAN;
    Interval bounds = no_bounds;
    Request request;
    if (read_request(args, 2, &request)) {
        DrawnClusters of_reference, of_summary;
        base = open_clusters(&of_reference, &args->reference, &request);
        if (failed(args->scratch))
            return NULL;
        value = open_clusters(&of_summary, &args->summary, &request);
        Side reference = side_of(&of_reference), side = side_of(&of_summary);
        double a = level_for(&of_reference, &request), b = level_for(&of_summary, &request);
        if (!isnan(a) && !isnan(b))
            bounds = find_bounds(&request, fmax(a, b), value - base, &side, &reference);
    }
    const double numbers[] = {base, value, value - base, bounds.lower, bounds.upper};
    return open_report(&cluster_gap, numbers, NULL, args);
}

static const Column interval_columns[] = {
    NUMBER_COLUMN(estimate),
    NUMBER_COLUMN(lower_bound),
    NUMBER_COLUMN(upper_bound),
};

static const Column gap_columns[] = {
    NUMBER_COLUMN(reference_value), NUMBER_COLUMN(value),       NUMBER_COLUMN(gap),
    NUMBER_COLUMN(lower_bound),     NUMBER_COLUMN(upper_bound),
};

const Table bootstrap_interval = {COLUMNS(interval_columns), .open = open_row_interval,
                                  .next = next_report_row, .rows = 1, .passes = REPLICATES};
const Table cluster_interval = {COLUMNS(interval_columns), .open = open_cluster_interval,
                                .next = next_report_row, .rows = 1, .passes = REPLICATES};
const Table cluster_gap = {COLUMNS(gap_columns), .open = open_cluster_gap, .next = next_report_row,
                           .rows = 1, .passes = 2 * REPLICATES};
