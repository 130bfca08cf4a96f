/*
 * Cohen's weighted kappa: 1 - the mean penalty / the mean penalty if the two graders were paired
 * at random.
 *
 * The latter is a sum over every two grades. It takes one pass up the grades, which carries along
 * each grader's weight so far, and that weight's total distance and squared distance from the grade
 * at hand. No term is negative, so nothing cancels, however far from 0 the grades lie.
 */
#include "base/show.h"
#include "catalogue/formulas.h"
#include "views/class_table.h"

/* One grader's rows that have a lower grade than the one at hand. */
typedef struct {
    double weight, distance, squared_distance;
} LowerGrades;

static void move_up(LowerGrades *lower, double weight_left_behind, double gap)
{
    lower->weight += weight_left_behind;
    lower->squared_distance += gap * (2 * lower->distance + gap * lower->weight);
    lower->distance += gap * lower->weight;
}

static double penalty_against(const LowerGrades *lower, Word penalty)
{
    return penalty == WORD_linear ? lower->distance : lower->squared_distance;
}

/* Grades may be 2^64 - 1 apart. */
static double distance_between(const ClassTable *table, size_t a, size_t b)
{
    uint64_t first = (uint64_t)table->classes[a].integer;
    uint64_t second = (uint64_t)table->classes[b].integer;
    return (double)(a < b ? second - first : first - second);
}

static double observed_penalty(const ClassTable *table, const Args *args)
{
    Compensated sum = {0};
    for (size_t i = 0; i < table->cell_count && keep_going(args->scratch, 2); i++) {
        ClassCell cell = table->cells[i];
        double distance = distance_between(table, cell.truth, cell.predicted);
        compensated_add(&sum, cell.weight / table->n *
                                  (args->penalty == WORD_linear ? distance : distance * distance));
    }
    return compensated_value(sum);
}

static double penalty_by_chance(const ClassTable *table, const Args *args)
{
    Compensated sum = {0};
    LowerGrades truths = {0}, predictions = {0};
    for (size_t k = 1; k < table->class_count && keep_going(args->scratch, 8); k++) {
        const ClassTotals *before = &table->totals[k - 1], *here = &table->totals[k];
        double gap = distance_between(table, k - 1, k);
        move_up(&truths, before->support / table->n, gap);
        move_up(&predictions, before->predicted / table->n, gap);
        compensated_add(&sum, here->predicted / table->n * penalty_against(&truths, args->penalty));
        compensated_add(&sum,
                        here->support / table->n * penalty_against(&predictions, args->penalty));
    }
    return compensated_value(sum);
}

double ordinal_kappa(const ClassTable *table, const Args *args)
{
    size_t count = table->class_count;
    /* In class order, text comes last. */
    if (count > 0 && table->classes[count - 1].type != TAG_INTEGER) {
        fail(args->scratch, "%s must be an integer grade, got %s",
             table->totals[count - 1].support > 0 ? "truth" : "predicted",
             show_tag(table->classes[count - 1]).text);
        hint(args->scratch, "number the grades, as in CASE grade WHEN 'poor' THEN 1 WHEN 'fair' "
                            "THEN 2 END; for classes with no order, use multiclass_kappa");
        return NAN;
    }
    return clamp(1 - ratio(observed_penalty(table, args), penalty_by_chance(table, args)), -1, 1);
}
