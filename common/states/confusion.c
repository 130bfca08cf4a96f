/* The four cells of a confusion matrix: their weights, or what a mistake on their rows costs. */
#include "views/confusion.h"

#include "catalogue/formulas.h"
#include "math/tally.h"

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

/* A tally for each cell of what its rows would cost if decided wrongly, and then the weight. */
enum { TOTAL_WEIGHT = CELLS, COST_TALLIES };

static bool update_costs(void *state, Host *host, const Row *row, int sign)
{
    Tally *tallies = state;
    double cost = row->label > 0 ? row->cost_fn : row->cost_fp;
    return tally_add(&tallies[TOTAL_WEIGHT], host, row->weight, sign) &&
           tally_add(&tallies[cell_of(row)], host, row->weight * cost, sign);
}

static const void *view_costs(void *state, Host *host, Host *scratch)
{
    Tally *tallies = state;
    double sums[COST_TALLIES];
    for (int i = 0; i < COST_TALLIES; i++)
        sums[i] = tally_value(&tallies[i], host);
    Costs view = {.n = sums[TOTAL_WEIGHT],
                  .incurred = sums[FP] + sums[FN],
                  .flagging_all = sums[FP] + sums[TN],
                  .flagging_none = sums[TP] + sums[FN]};
    return copy_view(scratch, &view, sizeof view);
}

const StateType costs_state = {
    .parts = {ARRAY_OF(Tally, COST_TALLIES, tally_part)},
    .update = update_costs,
    .view = view_costs,
    .summary = SUMMARY_BINARY,
};
