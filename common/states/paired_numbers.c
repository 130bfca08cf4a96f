/* Two numbers on each row, for their correlation: exact sums of their products, or the rows. */
#include "catalogue/formulas.h"
#include "containers/row_log.h"
#include "math/exact_sum.h"
#include "views/paired.h"

enum { SUM_1, SUM_A, SUM_B, SUM_AA, SUM_BB, SUM_AB, SUM_COUNT };

static ALWAYS_INLINE bool add_products(ExactSum *sums, Host *host, double w, double a, double b)
{
    return exact_sum_add(&sums[SUM_1], host, w) &&
           exact_sum_add_weighted(&sums[SUM_A], host, w, scaled(a)) &&
           exact_sum_add_weighted(&sums[SUM_B], host, w, scaled(b)) &&
           exact_sum_add_weighted_product(&sums[SUM_AA], host, w, a, a) &&
           exact_sum_add_weighted_product(&sums[SUM_BB], host, w, b, b) &&
           exact_sum_add_weighted_product(&sums[SUM_AB], host, w, a, b);
}

/* The usual row gets code of its own, in which the weight has vanished. */
static bool update_products(void *state, Host *host, const Row *row, int sign)
{
    double a = row->actual, b = row->forecast, weight = sign * row->weight;
    return weight == 1 ? add_products(state, host, 1, a, b)
                       : add_products(state, host, weight, a, b);
}

static const void *view_products(void *state, Host *host, Host *scratch)
{
    const ExactSum *sums = state, *n = &sums[SUM_1], *a = &sums[SUM_A], *b = &sums[SUM_B];
    Covariance view = {.of_a = exact_sum_spread(n, a, a, &sums[SUM_AA], scratch),
                       .of_b = exact_sum_spread(n, b, b, &sums[SUM_BB], scratch),
                       .of_both = exact_sum_spread(n, a, b, &sums[SUM_AB], scratch)};
    return copy_view(scratch, &view, sizeof view);
}

const StateType covariance_state = {
    .parts = {ARRAY_OF(ExactSum, SUM_COUNT, exact_sum_part)},
    .update = update_products,
    .view = view_products,
};

static bool update_numbers(void *state, Host *host, const Row *row, int sign)
{
    KeyedItem pair = {.key = key_of(row->actual), .payload = key_of(row->forecast)};
    return row_log_update(state, host, &pair, sizeof pair, sign);
}

static const void *view_numbers(void *state, Host *host, Host *scratch)
{
    PairedNumbers view = {row_log_rows(state), row_log_size(state) / sizeof(KeyedItem)};
    return copy_view(scratch, &view, sizeof view);
}

const StateType paired_numbers_state = {
    .parts = {ARRAY_OF(RowLog, 1, row_log_part)},
    .grows = true,
    .update = update_numbers,
    .view = view_numbers,
};
