/*
 * A row's term is the metric of that row alone, and a row whose metric is NULL has none: for recall
 * it is 1 or 0 for a positive, and a negative does not count. So no formula is written again here.
 */
#include "segments/terms.h"

#include "math/exact_sum.h"
#include "summaries/source.h"
#include "views/class_table.h"
#include "views/curve.h"
#include "views/errors.h"
#include "views/losses.h"

static double metric_of_row(TermReader *reader, int label, double score)
{
    const Function *metric = reader->measure->metric;
    Host *scratch = &reader->of_row.host;
    reader->row.label = label;
    reader->row.score = score;
    void *state = host_zalloc(scratch, 1, metric->state->parts.size);
    bool added = state && metric->state->update(state, scratch, &reader->row, 1);
    const void *view = added ? metric->state->view(state, scratch, scratch) : NULL;
    SqlValue term = view ? metric->evaluate(view, &reader->measure->parameters) : null_value();
    scratch_clear(&reader->of_row);
    return term.type == VALUE_REAL ? term.real : NAN;
}

bool term_reader_open(TermReader *reader, const Measure *measure, Host *host)
{
    *reader = (TermReader){measure, host, .row.weight = 1};
    scratch_open(&reader->of_cell, host);
    scratch_open(&reader->of_row, host);
    if (!measure->defined)
        return true;
    for (const Argument *const *each = measure->metric->arguments; *each; each++)
        if ((*each)->role != PER_ROW && (*each)->in_row)
            memcpy(row_field(*each, &reader->row), args_field(*each, &measure->parameters),
                   (*each)->size);
    for (int label = 0; label <= 1 && find_argument(measure->metric, FIELD_threshold); label++) {
        reader->decision_terms[label][false] = metric_of_row(reader, label, -INFINITY);
        reader->decision_terms[label][true] = metric_of_row(reader, label, INFINITY);
    }
    return !failed(host);
}

static void add_term(Sample *sample, double term, double weight)
{
    Moments more = moments_of(term, weight);
    if (!isnan(term))
        moments_merge(&sample->terms[0], &more);
}

static void read_decisions(TermReader *reader, Scan *scan, int label, Sample *sample)
{
    Compensated flagged = {0}, unflagged = {0};
    scan_pass(scan, key_of(reader->measure->parameters.threshold) + 1, &flagged);
    scan_pass(scan, END_KEY, &unflagged);
    add_term(sample, reader->decision_terms[label][true], compensated_value(flagged));
    add_term(sample, reader->decision_terms[label][false], compensated_value(unflagged));
}

/* The aggregates' own formulas. Through their states, each row would take five times as long. */
static double term_of_probability(const Function *metric, int label, double probability)
{
    if (metric == &catalogue[FUNCTION_brier_score])
        return squared_loss_of(label, probability);
    if (metric == &catalogue[FUNCTION_log_loss])
        return log_loss_of(label, probability);
    return probability - label;
}

/* The terms are summed as distances from the first, which keeps the digits of their variance. */
static void read_probability_terms(TermReader *reader, Scan *scan, int label, Sample *sample)
{
    Compensated n = {0}, distances = {0};
    double score, weight, first = NAN, squares = 0;
    while (scan_next(scan, &score, &weight) && keep_going(reader->host, 16)) {
        double p = clamp(score, 0, 1),
               term = term_of_probability(reader->measure->metric, label, p);
        first = isnan(first) ? term : first;
        compensated_add(&n, weight);
        compensated_add(&distances, weight * (term - first));
        squares += weight * (term - first) * (term - first);
        if (measure_has(reader->measure, TESTED_AS_BIAS))
            sample->risk += weight * p * (1 - p);
    }
    Moments terms = moments_of(first, compensated_value(n));
    double distance = compensated_value(distances);
    compensated_add(&terms.sum, distance);
    terms.squares = fmax(squares - distance * (distance / terms.n), 0);
    moments_merge(&sample->terms[0], &terms);
}

static void list_scores(TermReader *reader, Scan *scan, int label, uint32_t cell)
{
    double score, weight;
    while (scan_next(scan, &score, &weight) && keep_going(reader->host, 4))
        if (!add_score(&reader->scores, reader->host, score, cell, label, weight))
            return;
}

static void read_curve(TermReader *reader, const Curve *curve, uint32_t cell, Sample *sample)
{
    const Measure *measure = reader->measure;
    sample->rows = curve_positives(curve) + curve_negatives(curve);
    for (int label = 0; label <= 1 && measure->defined; label++) {
        const SortedValues *values = label ? &curve->positives : &curve->negatives;
        if (values->total.high == 0)
            continue;
        Scan scan;
        scan_start(&scan, reader->host, values);
        if (measure_has(measure, TESTED_AS_AUC)) {
            sample->terms[label].n = compensated_value(values->total);
            list_scores(reader, &scan, label, cell);
        } else if (find_argument(measure->metric, FIELD_threshold)) {
            read_decisions(reader, &scan, label, sample);
        } else {
            read_probability_terms(reader, &scan, label, sample);
        }
    }
}

static void read_classes(TermReader *reader, const ClassTable *written, Sample *sample)
{
    ClassTable in_group = *written;
    if (reader->spellings)
        in_group.spellings = *reader->spellings;
    const ClassTable *table = class_table_as_meant(&in_group, &reader->of_cell.host);
    if (!table)
        return;
    sample->rows = table->n;
    for (size_t i = 0; i < table->cell_count && keep_going(reader->host, 16); i++)
        add_term(sample, table->cells[i].truth == table->cells[i].predicted,
                 table->cells[i].weight);
}

/* The view of a regression summary has its sums rounded, and a variance needs them whole. */
static void read_errors(TermReader *reader, Reader in, Sample *sample)
{
    Host *scratch = &reader->of_cell.host;
    ExactSum sums[TERM_EXACT_SQUARED_ERROR + 1] = {0}, spread = {0};
    for (size_t term = 0; term < COUNT_OF(sums); term++)
        if (!part_merge(&exact_sum_part, &sums[term], scratch, &in, 1))
            return;
    double n = exact_sum_value(&sums[TERM_WEIGHT]);
    double error = exact_sum_value(&sums[TERM_ERROR]);
    double size = exact_sum_value(&sums[TERM_ABSOLUTE_ERROR]);
    if (!intact(&in, scratch, n >= 0 && n <= MAX_SUMMARY_WEIGHT && isfinite(error + size)) ||
        n == 0)
        return;

    /* Each |e| was rounded, unlike e and its square. Errors of one sign can do without it. */
    bool is_signed = measure_has(reader->measure, TESTED_AS_BIAS);
    bool one_sign = size <= fabs(error) * (1 + 2 * DBL_EPSILON);
    ExactSum *sum = &sums[is_signed || one_sign ? TERM_ERROR : TERM_ABSOLUTE_ERROR];
    double high = exact_sum_value(sum), sign = is_signed || high >= 0 ? 1 : -1;
    if (!exact_sum_add_product_of_sums(&spread, scratch, &sums[TERM_WEIGHT],
                                       &sums[TERM_EXACT_SQUARED_ERROR], 1) ||
        !exact_sum_add_product_of_sums(&spread, scratch, sum, sum, -1) ||
        !exact_sum_add(sum, scratch, -high))
        return;
    sample->rows = n;
    sample->terms[0] = (Moments){
        n, {sign * high, sign * exact_sum_value(sum)}, fmax(exact_sum_over(&spread, n), 0)};
}

bool read_terms(TermReader *reader, Reader contents, uint32_t cell, Sample *sample)
{
    const Function *metric = reader->measure->metric;
    Summary summary = {metric->state->summary, false, contents};
    Source source;
    *sample = (Sample){0};
    reader->weighted |= provenance_decode(&contents).weighted > 0;
    if (summary.kind == SUMMARY_REGRESSION) {
        read_errors(reader, contents, sample);
    } else if (source_open(&source, &summary, &reader->of_cell.host) &&
               source_check(&source, metric, reader->host)) {
        if (summary.kind == SUMMARY_BINARY)
            read_curve(reader, source.view, cell, sample);
        else
            read_classes(reader, source.view, sample);
    }
    scratch_clear(&reader->of_cell);
    return !failed(reader->host) && keep_going(reader->host, 128);
}
