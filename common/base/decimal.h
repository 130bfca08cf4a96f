/* Doubles to and from decimal digits, correctly rounded, whatever the process locale. */
#ifndef SQLMETRICS_DECIMAL_H
#define SQLMETRICS_DECIMAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* No double needs more digits than this to be rounded correctly. */
enum { DECIMAL_DIGITS = 770 };

/* digits x 10^exponent, collected by a parser. Start with decimal_start. */
typedef struct {
    char digits[DECIMAL_DIGITS + 24];
    size_t count;
    int64_t exponent;
} DecimalDigits;

void decimal_start(DecimalDigits *decimal);
void decimal_push(DecimalDigits *decimal, char digit, bool after_point);
double decimal_finish(DecimalDigits *decimal);

/* The double nearest to significand x 10^exponent. */
double decimal_to_double(uint64_t significand, int exponent);

typedef struct {
    char text[32];
} NumberText;

/* Text that reads back as x, in 15 digits or fewer if it can. It is JSON if x is finite. */
NumberText format_number(double x);

#endif
