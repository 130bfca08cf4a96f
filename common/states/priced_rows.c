#include "states/priced_rows.h"

const PartType priced_rows_part = {PARTS_OF(PricedRows, PART(PricedRows, weight, tally_part),
                                            PART(PricedRows, unpriced, counter_part))};

bool skip_unless_priced(UpdateState *update, void *state, Host *host, const Row *row, int sign)
{
    if (isnan(row->label) || isnan(row->score) || isnan(row->weight))
        return true;
    if (!isnan(own_cost(row)))
        return update(state, host, row, sign);
    ((PricedRows *)state)->unpriced[(int)row->label] += sign;
    return true;
}

double priced_weight(PricedRows *rows, Host *host)
{
    double total = 0;
    for (int label = 0; label <= 1; label++) {
        double weight = tally_value(&rows->weight[label], host);
        if (weight == 0 && rows->unpriced[label] > 0)
            return 0;
        total += weight;
    }
    return total;
}
