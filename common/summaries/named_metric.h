/* A metric that a call names in text, with the parameters that follow the name. */
#ifndef SQLMETRICS_NAMED_METRIC_H
#define SQLMETRICS_NAMED_METRIC_H

#include "summaries/source.h"

/*
 * The metric that args->name names, which args->summary must serve. Its parameters are read from
 * the first `given` of parameter_1, parameter_2 and parameter_3; READ_MISSING if one is NULL.
 */
Reading read_named_metric(const Args *args, int given, const Function **metric, Args *parameters);

/* A column of a report or a figure: with defaults for what is optional, and NaN if unsuited. */
double metric_with_defaults(Source *source, const Function *metric, Args parameters);

#endif
