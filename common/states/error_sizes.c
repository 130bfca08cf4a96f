/* States that keep absolute errors: all of them, or those that may become the largest. */
#include "states/error_sizes.h"

#include "base/running_max.h"
#include "formulas.h"
#include "states/error_sums.h"
#include "states/multiset_state.h"

static bool update_sizes(void *state, Host *host, const Args *row, int sign)
{
    return multiset_add(state, host, -absolute_error_of(row), sign * row->weight);
}

static const void *view_sizes(void *state, Host *host, const Args *parameters)
{
    ErrorSizes sizes;
    return multiset_view(state, host, &sizes.negated) ? copy_view(parameters, &sizes, sizeof sizes)
                                                      : NULL;
}

const StateType error_sizes_state = {
    MULTISET_STATE,
    .update = update_sizes,
    .view = view_sizes,
};

static bool update_largest(void *state, Host *host, const Args *row, int sign)
{
    return running_max_add(state, host, absolute_error_of(row), sign);
}

static bool encode_largest(void *state, Host *host, Writer *out)
{
    running_max_encode(state, out);
    return true;
}

static bool merge_largest(void *state, Host *host, Reader *in, int sign)
{
    return running_max_merge(state, host, in, sign, 0, 2 * MAX_FORECAST);
}

static const void *view_largest(void *state, Host *host, const Args *parameters)
{
    return copy_view(parameters, &(Errors){.largest = running_max_value(state)}, sizeof(Errors));
}

static void release_largest(void *state, Host *host)
{
    running_max_release(state, host);
}

const StateType largest_error_state = {
    .size = sizeof(RunningMax),
    .update = update_largest,
    .encode = encode_largest,
    .merge = merge_largest,
    .view = view_largest,
    .release = release_largest,
    .summary = SUMMARY_REGRESSION,
    .derive_view = errors_of_summary,
};
