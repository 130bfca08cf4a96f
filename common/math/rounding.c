#include "math/rounding.h"

#include "base/decimal.h"
#include "math/arithmetic.h"

typedef struct {
    int64_t significand;
    int exponent;
} Decimal;

static const int64_t powers_of_ten[] = {1,      10,      100,      1000,      10000,
                                        100000, 1000000, 10000000, 100000000, 1000000000};

static double value_of(Decimal decimal)
{
    return decimal_to_double((uint64_t)decimal.significand, decimal.exponent);
}

static double times_power_of_ten(double x, int exponent)
{
    return exponent > 300 ? x * 1e300 * decimal_to_double(1, exponent - 300)
                          : x * decimal_to_double(1, exponent);
}

/* For x above 0 and finite. The significand has exactly `digits` digits. */
static inline Decimal nearest_decimal(double x, int digits)
{
    int biased = (int)(bits_of(x) >> 52), power_of_two = biased > 0 ? biased - 1023 : ilogb(x);
    /* 78913 / 2^18 is log10(2). That gives x's decade or the one below. */
    int exponent = (power_of_two * 78913 >> 18) - (digits - 1);
    double scaled = times_power_of_ten(x, -exponent);
    bool too_long = scaled + 0.5 >= (double)powers_of_ten[digits];
    const double to_length[] = {1, 0.1};
    return (Decimal){(int64_t)(scaled * to_length[too_long] + 0.5), exponent + too_long};
}

double round_to_digits(double x, int digits)
{
    return x == 0 || isinf(x) ? x : copysign(value_of(nearest_decimal(fabs(x), digits)), x);
}

/* The answer is the nearest decimal or its neighbour, and one exact conversion tells which. */
double floor_to_digits(double x, int digits)
{
    if (x == 0 || isinf(x))
        return x;
    Decimal decimal = nearest_decimal(fabs(x), digits);
    bool above = copysign(value_of(decimal), x) > x;
    decimal.significand += (x < 0 ? 1 : -1) * (int64_t)above;
    if (decimal.significand < powers_of_ten[digits - 1])
        decimal = (Decimal){powers_of_ten[digits] - 1, decimal.exponent - 1};
    return copysign(value_of(decimal), x);
}
