/* The four cells of a confusion matrix: their weights, or what a mistake on their rows costs. */
#include "views/confusion.h"

#include "catalogue/formulas.h"
#include "states/priced_rows.h"

enum { TN, FP, FN, TP, CELLS };

static int cell_of(const Row *row)
{
    return 2 * (int)row->label + (row->score >= row->threshold);
}

static bool update_cells(void *state, Host *host, const Row *row, int sign)
{
    Tally *cells = state;
    return tally_add(&cells[cell_of(row)], host, row->weight, sign);
}

static const void *view_cells(void *state, Host *host, Host *scratch)
{
    Tally *cells = state;
    Confusion view = {tally_value(&cells[TP], host), tally_value(&cells[FP], host),
                      tally_value(&cells[FN], host), tally_value(&cells[TN], host)};
    return copy_view(scratch, &view, sizeof view);
}

const StateType confusion_state = {
    .parts = {ARRAY_OF(Tally, CELLS, tally_part)},
    .update = update_cells,
    .view = view_cells,
    .summary = SUMMARY_BINARY,
};

typedef struct {
    PricedRows rows;
    Tally stakes[CELLS]; /* what each cell's rows would cost if decided wrongly */
} PricedCells;

static bool update_costs(void *state, Host *host, const Row *row, int sign)
{
    PricedCells *cells = state;
    return count_priced(&cells->rows, host, row, sign) &&
           tally_add(&cells->stakes[cell_of(row)], host, row->weight * own_cost(row), sign);
}

static bool skip_costs(void *state, Host *host, const Row *row, int sign)
{
    return skip_unless_priced(update_costs, state, host, row, sign);
}

static const void *view_costs(void *state, Host *host, Host *scratch)
{
    PricedCells *cells = state;
    double n = priced_weight(&cells->rows, host), sums[CELLS] = {0};
    for (int i = 0; n > 0 && i < CELLS; i++)
        sums[i] = tally_value(&cells->stakes[i], host);
    Costs view = {.n = n,
                  .incurred = sums[FP] + sums[FN],
                  .flagging_all = sums[FP] + sums[TN],
                  .flagging_none = sums[TP] + sums[FN]};
    return copy_view(scratch, &view, sizeof view);
}

const StateType costs_state = {
    .parts = {PARTS_OF(PricedCells, PART(PricedCells, rows, priced_rows_part),
                       PART(PricedCells, stakes, tally_part))},
    .update = update_costs,
    .skip = skip_costs,
    .view = view_costs,
    .summary = SUMMARY_BINARY,
};
