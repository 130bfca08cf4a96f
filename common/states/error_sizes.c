/* States that keep absolute errors: all of them, or those that may become the largest. */
#include "views/error_sizes.h"

#include "catalogue/formulas.h"
#include "containers/frame_index.h"
#include "containers/running_max.h"
#include "views/errors.h"

typedef struct {
    Multiset negated;
    FrameIndex *index;
} Sizes;

static bool update_sizes(void *state, Host *host, const Row *row, int sign)
{
    return multiset_add(&((Sizes *)state)->negated, host, -fabs(row->forecast - row->actual),
                        sign * row->weight);
}

static const void *view_sizes(void *state, Host *host, Host *scratch)
{
    ErrorSizes sizes;
    return multiset_view(&((Sizes *)state)->negated, host, &sizes.negated)
               ? copy_view(scratch, &sizes, sizeof sizes)
               : NULL;
}

static const void *view_sizes_again(void *state, Host *host, Host *scratch)
{
    Sizes *sizes = state;
    ErrorSizes view;
    bool ok = view_frame(&sizes->index, &sizes->negated, 1, host, &view.negated);
    return ok ? copy_view(scratch, &view, sizeof view) : NULL;
}

static bool settle_sizes(void *state, Host *host)
{
    Sizes *sizes = state;
    return dissolve_index(&sizes->index, &sizes->negated, host);
}

const StateType error_sizes_state = {
    .parts = {PARTS_OF(Sizes, PART(Sizes, negated, multiset_part),
                       PART(Sizes, index, frame_index_part)),
              .settle = settle_sizes},
    .grows = true,
    .update = update_sizes,
    .view = view_sizes,
    .view_again = view_sizes_again,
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
