/*
 * Chooses the number at which a range is cut. Between two whole numbers it is the upper one. A
 * fraction may have been rounded on its way into JSON: SQLite writes 15 digits, and PostgreSQL only
 * as many as tell one real from the next. So a cut beside a fraction is a short decimal that keeps
 * clear of the values on both sides.
 */
#include "segments/cuts.h"

#include <inttypes.h>
#include <stdio.h>

enum { DOUBLE_DIGITS = 17 };

/* The shortest decimal in the middle half of the way; `high` if they are too close for one. */
static double short_decimal_between(double low, double high)
{
    double middle = low / 2 + high / 2, reach = high / 4 - low / 4;
    int first = (int)floor(log10(fmax(fabs(low), fabs(high)))) + 1;
    for (int exponent = first; exponent >= first - DOUBLE_DIGITS; exponent--) {
        double digits = round(fabs(middle) / pow(10, exponent));
        if (!(digits < 0x1p63))
            break;
        double cut = copysign(decimal_to_double((uint64_t)digits, exponent), middle) + 0.0;
        if (fabs(cut - middle) <= reach && cut > low)
            return cut;
    }
    return high;
}

/* The size of a finite number that can stand in for an infinite neighbour of x. */
static double beyond(double x)
{
    return isinf(x) ? 1 : fmin(2 * fabs(x) + 2, DBL_MAX);
}

/* The value that the table holds, if its column is of PostgreSQL's type real. */
static double as_real(double x)
{
    return fabs(x) <= FLT_MAX ? (float)x : x;
}

/* A number above `lower`, and at most `upper`. */
static FeatureValue cut_between(FeatureValue lower, FeatureValue upper)
{
    if ((lower.whole && upper.whole) || lower.number == upper.number)
        return upper;
    double low = isinf(lower.number) ? -beyond(upper.number) : lower.number;
    double high = isinf(upper.number) ? beyond(lower.number) : upper.number;
    double low_as_either = fmax(low, as_real(low)), high_as_either = fmin(high, as_real(high));
    double cut = low_as_either < high_as_either
                     ? short_decimal_between(low_as_either, high_as_either)
                     : short_decimal_between(low, high);
    return (FeatureValue){JSON_NUMBER, .number = cut};
}

NumberText number_literal(FeatureValue value)
{
    NumberText literal = format_number(value.number);
    if (value.whole)
        snprintf(literal.text, sizeof literal.text, "%" PRId64, value.integer);
    else if (isinf(value.number))
        snprintf(literal.text, sizeof literal.text, "%s9e999", value.number < 0 ? "-" : "");
    return literal;
}

/*
 * The cut below the lowest number or above the highest. It is left open unless the column also
 * holds text or NaN, which the hosts order above all numbers, so that an open end would take it in.
 */
static NumberText outer_cut(const Feature *feature, bool above)
{
    FeatureValue end = feature_number(feature, above ? feature->end_ordered - 1 : 1);
    if (feature->end_ordered == feature->values.count || feature->kind == TEXT_NUMBERS ||
        isinf(end.number))
        return (NumberText){""};
    if (end.whole && end.integer < INT64_MAX &&
        is_exact(feature, above ? feature->end_ordered - 1 : 1)) {
        end.integer += above;
        return number_literal(end);
    }
    FeatureValue infinity = {JSON_NUMBER, .number = above ? INFINITY : -INFINITY};
    return number_literal(above ? cut_between(end, infinity) : cut_between(infinity, end));
}

NumberText cut_below(const Feature *feature, uint32_t rank)
{
    if (rank == 1 || rank == feature->end_ordered)
        return outer_cut(feature, rank > 1);
    return number_literal(
        cut_between(feature_number(feature, rank - 1), feature_number(feature, rank)));
}

/*
 * A whole number may be a computed fraction too: SQLite writes 50 * 1.1, which is a little above
 * 55, as 55.0. That is suspected where a neighbour is a fraction of about its size, which leaves 0
 * and codes such as -999 as they are.
 */
bool is_exact(const Feature *feature, uint32_t rank)
{
    FeatureValue value = feature_value(feature, rank);
    if (value.type != JSON_NUMBER)
        return true;
    for (uint32_t next = rank - 1; next <= rank + 1 && value.whole; next += 2) {
        FeatureValue other = is_ordered(feature, next) ? feature_number(feature, next) : value;
        double nearer_to_0 = fmin(fabs(value.number), fabs(other.number));
        if (!other.whole && fabs(other.number - value.number) < nearer_to_0)
            return false;
    }
    return value.whole;
}
