/*
 * Which rows have a price. A row needs only the cost that can apply to it, so where only frauds
 * have an amount, the other rows count although their cost_fn is NULL.
 */
#ifndef SQLMETRICS_PRICED_ROWS_H
#define SQLMETRICS_PRICED_ROWS_H

#include "catalogue/formulas.h"
#include "math/tally.h"

/* Both are by label. */
typedef struct {
    Tally weight[2];
    int64_t unpriced[2];
} PricedRows;

extern const PartType priced_rows_part;

static inline double own_cost(const Row *row)
{
    return row->label > 0 ? row->cost_fn : row->cost_fp;
}

static inline bool count_priced(PricedRows *rows, Host *host, const Row *row, int sign)
{
    return tally_add(&rows->weight[(int)row->label], host, row->weight, sign);
}

/* The `skip` of a state that begins with PricedRows. A row that has all it needs gets `update`. */
bool skip_unless_priced(UpdateState *update, void *state, Host *host, const Row *row, int sign);

/* Their weight. It is 0 if a label has lost all its rows, since its mistakes would look free. */
double priced_weight(PricedRows *rows, Host *host);

#endif
