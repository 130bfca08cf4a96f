/*
 * A sum of doubles with no rounding at all, so that adding, removing and merging commute and a
 * huge term leaves no trace once it is removed.
 *
 * Every double is a whole number times a power of two, so a sum of them is one long binary integer
 * with a fixed point. That integer is cut into limbs of 32 bits. Adding a term shifts its
 * significand into place and adds the two halves to two neighbouring limbs. Each limb is kept in 64
 * bits, so hundreds of terms fit before the carries must move up (Neal, "Fast exact summation using
 * small and large superaccumulators"). Only the limbs near the terms exist: a few inline, more on
 * demand. Rounding happens once, when the value is asked for. All-zero bytes are an empty sum.
 */
#ifndef SQLMETRICS_EXACT_SUM_H
#define SQLMETRICS_EXACT_SUM_H

#include "base/part.h"
#include "math/scaled.h"

enum {
    EXACT_INLINE_LIMBS = 7,
    EXACT_BIAS = 8192, /* bit i of the integer stands for 2^(i - EXACT_BIAS) */
};

typedef struct {
    uint16_t first;    /* the index of the lowest limb held */
    uint16_t count;    /* limbs held */
    uint32_t headroom; /* additions left before the carries must move */
    union {
        int64_t inline_limbs[EXACT_INLINE_LIMBS];
        int64_t *heap_limbs;
    };
} ExactSum;

static inline int64_t *exact_sum_limbs(ExactSum *sum)
{
    return UNLIKELY(sum->count > EXACT_INLINE_LIMBS) ? sum->heap_limbs : sum->inline_limbs;
}

bool exact_sum_make_room(ExactSum *sum, Host *host, int limb);

/* Adds significand x 2^exponent, for |significand| <= 2^54 and |exponent| < 8000. */
static ALWAYS_INLINE bool exact_sum_add_scaled(ExactSum *sum, Host *host, int64_t significand,
                                               int exponent)
{
    if (significand == 0)
        return true;
    int limb = (exponent + EXACT_BIAS) >> 5, shift = (exponent + EXACT_BIAS) & 31;
    /* A term touches two limbs, and their carries a third. An empty sum has no headroom. */
    if (UNLIKELY(sum->headroom == 0) || UNLIKELY((unsigned)(limb - sum->first) >= sum->count - 2U))
        if (!exact_sum_make_room(sum, host, limb))
            return false;
    sum->headroom--;
    /* Without volatile the compiler joins the two additions into one 16-byte load and store, and
     * that load stalls whenever it overlaps only half of what the previous term stored. */
    volatile int64_t *limbs = exact_sum_limbs(sum) + (limb - sum->first);
    limbs[0] += (uint32_t)((uint64_t)significand << shift);
    limbs[1] += significand >> (32 - shift);
    return true;
}

/* The whole number m, of at most 53 bits, with x = m x 2^exponent. */
static inline int64_t significand_of(double x, int *exponent)
{
    uint64_t bits = bits_of(x);
    int biased = (int)(bits >> 52 & 0x7ff);
    int64_t magnitude = (int64_t)((bits & ((UINT64_C(1) << 52) - 1)) | (uint64_t) !!biased << 52);
    int64_t negative = (int64_t)bits >> 63;
    *exponent = biased + !biased - 1075;
    return (magnitude ^ negative) - negative;
}

/* Terms must be finite. */
static inline bool exact_sum_add(ExactSum *sum, Host *host, double x)
{
    int exponent;
    int64_t significand = significand_of(x, &exponent);
    return exact_sum_add_scaled(sum, host, significand, exponent);
}

/*
 * a x b as high x 2^53 + *low, where all four have at most 53 bits. The rounded product gives the
 * high part, and the product modulo 2^64 what that leaves over.
 */
static inline int64_t split_product(int64_t a, int64_t b, int64_t *low)
{
    int64_t high = (int64_t)((double)a * (double)b * 0x1p-53);
    *low = (int64_t)((uint64_t)a * (uint64_t)b - ((uint64_t)high << 53));
    return high;
}

/* Adds a x b x 2^exponent, for whole numbers of at most 53 bits. */
static ALWAYS_INLINE bool exact_sum_add_whole_product(ExactSum *sum, Host *host, int64_t a,
                                                      int64_t b, int exponent)
{
    int64_t low, high = split_product(a, b, &low);
    return exact_sum_add_scaled(sum, host, high, exponent + 53) &&
           exact_sum_add_scaled(sum, host, low, exponent);
}

/* These add products, which are not rounded and can neither overflow nor underflow. */
bool exact_sum_add_product(ExactSum *sum, Host *host, double a, double b);
bool exact_sum_add_multiple(ExactSum *sum, Host *host, double times, Scaled x);
bool exact_sum_add_triple(ExactSum *sum, Host *host, double a, double b, double c);

/* Adds weight x term, where the weight is negative for a row that is being removed. */
static ALWAYS_INLINE bool exact_sum_add_weighted(ExactSum *sum, Host *host, double weight, Scaled x)
{
    if (fabs(weight) != 1)
        return exact_sum_add_multiple(sum, host, weight, x);
    int exponent;
    int64_t whole = significand_of(weight * x.significand, &exponent);
    return exact_sum_add_scaled(sum, host, whole, exponent + x.exponent);
}

/* The same for a term a x b, which is not rounded. */
static ALWAYS_INLINE bool exact_sum_add_weighted_product(ExactSum *sum, Host *host, double weight,
                                                         double a, double b)
{
    if (fabs(weight) != 1)
        return exact_sum_add_triple(sum, host, weight, a, b);
    int a_exponent, b_exponent;
    int64_t whole_a = significand_of(a, &a_exponent), whole_b = significand_of(b, &b_exponent);
    return exact_sum_add_whole_product(sum, host, (int64_t)weight * whole_a, whole_b,
                                       a_exponent + b_exponent);
}

/* Adds sign x a x b. Neither of those may be `sum`, or itself hold a product of sums. */
bool exact_sum_add_product_of_sums(ExactSum *sum, Host *host, const ExactSum *a, const ExactSum *b,
                                   int sign);

/* n Sxy - Sx Sy, rounded only at the end, so nothing is lost if the two cancel. NaN on failure. */
Scaled exact_sum_spread(const ExactSum *n, const ExactSum *x, const ExactSum *y, const ExactSum *xy,
                        Host *scratch);

/* The sum, rounded to nearest. The first of these is 0 only if the sum is. */
Scaled exact_sum_scaled(const ExactSum *sum);
double exact_sum_value(const ExactSum *sum);

/* sum / divisor, also where the sum itself is out of a double's range; NaN for a divisor of 0. */
double exact_sum_over(const ExactSum *sum, double divisor);

/* Equal sums have equal bytes. */
extern const PartType exact_sum_part;
void exact_sum_release(void *part, Host *host);

#endif
