/* States that keep absolute errors: all of them, or those that may become the largest. */
#include "views/error_sizes.h"

#include "catalogue/formulas.h"
#include "containers/multiset.h"
#include "containers/running_max.h"
#include "views/errors.h"

static bool update_sizes(void *state, Host *host, const Row *row, int sign)
{
    return multiset_add(state, host, -fabs(row->forecast - row->actual), sign * row->weight);
}

static const void *view_sizes(void *state, Host *host, Host *scratch)
{
    ErrorSizes sizes;
    return multiset_view(state, host, &sizes.negated) ? copy_view(scratch, &sizes, sizeof sizes)
                                                      : NULL;
}

const StateType error_sizes_state = {
    .parts = {ARRAY_OF(Multiset, 1, multiset_part)},
    .grows = true,
    .update = update_sizes,
    .view = view_sizes,
};

static bool update_largest(void *state, Host *host, const Row *row, int sign)
{
    return running_max_add(state, host, fabs(row->forecast - row->actual), sign);
}

static const void *view_largest(void *state, Host *host, Host *scratch)
{
    return copy_view(scratch, &(Errors){.largest = running_max_value(state)}, sizeof(Errors));
}

const StateType largest_error_state = {
    .parts = {RUNNING_MAX_OF(0, 2 * MAX_FORECAST)},
    .update = update_largest,
    .view = view_largest,
    .summary = SUMMARY_REGRESSION,
};
