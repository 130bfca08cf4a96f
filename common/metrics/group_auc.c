/* The AUC within each query, averaged. A label is its item's relevance, 1 or 0. */
#include "catalogue/formulas.h"
#include "views/rankings.h"

/* NaN with one class. */
static double auc_of_list(const RankedList *list, Host *host)
{
    uint64_t positives = 0, halves_won = 0;
    for (size_t first = 0, end = 0; first < list->count; first = end) {
        uint64_t tied_positives = 0;
        for (; end < list->count && list->items[end].key == list->items[first].key; end++)
            tied_positives += list->items[end].weight > 0;
        halves_won += (end - first - tied_positives) * (2 * positives + tied_positives);
        positives += tied_positives;
        if (!keep_going(host, end - first))
            return NAN;
    }
    return ratio((double)halves_won, 2 * (double)positives * (double)(list->count - positives));
}

double group_auc(const Rankings *rankings, const Args *args)
{
    Compensated sum = {0};
    double total_weight = 0;
    for (size_t i = 0; i < rankings->count && !failed(args->scratch); i++) {
        const RankedList *list = &rankings->lists[i];
        double auc = auc_of_list(list, args->scratch);
        double weight = args->average == WORD_weighted ? (double)list->count : 1;
        if (!isnan(auc)) {
            compensated_add(&sum, weight * auc);
            total_weight += weight;
        }
    }
    return ratio(compensated_value(sum), total_weight);
}
