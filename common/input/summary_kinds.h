/* Summaries as arguments. */
#ifndef SQLMETRICS_SUMMARY_KINDS_H
#define SQLMETRICS_SUMMARY_KINDS_H

#include "input/argument.h"

/* Reads a summary that has no segments, and is of that kind unless the kind is SUMMARY_NONE. */
Reading read_summary_of_kind(const Argument *argument, const SqlValue *value, Host *host,
                             SummaryKind kind, Summary *summary);

#endif
