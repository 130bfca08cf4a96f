/* The four cells of a confusion matrix: their weights, or what a mistake on their rows costs. */
#include "states/confusion.h"

#include "base/tally.h"
#include "formulas.h"

enum { TN, FP, FN, TP, CELLS };

static int cell_of(const Args *row)
{
    return 2 * (int)row->label + (row->score >= row->threshold);
}

static bool update_cells(void *state, Host *host, const Args *row, int sign)
{
    Tally *cells = state;
    return tally_add(&cells[cell_of(row)], host, row->weight, sign);
}

static const void *view_cells(void *state, Host *host, const Args *parameters)
{
    Tally *cells = state;
    Confusion view = {tally_value(&cells[TP], host), tally_value(&cells[FP], host),
                      tally_value(&cells[FN], host), tally_value(&cells[TN], host)};
    return copy_view(parameters, &view, sizeof view);
}

static bool encode_cells(void *state, Host *host, Writer *out)
{
    tallies_encode(state, CELLS, out);
    return true;
}

static bool merge_cells(void *state, Host *host, Reader *in, int sign)
{
    return tallies_merge(state, CELLS, host, in, sign);
}

static void release_cells(void *state, Host *host)
{
    tallies_release(state, CELLS, host);
}

const StateType confusion_state = {
    .size = CELLS * sizeof(Tally),
    .update = update_cells,
    .encode = encode_cells,
    .merge = merge_cells,
    .view = view_cells,
    .release = release_cells,
    .summary = SUMMARY_BINARY,
};

/* A tally for each cell of what its rows would cost if decided wrongly, and then the weight. */
enum { TOTAL_WEIGHT = CELLS, COST_TALLIES };

static bool update_costs(void *state, Host *host, const Args *row, int sign)
{
    Tally *tallies = state;
    double cost = row->label > 0 ? row->cost_fn : row->cost_fp;
    return tally_add(&tallies[TOTAL_WEIGHT], host, row->weight, sign) &&
           tally_add(&tallies[cell_of(row)], host, row->weight * cost, sign);
}

static const void *view_costs(void *state, Host *host, const Args *parameters)
{
    Tally *tallies = state;
    double sums[COST_TALLIES];
    for (int i = 0; i < COST_TALLIES; i++)
        sums[i] = tally_value(&tallies[i], host);
    Costs view = {.n = sums[TOTAL_WEIGHT],
                  .incurred = sums[FP] + sums[FN],
                  .flagging_all = sums[FP] + sums[TN],
                  .flagging_none = sums[TP] + sums[FN]};
    return copy_view(parameters, &view, sizeof view);
}

static bool encode_costs(void *state, Host *host, Writer *out)
{
    tallies_encode(state, COST_TALLIES, out);
    return true;
}

static bool merge_costs(void *state, Host *host, Reader *in, int sign)
{
    return tallies_merge(state, COST_TALLIES, host, in, sign);
}

static void release_costs(void *state, Host *host)
{
    tallies_release(state, COST_TALLIES, host);
}

const StateType costs_state = {
    .size = COST_TALLIES * sizeof(Tally),
    .update = update_costs,
    .encode = encode_costs,
    .merge = merge_costs,
    .view = view_costs,
    .release = release_costs,
    .summary = SUMMARY_BINARY,
};
