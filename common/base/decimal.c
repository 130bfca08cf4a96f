/* Only the decimal point follows the locale, so the C library is never shown one. */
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

NumberText format_number(double x)
{
    NumberText number = {{0}};
    if (!isfinite(x)) {
        snprintf(number.text, sizeof number.text, "%s",
                 isnan(x) ? "NaN" : (x < 0 ? "-Infinity" : "Infinity"));
        return number;
    }
    char local[48];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(local, sizeof local, "%.*g", digits, x);
        if (strtod(local, NULL) == x)
            break;
    }
    /* Whatever else the locale wrote, in however many bytes, is its decimal point. */
    char *out = number.text;
    for (const char *c = local; *c; c++) {
        if (strchr("0123456789e+-", *c))
            *out++ = *c;
        else if (out == number.text || out[-1] != '.')
            *out++ = '.';
    }
    return number;
}
