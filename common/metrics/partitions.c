/*
 * Comparing two clusterings of the same rows.
 *
 * Pair counts and entropies are both built here by putting parts together one at a time and adding
 * up what separates each from those before it. No term is negative, so nothing cancels, as it does
 * in the textbook differences of squares when one cluster holds nearly everything.
 */
#include "catalogue/formulas.h"
#include "views/class_table.h"

/* What separates two parts, given their weights, both above 0. */
typedef double Separation(const ClassTable *table, double a, double b);

typedef struct {
    double by_truth, by_predicted;
    double by_truth_only, by_predicted_only; /* and kept together by the other */
} Separated;

static void join(Compensated *whole, double part, Separation *separation, const ClassTable *table,
                 Compensated *sum)
{
    if (part > 0 && whole->high > 0)
        compensated_add(sum, separation(table, compensated_value(*whole), part));
    compensated_add(whole, part);
}

/* All NaN on failure. */
static Separated separated(const ClassTable *table, Separation *separation, Host *scratch)
{
    Compensated *rows = host_zalloc(scratch, 2 * table->class_count, sizeof *rows);
    if (!rows)
        return (Separated){NAN, NAN, NAN, NAN};
    Compensated *columns = rows + table->class_count, within_rows = {0}, within_columns = {0};
    for (size_t i = 0; i < table->cell_count && keep_going(scratch, 32); i++) {
        ClassCell cell = table->cells[i];
        join(&rows[cell.truth], cell.weight, separation, table, &within_rows);
        join(&columns[cell.predicted], cell.weight, separation, table, &within_columns);
    }
    host_free(scratch, rows);

    Compensated truths = {0}, predictions = {0}, by_truth = {0}, by_predicted = {0};
    for (size_t k = 0; k < table->class_count && keep_going(scratch, 32); k++) {
        join(&truths, table->totals[k].support, separation, table, &by_truth);
        join(&predictions, table->totals[k].predicted, separation, table, &by_predicted);
    }
    return (Separated){compensated_value(by_truth), compensated_value(by_predicted),
                       compensated_value(within_columns), compensated_value(within_rows)};
}

/* Whether the two differ in nothing but the names of their clusters. */
static bool same_clusters(const ClassTable *table)
{
    size_t clusters = 0;
    for (size_t k = 0; k < table->class_count; k++)
        clusters += (size_t)(table->totals[k].support > 0) + (table->totals[k].predicted > 0);
    return table->cell_count > 0 && clusters == 2 * table->cell_count;
}

static double pairs_between(const ClassTable *table, double a, double b)
{
    return a * b;
}

/* NaN where weights below 1 make it negative: such rows are no sample to draw pairs from. */
static double pairs_within_cells(const ClassTable *table, Host *host)
{
    Compensated sum = {0};
    for (size_t i = 0; i < table->cell_count && keep_going(host, 1); i++)
        compensated_add(&sum, table->cells[i].weight * (table->cells[i].weight - 1));
    /* The slack is for weights that add up to 1 but for rounding. */
    double twice = compensated_value(sum);
    return twice < -1e-12 * table->n ? NAN : fmax(twice / 2, 0);
}

/* Pairs of rows. One is disputed if just one of the clusterings separates it. */
typedef struct {
    double all, disputed, disputed_by_chance;
} Pairs;

static Pairs count_pairs(const ClassTable *table, Host *scratch)
{
    Separated apart = separated(table, pairs_between, scratch);
    double together = pairs_within_cells(table, scratch);
    double together_in_truth = together + apart.by_predicted_only;
    double together_in_predicted = together + apart.by_truth_only;
    double all = together_in_truth + apart.by_truth;
    return (Pairs){all, apart.by_truth_only + apart.by_predicted_only,
                   ratio(together_in_truth, all) * apart.by_predicted +
                       ratio(together_in_predicted, all) * apart.by_truth};
}

double rand_index(const ClassTable *table, const Args *args)
{
    if (same_clusters(table))
        return 1;
    Pairs pairs = count_pairs(table, args->scratch);
    return clamp(1 - ratio(pairs.disputed, pairs.all), 0, 1);
}

/* Hubert and Arabie's index is Cohen's kappa over the pairs. */
double adjusted_rand_index(const ClassTable *table, const Args *args)
{
    if (same_clusters(table))
        return 1;
    Pairs pairs = count_pairs(table, args->scratch);
    return 1 - ratio(pairs.disputed, pairs.disputed_by_chance);
}

/* (a + b) times the entropy of the choice between a and b, also where a / b is out of range. */
static double entropy_between(const ClassTable *table, double a, double b)
{
    double small = fmin(a, b), large = fmax(a, b), odds = small / large;
    double per_small =
        odds >= DBL_MIN ? log1p(odds) * (1 + 1 / odds) - log(odds) : 1 + log(large) - log(small);
    return scaled_weight(table, small) * per_small;
}

/* Twice the mutual information is both entropies less both conditional entropies. */
double normalized_mutual_info(const ClassTable *table, const Args *args)
{
    if (same_clusters(table))
        return 1;
    Separated entropy = separated(table, entropy_between, args->scratch);
    double unshared = entropy.by_truth_only + entropy.by_predicted_only;
    return clamp(1 - ratio(unshared, entropy.by_truth + entropy.by_predicted), 0, 1);
}
