/* An axis for numbers of any size and sign, with round ticks. */
#ifndef SQLMETRICS_AXIS_H
#define SQLMETRICS_AXIS_H

#include "base/decimal.h"

/* Larger magnitudes are off every axis, as infinities are. */
#define MAX_ON_AXIS 1e300

/* Tick i stands at i x step x 10^exponent, for i from first to last. */
typedef struct {
    int64_t first, last;
    int step, exponent;
    int length; /* in pixels */
} Axis;

/* One that holds both numbers, and has room for the text of each tick. */
Axis axis_between(double low, double high, int length);

double tick_value(const Axis *axis, int64_t tick);
int widest_tick(const Axis *axis);

/* In pixels from the start. What is off the axis stands at its end. */
double axis_offset(const Axis *axis, double x);

/* To three significant digits, or more where the ticks need them. */
NumberText axis_text(const Axis *axis, double x);

#endif
