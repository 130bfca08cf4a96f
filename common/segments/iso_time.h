/* Dates and times as ISO 8601 text, which is how both hosts put them in JSON. */
#ifndef SQLMETRICS_ISO_TIME_H
#define SQLMETRICS_ISO_TIME_H

#include "base/utf8.h"

/* 2025-04, 2025-04-18 or that with a time; or a time alone, such as 08:30 or 08:30:15.5+02:00. */
typedef enum { NO_TIME, DATED_TIME, TIME_OF_DAY } TimeForm;

/* *seconds is only for putting times of one form in order. A time with no zone counts as UTC. */
TimeForm read_iso_time(Span text, double *seconds);

#endif
