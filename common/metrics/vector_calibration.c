/*
 * Fitting and applying calibrators of probability vectors; fits/ has the fit itself.
 *
 * A calibrator multiplies the logarithm of each probability by its slope, adds the class's
 * intercept if it is affine, and takes the softmax. Before that, the row's classes are matched with
 * the calibrator's, by position for an array and by key for an object.
 */
#include "base/show.h"
#include "catalogue/formulas.h"
#include "fits/fits.h"
#include "input/spellings.h"

/* In place. An affine calibrator needs all its classes; else the last may stand for several. */
static void calibrate_values(const Calibrator *calibrator, double *values, size_t count,
                             double copies_of_last)
{
    /* Measured from the largest, logarithms that differ little survive a steep slope. */
    double least = surprisal(values[vector_top(&(Vector){.count = count, .values = values})]);
    const double *intercepts = calibrator->intercepts.values;
    for (size_t k = 0; k < count; k++)
        values[k] =
            calibrator->slope * (least - surprisal(values[k])) + (intercepts ? intercepts[k] : 0);
    softmax_in_place(values, count, copies_of_last);
}

static double loss_of(Word loss, const double *values, size_t count, double copies_of_last,
                      size_t truth)
{
    if (loss == WORD_log_loss)
        return surprisal(values[truth]);
    double sum = (copies_of_last - 1) * squared_loss_of(0, values[count - 1]);
    for (size_t k = 0; k < count; k++)
        sum += squared_loss_of(k == truth, values[k]);
    return sum;
}

/* `values` has room for every class. */
static double saving_on(const VectorRow *row, const Calibrator *calibrator, Word loss,
                        double *values)
{
    size_t classes = calibrator->intercepts.count, count = row->count, truth = row->truth_at;
    double copies_of_last = 1;
    if (calibrator->method == WORD_affine) {
        spread_row(row, row->probabilities, 0, values, classes);
        count = classes;
        truth = row->classes[truth];
    } else {
        memcpy(values, row->probabilities, count * sizeof *values);
        if (count < classes) {
            copies_of_last = (double)(classes - count);
            values[count++] = 0;
        }
    }
    double before = loss_of(loss, values, count, copies_of_last, truth);
    calibrate_values(calibrator, values, count, copies_of_last);
    return before - loss_of(loss, values, count, copies_of_last, truth);
}

SqlValue multiclass_fit_calibrator(const VectorRows *rows, const Args *args)
{
    Calibrator calibrator = {.method = args->method};
    return fit_softmax(rows, &calibrator, args->scratch)
               ? calibrator_value(&calibrator, args->scratch)
               : null_value();
}

double multiclass_calibration_loss(const VectorRows *rows, const Args *args)
{
    Calibrator calibrator = {.method = args->method};
    double *values = host_alloc(args->scratch, rows->class_count, sizeof *values);
    if (!values || !fit_softmax(rows, &calibrator, args->scratch))
        return NAN;
    double total = vector_rows_weight(rows, args->scratch);
    Compensated saved = {0};
    for (const VectorRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        size_t terms = calibrator.method == WORD_affine ? rows->class_count : row->count;
        if (!keep_going(args->scratch, 8 * terms))
            return NAN;
        compensated_add(&saved,
                        row->weight / total * saving_on(row, &calibrator, args->loss, values));
    }
    return compensated_value(saved);
}

/* Fills `values` if the array has exactly the calibrator's classes. */
static bool match_array(const Vector *known, const Vector *given, double *values, Host *host)
{
    if (known->count != given->count)
        return fail(host, "probabilities must have the calibrator's length of %zu, got %zu",
                    known->count, given->count);
    for (size_t k = 0; k < known->count; k++) {
        if (tag_compare(vector_class(known, k), vector_class(given, k)) != 0) {
            fail(host, "probabilities must be an object, as the calibrator has the class %s",
                 show_tag(vector_class(known, k)).text);
            return hint(host, "key them by class, as they were when it was fitted");
        }
        values[k] = given->values[k];
    }
    return true;
}

/*
 * Makes `all` list the classes of both the calibrator and the object, and fills `values`. Absent
 * classes took part in the fit, with the smallest probability, so they must here too.
 */
static bool match_object(const Calibrator *calibrator, const Vector *given, Vector *all,
                         double *values, Host *scratch)
{
    const Vector *known = &calibrator->intercepts;
    Tag *classes = host_alloc(scratch, known->count + given->count, sizeof *classes);
    if (!classes)
        return false;
    const Tag after_all = {.type = TAG_MISSING};
    size_t count = 0;
    for (size_t k = 0, g = 0; k < known->count || g < given->count; count++) {
        Tag next_known = k < known->count ? vector_class(known, k) : after_all;
        Tag next_given = g < given->count ? given->classes[g] : after_all;
        int order = tag_compare(next_known, next_given);
        if (order > 0 && calibrator->method == WORD_affine) {
            fail(scratch, "probabilities must have only the calibrator's classes, got %s",
                 show_tag(next_given).text);
            return hint(scratch, "fit on rows of every class, or use 'temperature'");
        }
        classes[count] = order <= 0 ? next_known : next_given;
        values[count] = order >= 0 ? given->values[g++] : 0;
        k += order <= 0;
    }
    *all = (Vector){.count = count, .classes = classes};
    return true;
}

/* Whether the fit read keys such as '+1' or 'True' as integers, and so lists those instead. */
static bool knows_respelled(const Vector *known, const Vector *given)
{
    bool any = false;
    for (size_t i = 0; i < given->count; i++) {
        Tag key = given->classes[i], meant = respelled(key);
        if (meant.type == key.type)
            continue;
        if (vector_find(known, key) < known->count)
            return false;
        any |= vector_find(known, meant) < known->count;
    }
    return any;
}

/* As match_object, but `all` gets the keys back as they were written, in whatever order. */
static bool match_respelled(const Calibrator *calibrator, const Vector *given, Vector *all,
                            double *values, Host *scratch)
{
    Vector meant;
    if (!respell_keys(given, &meant, scratch) ||
        !match_object(calibrator, &meant, all, values, scratch))
        return false;
    Tag *classes = host_alloc(scratch, all->count, sizeof *classes);
    if (!classes)
        return false;
    memcpy(classes, all->classes, all->count * sizeof *classes);
    for (size_t i = 0; i < given->count; i++)
        classes[vector_find(all, respelled(given->classes[i]))] = given->classes[i];
    all->classes = classes;
    return true;
}

static bool match_classes(const Calibrator *calibrator, const Vector *given, Vector *all,
                          double *values, Host *scratch)
{
    if (!given->classes)
        return match_array(&calibrator->intercepts, given, values, scratch);
    if (knows_respelled(&calibrator->intercepts, given))
        return match_respelled(calibrator, given, all, values, scratch);
    return match_object(calibrator, given, all, values, scratch);
}

SqlValue multiclass_calibrate(const Args *args)
{
    const Vector *known = &args->calibrator->intercepts, *given = args->vector;
    Vector all = *given;
    double *values = host_alloc(args->scratch, known->count + given->count, sizeof *values);
    if (!values || !match_classes(args->calibrator, given, &all, values, args->scratch))
        return null_value();
    calibrate_values(args->calibrator, values, all.count, 1);
    return vector_result(&all, values, args->scratch);
}
