/* What to say about a name that is no metric's. */
#ifndef SQLMETRICS_NAME_HINT_H
#define SQLMETRICS_NAME_HINT_H

#include "contract/summary.h"

/* Fails, and suggests a name that this kind of summary serves if one is a near miss. */
void reject_metric_name(const SqlValue *name, SummaryKind kind, Host *host);

#endif
