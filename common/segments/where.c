/*
 * A fraction may have been rounded on its way into JSON: SQLite writes 15 digits, and PostgreSQL
 * only as many as tell one real from the next. So a cut keeps clear of the values on both sides.
 */
#include "segments/where.h"

#include <inttypes.h>
#include <stdio.h>

enum { DOUBLE_DIGITS = 17, TRUSTED_DIGITS = 12 };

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

/* What stands for an infinite neighbour of x. */
static double beyond(double x)
{
    return isinf(x) ? 1 : fmin(2 * fabs(x) + 2, DBL_MAX);
}

FeatureValue cut_between(FeatureValue lower, FeatureValue upper)
{
    if ((lower.whole && upper.whole) || lower.number == upper.number)
        return upper;
    double low = isinf(lower.number) ? -beyond(upper.number) : lower.number;
    double high = isinf(upper.number) ? beyond(lower.number) : upper.number;
    return (FeatureValue){JSON_NUMBER, .number = short_decimal_between(low, high)};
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

static void put_quoted(Writer *out, Span text, char quote)
{
    put_byte(out, (unsigned char)quote);
    for (; text.at < text.end; text.at++) {
        if (*text.at == quote)
            put_byte(out, (unsigned char)quote);
        put_byte(out, (unsigned char)*text.at);
    }
    put_byte(out, (unsigned char)quote);
}

static void put_test(Writer *out, const Feature *feature, const char *test, const char *literal)
{
    if (out->size > 0)
        put_text(out, " AND ");
    put_quoted(out, feature->name, '"');
    put_format(out, " %s%s", test, literal);
}

/* An open end is "". */
static void put_range(Writer *out, const Feature *feature, const char *from, const char *below)
{
    if (*from)
        put_test(out, feature, ">= ", from);
    if (*below)
        put_test(out, feature, "< ", below);
    if (!*from && !*below)
        put_test(out, feature, "IS NOT NULL", "");
}

static bool may_be_rounded(FeatureValue value)
{
    NumberText number = format_number(value.number);
    int digits = 0;
    for (const char *c = number.text; *c && *c != 'e'; c++)
        digits += *c >= (digits > 0 ? '0' : '1') && *c <= '9';
    return !value.whole && (digits > TRUSTED_DIGITS || isinf(value.number));
}

/* Both hosts order text, and PostgreSQL NaN, above all numbers, so an open end would take it in. */
static NumberText outer_cut(const Feature *feature, bool above)
{
    FeatureValue end = feature_value(feature, above ? feature->number_end - 1 : 1);
    if (feature->number_end == feature->values.count || isinf(end.number))
        return (NumberText){""};
    if (end.whole && end.integer < INT64_MAX) {
        end.integer += above;
        return number_literal(end);
    }
    FeatureValue infinity = {JSON_NUMBER, .number = above ? INFINITY : -INFINITY};
    return number_literal(above ? cut_between(end, infinity) : cut_between(infinity, end));
}

NumberText cut_below(const Feature *feature, uint32_t rank)
{
    if (rank == 1 || rank == feature->number_end)
        return outer_cut(feature, rank > 1);
    return number_literal(
        cut_between(feature_value(feature, rank - 1), feature_value(feature, rank)));
}

static void put_value(Writer *out, const Feature *feature, uint32_t rank)
{
    FeatureValue value = feature_value(feature, rank);
    if (value.type == JSON_NULL) {
        put_test(out, feature, "IS NULL", "");
    } else if (value.type == JSON_BOOLEAN) {
        put_test(out, feature, "= ", value.integer ? "true" : "false");
    } else if (value.type == JSON_STRING) {
        put_test(out, feature, "= ", "");
        put_quoted(out, value.text, '\'');
    } else if (feature->numeric && may_be_rounded(value)) {
        put_range(out, feature, cut_below(feature, rank).text, cut_below(feature, rank + 1).text);
    } else {
        put_test(out, feature, "= ", number_literal(value).text);
    }
}

void put_candidate(Writer *out, const Features *features, const Candidate *candidate)
{
    for (int i = 0; i < candidate->count; i++) {
        Condition condition = candidate->conditions[i];
        const Feature *feature = &features->items[condition.feature];
        if (condition.first < feature->bin_count)
            put_range(out, feature, feature->cuts[condition.first].text,
                      feature->cuts[condition.last + 1].text);
        else
            put_value(out, feature, feature->rank_of_code[condition.first]);
    }
}
