/*
 * The affine and temperature calibrators of probability vectors: softmax(slope x ln p + intercept).
 *
 * A softmax depends only on differences, so each row is first reduced to the leads of its classes
 * over the true one. A best slope exists only if some row would lose by its growing without end,
 * in each direction. For a temperature, any positive lead shows that. Intercepts can offset leads,
 * unless those add up to a gain around a cycle of classes, which Bellman and Ford's method finds.
 * math/likelihood.c then searches for the maximum, with this file's derivatives of the loss.
 */
#include "fits/fits.h"
#include "math/likelihood.h"

enum { MAX_AFFINE_CLASSES = 1000 };

/* More than the rounding in a lead, so that 0.2 against 0.1 ties with 0.6 against 0.3. */
#define LEAD_ROUNDING 0x1p-44

/*
 * A class's lead in a row is ln(its probability / the true class's). Each row has one for each
 * listed class, and then one that stands for all the others.
 */
typedef struct {
    const VectorRows *rows;
    double *leads;
    double total_weight;
    bool has_intercepts;
    double *all_leads, *shares, *changes; /* room for one row */
} Sample;

/* What a pass sees of a row. Without intercepts, unlisted classes are alike and take one place. */
typedef struct {
    const double *leads;
    size_t count, truth;
    double copies_of_last;
} Terms;

/* The terms of a row whose leads are at *leads, which moves on to the next row's. */
static Terms take_terms(const Sample *sample, const VectorRow *row, const double **leads)
{
    size_t classes = sample->rows->class_count;
    const double *listed = *leads;
    *leads += row->count + 1;
    if (row->count == classes)
        return (Terms){listed, classes, row->truth_at, 1};
    if (!sample->has_intercepts)
        return (Terms){listed, row->count + 1, row->truth_at, (double)(classes - row->count)};
    spread_row(row, listed, listed[row->count], sample->all_leads, classes);
    return (Terms){sample->all_leads, classes, row->classes[row->truth_at], 1};
}

static bool collect(Sample *sample, Host *scratch)
{
    const VectorRows *rows = sample->rows;
    size_t count = 0, classes = rows->class_count;
    for (size_t i = 0; i < rows->count && keep_going(scratch, 1); i++)
        count += rows->rows[i].count + 1;
    double *block =
        failed(scratch) ? NULL : host_alloc(scratch, 3 * classes + count, sizeof *block);
    if (!block)
        return false;
    sample->all_leads = block;
    sample->shares = block + classes;
    sample->changes = block + 2 * classes;
    double *lead = sample->leads = block + 3 * classes;
    for (const VectorRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        if (!keep_going(scratch, 4 * (size_t)row->count))
            return false;
        double truth = surprisal(row->probabilities[row->truth_at]);
        for (size_t k = 0; k < row->count; k++)
            *lead++ = truth - surprisal(row->probabilities[k]);
        *lead++ = truth - surprisal(0);
    }
    sample->total_weight = vector_rows_weight(rows, scratch);
    return !failed(scratch);
}

/* Each class's log-odds against the truth; or how they change, for a direction. */
static void apply_to(const Sample *sample, Terms terms, Coefficients coefficients, double *out)
{
    for (size_t k = 0; k < terms.count; k++)
        out[k] = coefficients.slope * terms.leads[k];
    for (size_t k = 0; sample->has_intercepts && k < terms.count; k++)
        out[k] += coefficients.intercepts[k] - coefficients.intercepts[terms.truth];
}

static void measure_row(const Sample *sample, Terms terms, double weight, Derivatives *sums,
                        ClassNetwork *network)
{
    double *shares = sample->shares;
    const double *changes = sample->changes;
    size_t top = softmax_in_place(shares, terms.count, terms.copies_of_last);
    shares[terms.count - 1] *= terms.copies_of_last;

    /* Measured from the top class, whose share may be all but 1, the mean keeps its digits. */
    double mean = 0;
    for (size_t k = 0; k < terms.count; k++)
        mean += shares[k] * (changes[k] - changes[top]);
    Derivatives row = {0};
    for (size_t k = 0; k < terms.count; k++) {
        double weighted = weight * shares[k], deviation = changes[k] - changes[top] - mean;
        row.misplaced += k == terms.truth ? 0 : weighted;
        row.gradient += weighted * changes[k];
        row.gross_gradient += weighted * fabs(changes[k]);
        row.curvature += weighted * deviation * deviation;
        if (network) {
            add_between(network->flow, k, terms.truth, weighted);
            add_between(network->coupling, k, top, weighted * deviation);
        }
    }
    sums->misplaced += row.misplaced;
    sums->gradient += row.gradient;
    sums->gross_gradient += row.gross_gradient;
    sums->curvature += row.curvature;
    if (network)
        network_link(network, shares, weight);
}

static bool measure_softmax(const void *context, Coefficients at, Coefficients direction,
                            Derivatives *sums, ClassNetwork *network, Host *host)
{
    const Sample *sample = context;
    const double *leads = sample->leads;
    for (size_t i = 0; i < sample->rows->count; i++) {
        const VectorRow *row = &sample->rows->rows[i];
        Terms terms = take_terms(sample, row, &leads);
        if (!keep_going(host, 8 * terms.count + (network ? links_of(terms.count) : 0)))
            return false;
        apply_to(sample, terms, at, sample->shares);
        apply_to(sample, terms, direction, sample->changes);
        measure_row(sample, terms, fitting_weight(row->weight, sample->total_weight), sums,
                    network);
    }
    return true;
}

/* Whether some row loses as the slope goes to `sign` x infinity, with no intercepts to help. */
static bool opposes_temperature(const Sample *sample, double sign, Host *host)
{
    const double *leads = sample->leads;
    for (size_t i = 0; i < sample->rows->count; i++) {
        Terms terms = take_terms(sample, &sample->rows->rows[i], &leads);
        for (size_t k = 0; k < terms.count; k++)
            if (sign * terms.leads[k] > 0)
                return true;
        if (!keep_going(host, terms.count))
            break;
    }
    return false;
}

/* Bellman and Ford's test, on a full matrix of the gains from one node to another. */
static bool has_gaining_cycle(const double *gains, size_t count, double *best, Host *host)
{
    /* Real data nearly always has one between two nodes. */
    for (size_t from = 0; from < count; from++) {
        best[from] = 0;
        for (size_t to = 0; to < from; to++)
            if (gains[from * count + to] + gains[to * count + from] > 2 * LEAD_ROUNDING)
                return true;
    }
    bool improved = true;
    for (size_t round = 0; improved && round <= count && keep_going(host, count * count); round++) {
        improved = false;
        for (size_t from = 0; from < count; from++) {
            for (size_t to = 0; to < count; to++) {
                double reached = best[from] + (gains[from * count + to] - LEAD_ROUNDING);
                if (reached > best[to]) {
                    best[to] = reached;
                    improved = true;
                }
            }
        }
    }
    return improved;
}

/*
 * The same whatever the intercepts do. To keep up, each true class's intercept must exceed each
 * rival's by the rival's largest lead, and all of that is possible unless a cycle of leads gains.
 */
static bool opposes_affine(const Sample *sample, double sign, Host *scratch)
{
    size_t classes = sample->rows->class_count;
    double *largest = host_alloc(scratch, classes * classes, sizeof *largest);
    if (!largest)
        return false;
    for (size_t pair = 0; pair < classes * classes; pair++)
        largest[pair] = -INFINITY;
    const double *leads = sample->leads;
    for (size_t i = 0; i < sample->rows->count && keep_going(scratch, classes); i++) {
        Terms terms = take_terms(sample, &sample->rows->rows[i], &leads);
        double *rivals = largest + terms.truth * classes;
        for (size_t k = 0; k < classes; k++)
            rivals[k] = sign * terms.leads[k] > rivals[k] ? sign * terms.leads[k] : rivals[k];
    }
    return !failed(scratch) && has_gaining_cycle(largest, classes, sample->shares, scratch);
}

/* NULL on failure, or if some class is never the truth: its best intercept is minus infinity. */
static const double *weigh_classes(const VectorRows *rows, Host *scratch)
{
    double *weights = host_zalloc(scratch, rows->class_count, sizeof *weights);
    if (!weights)
        return NULL;
    for (size_t i = 0; i < rows->count && keep_going(scratch, 2); i++)
        weights[rows->rows[i].classes[rows->rows[i].truth_at]] += rows->rows[i].weight;
    for (size_t k = 0; k < rows->class_count; k++)
        if (weights[k] == 0)
            return NULL;
    return failed(scratch) ? NULL : weights;
}

static bool check_class_count(size_t count, bool affine, Host *host)
{
    int limit = affine ? MAX_AFFINE_CLASSES : MAX_VECTOR_LENGTH;
    if (count <= (size_t)limit)
        return true;
    fail_limit(host, "probabilities is past the limit of %d classes for %s calibration, got %zu",
               limit, affine ? "affine" : "temperature", count);
    return hint(host, "%smerge the rare classes into one", affine ? "use 'temperature', or " : "");
}

bool fit_softmax(const VectorRows *rows, Calibrator *calibrator, Host *scratch)
{
    bool affine = calibrator->method == WORD_affine;
    if (rows->count == 0 || !check_class_count(rows->class_count, affine, scratch))
        return false;
    Sample sample = {.rows = rows, .has_intercepts = affine};
    Likelihood likelihood = {.measure = measure_softmax, .rows = &sample};
    if (affine) {
        likelihood.intercept_count = rows->class_count;
        likelihood.class_weights = weigh_classes(rows, scratch);
        if (!likelihood.class_weights)
            return false;
    }
    if (!collect(&sample, scratch))
        return false;

    bool (*opposes)(const Sample *, double, Host *) = affine ? opposes_affine : opposes_temperature;
    bool bounded_above = opposes(&sample, 1, scratch);
    bool bounded_below = opposes(&sample, -1, scratch);
    likelihood.slope_is_free = !bounded_above;
    Coefficients best;
    if (failed(scratch) || bounded_above != bounded_below ||
        !maximize_likelihood(&likelihood, &best, scratch))
        return false;
    calibrator->slope = best.slope;
    calibrator->intercepts = (Vector){.count = rows->class_count,
                                      .values = affine ? best.intercepts : NULL,
                                      .classes = rows->has_objects ? rows->classes : NULL};
    return true;
}
