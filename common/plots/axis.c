/*
 * The step between ticks is 1, 2 or 5 times a power of ten. The smallest step is chosen that gives
 * at most six steps, and leaves room for their labels. Ticks are kept as whole multiples of it, so
 * that their labels show no rounding error.
 */
#include "plots/axis.h"

#include <stdlib.h>

#include "math/arithmetic.h"
#include "plots/label.h"

enum { MAX_STEPS = 6, BETWEEN_TICKS = 12 };

/* Through decimal digits, so that 3 x 10^-1 is 0.3. */
static double from_decimal(int64_t significand, int exponent)
{
    double magnitude = decimal_to_double((uint64_t)llabs(significand), exponent);
    return significand < 0 ? -magnitude : magnitude;
}

double tick_value(const Axis *axis, int64_t tick)
{
    return from_decimal(tick * axis->step, axis->exponent);
}

int widest_tick(const Axis *axis)
{
    int widest = 0;
    for (int64_t tick = axis->first; tick <= axis->last; tick++) {
        int width = text_width(span_of_text(format_number(tick_value(axis, tick)).text));
        widest = width > widest ? width : widest;
    }
    return widest;
}

static bool has_room(const Axis *axis)
{
    int64_t steps = axis->last - axis->first;
    return steps <= 2 ||
           (steps <= MAX_STEPS && steps * (widest_tick(axis) + BETWEEN_TICKS) <= axis->length);
}

Axis axis_between(double low, double high, int length)
{
    /* Numbers too close for ticks to tell apart are drawn as one. */
    double size = fmax(fabs(low), fabs(high));
    if (high - low <= fmax(1e-12 * size, 1 / MAX_ON_AXIS)) {
        double margin = size > 10 / MAX_ON_AXIS ? size / 10 : 1;
        low -= margin;
        high += margin;
    }
    static const int steps[] = {1, 2, 5};
    for (int exponent = (int)floor(log10((high - low) / MAX_STEPS));; exponent++) {
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            /* The slack keeps 0.3 / 0.1 from costing a step. */
            double step = from_decimal(steps[i], exponent), slack = 1e-9;
            Axis axis = {(int64_t)floor(low / step + slack), (int64_t)ceil(high / step - slack),
                         steps[i], exponent, length};
            if (has_room(&axis))
                return axis;
        }
    }
}

double axis_offset(const Axis *axis, double x)
{
    double start = tick_value(axis, axis->first), end = tick_value(axis, axis->last);
    return axis->length * ((clamp(x, start, end) - start) / (end - start));
}

NumberText axis_text(const Axis *axis, double x)
{
    if (fabs(x) > MAX_ON_AXIS || fabs(x) < 1 / MAX_ON_AXIS)
        return format_number(x + 0.0);
    int exponent = (int)fmin(floor(log10(fabs(x))) - 2, axis->exponent - 1);
    NumberText text = format_number(from_decimal(llround(x / from_decimal(1, exponent)), exponent));
    if (exponent >= 0 || strchr(text.text, 'e'))
        return text;

    /* Zeros at the end show the precision: 0.500 beside 0.512. */
    size_t size = strlen(text.text), point = strcspn(text.text, ".");
    for (; size <= point + (size_t)-exponent; size++)
        text.text[size] = size == point ? '.' : '0';
    text.text[size] = '\0';
    return text;
}
