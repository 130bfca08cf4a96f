/*
 * Replicates vary around a sample as samples do around the truth only where a metric is close to a
 * mean over many rows. These are the metrics that are not, until the rows are many. The limits come
 * from simulation, and aim at 95% intervals that hold in at least 85% of samples wherever they are
 * given. tests/simulations/bootstrap.py measures that.
 */
#include "summaries/enough_rows.h"

#include "summaries/pooled_curve.h"
#include "views/class_table.h"

bool needs_many_rows(const Function *metric, const Args *parameters)
{
    if (find_argument(metric, FIELD_average))
        return parameters->average == WORD_macro || parameters->average == WORD_macro_truth;
    return metric->traits & (PICKS_THRESHOLD | BIASED_BY_CHANCE);
}

static double needed_of_each_label(const Function *metric)
{
    if (!(metric->traits & BIASED_BY_CHANCE))
        return 50;
    /* Unequal costs put the best threshold in a tail, where rows are fewer. */
    return find_argument(metric, FIELD_cost_fn) ? 10000 : 1000;
}

/* A rare class counts as much as any other in a macro average, though replicates often lack it. */
static bool few_are_rare(const ClassTable *table, double rare_below)
{
    size_t rare = 0;
    for (size_t k = 0; k < table->class_count; k++)
        rare += fmax(table->totals[k].support, table->totals[k].predicted) < rare_below;
    return rare <= table->class_count / 5;
}

bool enough_rows_to_resample(const void *counts, const Function *metric)
{
    if (metric->state->summary == SUMMARY_BINARY)
        return fmin(curve_positives(counts), curve_negatives(counts)) >=
               needed_of_each_label(metric);

    const ClassTable *table = counts;
    if (find_argument(metric, FIELD_average)) {
        /* Averaging more classes shrinks the error, but not a bias that each of them has. */
        double for_bias = metric->traits & BIASED_BY_CHANCE ? (double)table->class_count / 2 : 0;
        return few_are_rare(table, fmax(3, for_bias));
    }
    /* Chance adds about cells / 2n to mutual information, whose error is about 1 / sqrt(n). */
    return table->n >= 2 * (double)table->cell_count * (double)table->cell_count;
}

static double metric_of_cells(const Source *source, const PooledCurve *cells,
                              const Function *metric, const Args *parameters)
{
    Curve curve = curve_of_cells(cells);
    Source pooled = source_reweighted(source, &curve);
    return source_metric(&pooled, metric, parameters);
}

Interval effect_of_unseen_row(const Source *source, const Function *metric, const Args *parameters)
{
    Interval effect = {0, 0};
    PooledCurve cells;
    if (!find_argument(metric, FIELD_threshold) || source->provenance.weighted > 0 ||
        !pool_at_threshold(source->view, parameters->threshold, parameters->scratch, &cells))
        return effect;
    double value = metric_of_cells(source, &cells, metric, parameters);

    for (int label = 0; label <= 1; label++) {
        PooledCurve more = cells;
        ScoreCells *own = label ? &more.positives : &more.negatives;
        const ScoreCells *other = label ? &cells.negatives : &cells.positives;
        /* A side of the threshold that neither label has reached may be beyond every score. */
        for (size_t i = 0; i < other->count && own->count == 1; i++) {
            KeyedItem seen = own->items[0], unseen = {.key = other->items[i].key, .weight = 1};
            if (unseen.key == seen.key)
                continue;
            bool first = unseen.key < seen.key;
            KeyedItem both[] = {first ? unseen : seen, first ? seen : unseen};
            *own = (ScoreCells){both, .count = 2};
            double change = metric_of_cells(source, &more, metric, parameters) - value;
            effect = (Interval){fmin(effect.lower, change), fmax(effect.upper, change)};
        }
    }
    return effect;
}
