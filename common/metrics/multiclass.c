/* Metrics of decisions among several classes. */
#include "catalogue/formulas.h"
#include "input/costs.h"
#include "views/class_table.h"

double multiclass_accuracy(const ClassTable *table, const Args *args)
{
    Compensated right = {0};
    for (size_t k = 0; k < table->class_count && keep_going(args->scratch, 1); k++)
        compensated_add(&right, table->totals[k].tp);
    return ratio(compensated_value(right), table->n);
}

static double average_of(double measure(const ClassTotals *), const ClassTable *table, Word average,
                         const Args *args)
{
    /* Each mistake is one false positive and one false negative, so all three rates agree. */
    if (average == WORD_micro)
        return multiclass_accuracy(table, args);

    Compensated sum = {0}, shares = {0};
    for (size_t k = 0; k < table->class_count && keep_going(args->scratch, 4); k++) {
        const ClassTotals *totals = &table->totals[k];
        double share = average == WORD_weighted ? totals->support / table->n
                                                : average == WORD_macro || totals->support > 0;
        compensated_add(&shares, share);
        if (totals->tp > 0) /* otherwise the measure is 0, or undefined and counts as 0 */
            compensated_add(&sum, share * measure(totals));
    }
    return ratio(compensated_value(sum), compensated_value(shares));
}

double multiclass_balanced_accuracy(const ClassTable *table, const Args *args)
{
    return average_of(class_recall, table, WORD_macro_truth, args);
}

double multiclass_precision(const ClassTable *table, const Args *args)
{
    return average_of(class_precision, table, args->average, args);
}

double multiclass_recall(const ClassTable *table, const Args *args)
{
    return average_of(class_recall, table, args->average, args);
}

double multiclass_f1(const ClassTable *table, const Args *args)
{
    return average_of(class_f1, table, args->average, args);
}

typedef struct {
    double support, predicted;
} Rest;

/* The weight of all classes but one. Subtracting would cancel where that one has most of it. */
static Rest rest_besides(const ClassTable *table, size_t chosen)
{
    const ClassTotals *totals = &table->totals[chosen];
    if (totals->support <= table->n / 2 && totals->predicted <= table->n / 2)
        return (Rest){table->n - totals->support, table->n - totals->predicted};
    Compensated support = {0}, predicted = {0};
    for (size_t k = 0; k < table->class_count; k++) {
        if (k != chosen) {
            compensated_add(&support, table->totals[k].support);
            compensated_add(&predicted, table->totals[k].predicted);
        }
    }
    return (Rest){compensated_value(support), compensated_value(predicted)};
}

/*
 * The textbook forms of MCC and kappa subtract numbers near n^2. These are the same quantities as
 * sums over each class against the rest, in which no term is much larger than the denominator.
 */
typedef struct {
    double covariance, truth_variance, predicted_variance, chance_errors;
} Agreement;

static void add_product(Compensated *sum, const ClassTable *table, double a, double b)
{
    compensated_add(sum, scaled_weight(table, a) * scaled_weight(table, b));
}

static Agreement agreement_of(const ClassTable *table, Host *host)
{
    Compensated covariance = {0}, truth = {0}, predicted = {0}, chance = {0};
    for (size_t k = 0; k < table->class_count && keep_going(host, 8); k++) {
        const ClassTotals *totals = &table->totals[k];
        Rest rest = rest_besides(table, k);
        double tn =
            rest.support < rest.predicted ? rest.support - totals->fp : rest.predicted - totals->fn;
        add_product(&covariance, table, totals->tp, tn);
        add_product(&covariance, table, -totals->fp, totals->fn);
        add_product(&truth, table, totals->support, rest.support);
        add_product(&predicted, table, totals->predicted, rest.predicted);
        add_product(&chance, table, totals->support, rest.predicted);
    }
    return (Agreement){compensated_value(covariance), compensated_value(truth),
                       compensated_value(predicted), compensated_value(chance)};
}

double multiclass_mcc(const ClassTable *table, const Args *args)
{
    Agreement a = agreement_of(table, args->scratch);
    /* Roots would round a perfect model's 1. */
    double spread = a.truth_variance == a.predicted_variance
                        ? a.truth_variance
                        : sqrt(a.truth_variance) * sqrt(a.predicted_variance);
    return clamp(ratio(a.covariance, spread), -1, 1);
}

double multiclass_kappa(const ClassTable *table, const Args *args)
{
    Agreement a = agreement_of(table, args->scratch);
    return clamp(ratio(a.covariance, a.chance_errors), -1, 1);
}

/* A matrix that lists every pair as written, even NA or '0.5', shows that those are classes. */
static const ClassTable *as_costs_mean_it(const ClassTable *written, const Args *args)
{
    if (((written->spellings.truth | written->spellings.predicted) & ~SPELLED_INTEGER) == 0)
        return written;
    for (size_t i = 0; i < written->cell_count && keep_going(args->scratch, 16); i++) {
        ClassCell cell = written->cells[i];
        if (!lists_pair(args->costs, written->classes[cell.truth],
                        written->classes[cell.predicted]))
            return class_table_as_meant(written, args->scratch);
    }
    return written;
}

/* On the scale of scaled_weight. */
static double cost_incurred(const ClassTable *table, const Args *args)
{
    Compensated sum = {0};
    for (size_t i = 0; i < table->cell_count; i++) {
        ClassCell cell = table->cells[i];
        double cost = cost_of(args->costs, table->classes[cell.truth],
                              table->classes[cell.predicted], args->scratch);
        if (isnan(cost) || !keep_going(args->scratch, 16))
            return NAN;
        compensated_add(&sum, scaled_weight(table, cell.weight) * cost);
    }
    return compensated_value(sum);
}

double multiclass_expected_cost(const ClassTable *written, const Args *args)
{
    const ClassTable *table = as_costs_mean_it(written, args);
    return table ? ratio(cost_incurred(table, args), scaled_weight(table, table->n)) : NAN;
}

/* NaN where no decision has a cost for every true class. */
static double cheapest_constant(const ClassTable *table, const Args *args)
{
    double *weights = host_alloc(args->scratch, table->class_count, sizeof *weights);
    if (!weights)
        return NAN;
    for (size_t k = 0; k < table->class_count; k++)
        weights[k] = scaled_weight(table, table->totals[k].support);
    const double *totals =
        decision_costs(args->costs, table->classes, weights, table->class_count, args->scratch);
    double least = NAN;
    for (size_t d = 0; totals && d < args->costs->decision_count; d++)
        least = fmin(least, totals[d]);
    return least;
}

double multiclass_normalized_cost(const ClassTable *written, const Args *args)
{
    const ClassTable *table = as_costs_mean_it(written, args);
    if (!table)
        return NAN;
    double incurred = cost_incurred(table, args);
    return ratio(incurred, cheapest_constant(table, args));
}
