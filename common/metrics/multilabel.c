/* Precision, recall and F1 where each row has a set of classes. */
#include "catalogue/formulas.h"
#include "views/set_overlap.h"

static ClassTotals pool_classes(const SetOverlap *sets, Host *host)
{
    Compensated tp = {0}, fp = {0}, fn = {0};
    for (size_t k = 0; k < sets->class_count && keep_going(host, 4); k++) {
        compensated_add(&tp, sets->totals[k].tp);
        compensated_add(&fp, sets->totals[k].fp);
        compensated_add(&fn, sets->totals[k].fn);
    }
    return overlap_of(compensated_value(tp), compensated_value(fp), compensated_value(fn));
}

static double average_rate(SetRate rate, const SetOverlap *sets, const Args *args)
{
    if (sets->class_count == 0)
        return NAN;
    if (args->average == WORD_samples)
        return sets->row_means[rate];
    ClassTotals pooled = pool_classes(sets, args->scratch);
    /* With no hit every average is 0, also where no class is ever true and so none has weight. */
    if (args->average == WORD_micro || pooled.tp == 0)
        return set_rate(rate, &pooled);

    Compensated sum = {0}, shares = {0};
    for (size_t k = 0; k < sets->class_count && keep_going(args->scratch, 4); k++) {
        const ClassTotals *totals = &sets->totals[k];
        double share = args->average == WORD_weighted ? totals->support / pooled.support : 1;
        compensated_add(&shares, share);
        compensated_add(&sum, share * set_rate(rate, totals));
    }
    return ratio(compensated_value(sum), compensated_value(shares));
}

double multilabel_precision(const SetOverlap *sets, const Args *args)
{
    return average_rate(SET_PRECISION, sets, args);
}

double multilabel_recall(const SetOverlap *sets, const Args *args)
{
    return average_rate(SET_RECALL, sets, args);
}

double multilabel_f1(const SetOverlap *sets, const Args *args)
{
    return average_rate(SET_F1, sets, args);
}
