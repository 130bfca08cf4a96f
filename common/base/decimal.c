/*
 * The C library's strtod and printf round correctly, but they are slow, and their decimal point
 * follows the locale. So a number is handed to strtod as whole digits and an exponent, with no
 * point, and the point in what printf writes is ignored.
 *
 * A number of up to 15 digits with a small exponent is read with one multiplication or division. A
 * number is written with 15, 16 or 17 digits: the fewest of those that read back as the same
 * double.
 */
#include "base/decimal.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

double decimal_to_double(uint64_t significand, int exponent)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    /* Both operands are exact, so the one rounding is the right one (Clinger). */
    if (significand <= UINT64_C(1) << 53 && exponent >= -22 && exponent <= 22)
        return exponent < 0 ? (double)significand / powers[-exponent]
                            : (double)significand * powers[exponent];
    char text[48];
    snprintf(text, sizeof text, "%" PRIu64 "e%d", significand, exponent);
    return strtod(text, NULL);
}

void decimal_start(DecimalDigits *decimal)
{
    decimal->count = 0;
    decimal->exponent = 0;
}

void decimal_push(DecimalDigits *decimal, char digit, bool after_point)
{
    decimal->exponent -= after_point;
    if (decimal->count == DECIMAL_DIGITS) {
        /* Further digits matter only in not all being zero. */
        decimal->exponent++;
        if (digit != '0')
            decimal->digits[DECIMAL_DIGITS - 1] = '1';
    } else if (decimal->count > 0 || digit != '0') {
        decimal->digits[decimal->count++] = digit;
    }
}

double decimal_finish(DecimalDigits *decimal)
{
    int64_t wanted = decimal->exponent;
    int exponent = wanted < -9999 ? -9999 : wanted > 9999 ? 9999 : (int)wanted;
    if (decimal->count <= 15) {
        uint64_t significand = 0;
        for (size_t i = 0; i < decimal->count; i++)
            significand = 10 * significand + (uint64_t)(decimal->digits[i] - '0');
        return decimal_to_double(significand, exponent);
    }
    char *end = decimal->digits + decimal->count;
    *end++ = 'e';
    *end++ = exponent < 0 ? '-' : '+';
    for (int place = 1000; place > 0; place /= 10)
        *end++ = (char)('0' + abs(exponent) / place % 10);
    *end = '\0';
    return strtod(decimal->digits, NULL);
}

typedef struct {
    uint64_t significand;
    int exponent;
} Decimal;

/* The C library is slow, so it is asked once, and shorter forms are rounded from its answer. */
static Decimal seventeen_digits(double magnitude)
{
    char text[48];
    snprintf(text, sizeof text, "%.16e", magnitude);
    const char *mark = strrchr(text, 'e');
    Decimal decimal = {0, (int)strtol(mark + 1, NULL, 10) - 16};
    for (const char *c = text; c < mark; c++)
        if (*c >= '0' && *c <= '9')
            decimal.significand = 10 * decimal.significand + (uint64_t)(*c - '0');
    return decimal;
}

static Decimal short_decimal(double magnitude)
{
    Decimal full = seventeen_digits(magnitude);
    const Decimal shorter[] = {{(full.significand + 50) / 100, full.exponent + 2},
                               {(full.significand + 5) / 10, full.exponent + 1}};
    for (int i = 0; i < 2; i++)
        if (decimal_to_double(shorter[i].significand, shorter[i].exponent) == magnitude)
            return shorter[i];
    return full;
}

/* Writes significand x 10^-decimals with no zeros at the end of a fraction, and returns the end. */
static char *put_fixed(char *out, uint64_t significand, int decimals)
{
    for (; decimals > 0 && significand % 10 == 0; decimals--)
        significand /= 10;
    char reversed[24];
    int count = 0;
    for (; significand > 0 || count <= decimals; significand /= 10)
        reversed[count++] = (char)('0' + significand % 10);
    while (count > 0) {
        if (count == decimals)
            *out++ = '.';
        *out++ = reversed[--count];
    }
    return out;
}

NumberText format_number(double x)
{
    NumberText number = {{0}};
    if (!isfinite(x)) {
        snprintf(number.text, sizeof number.text, "%s",
                 isnan(x) ? "NaN" : (x < 0 ? "-Infinity" : "Infinity"));
        return number;
    }
    char *out = number.text;
    if (signbit(x))
        *out++ = '-';
    Decimal decimal = short_decimal(fabs(x));
    int later_digits = 0;
    for (uint64_t rest = decimal.significand; rest >= 10; rest /= 10)
        later_digits++;

    /* The layout is that of %g. */
    int power = x == 0 ? 0 : decimal.exponent + later_digits;
    if (power >= -4 && decimal.exponent <= 0) {
        put_fixed(out, decimal.significand, -decimal.exponent);
    } else {
        out = put_fixed(out, decimal.significand, later_digits);
        snprintf(out, sizeof number.text - (size_t)(out - number.text), "e%+03d", power);
    }
    return number;
}
