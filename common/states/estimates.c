/* The rows of a table of estimates, kept whole. */
#include "views/estimates.h"

#include "catalogue/formulas.h"
#include "containers/tag_log.h"

typedef struct {
    RowLog estimates;
    TagLog names, series;
} Estimates;

static bool update_estimates(void *state, Host *host, const Row *row, int sign)
{
    Estimates *rows = state;
    Estimate estimate = {row->value, {row->lower_bound, row->upper_bound}, row->reference_line};
    if (isnan(row->value) || isnan(row->lower_bound) || isnan(row->upper_bound))
        estimate.bounds = (Interval){NAN, NAN};
    return row_log_update(&rows->estimates, host, &estimate, sizeof estimate, sign) &&
           tag_log_update(&rows->names, host, &row->row_name, sign) &&
           tag_log_update(&rows->series, host, &row->group, sign);
}

static const void *view_estimates(void *state, Host *host, Host *scratch)
{
    const Estimates *rows = state;
    EstimateList view = {.estimates = row_log_rows(&rows->estimates),
                         .name_ids = row_log_rows(&rows->names.ids),
                         .series_ids = row_log_rows(&rows->series.ids),
                         .names = &rows->names.tags,
                         .series = &rows->series.tags,
                         .count = tag_log_count(&rows->names)};
    return copy_view(scratch, &view, sizeof view);
}

const StateType estimates_state = {
    .parts = {PARTS_OF(Estimates, PART(Estimates, estimates, row_log_part),
                       PART(Estimates, names, tag_log_part),
                       PART(Estimates, series, tag_log_part))},
    .grows = true,
    .update = update_estimates,
    .view = view_estimates,
};
