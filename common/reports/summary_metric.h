/* Any aggregate's formula, applied to a summary in place of rows. */
#ifndef SQLMETRICS_SUMMARY_METRIC_H
#define SQLMETRICS_SUMMARY_METRIC_H

#include "catalogue.h"

/*
 * The metric that args->name names, which args->summary must serve. Its parameters are read from
 * the first `given` of args->metric_parameters; READ_MISSING if one is NULL.
 */
Reading read_named_metric(const Args *args, int given, const Function **metric, Args *parameters);

/* Whether the summary's values are valid arguments: logits are no probabilities. */
bool summary_suits(const Function *metric, const Summary *summary, const void *view, Host *host);

/* The same, as an error. */
bool check_summary_suits(const Function *metric, const Summary *summary, const void *view,
                         Host *host);

/* The view that the state `type` would have given, from the summary's own view. */
const void *view_for_state(const StateType *type, const Summary *summary, const void *view,
                           const Args *parameters);

/* Formulas for intervals assume a plain sample, which is why they take no weight. */
static inline bool weights_rule_out(const Function *metric, const Summary *summary)
{
    return !takes_weight(metric) && summary_provenance(summary).weighted > 0;
}

/* The metric on the view of its own state, which is NULL after a failure. */
double number_on_view(const Function *metric, const void *state_view, const Args *parameters);

/* The metric on a view of the summary, or on a resampled one. NaN if undefined, and on failure. */
double metric_on_view(const Function *metric, const Summary *summary, const void *view,
                      const Args *parameters);

#endif
