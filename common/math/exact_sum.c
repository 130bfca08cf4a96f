#include "math/exact_sum.h"

enum {
    MAX_LIMBS = 2 * EXACT_BIAS / 32 + 8,
    /* A term adds at most 2^53 to a limb. */
    ADDITIONS_BETWEEN_CARRIES = 512,
    /* Sums of products of three doubles stay well inside this many limbs of 2^0. */
    MAX_STORED_LIMB = 120,
};

/* Leaves every limb in [0, 2^32), but for the last, which takes the sign and the excess. */
static void move_carries(int64_t *limbs, int count)
{
    for (int i = 0; i + 1 < count; i++) {
        limbs[i + 1] += limbs[i] >> 32;
        limbs[i] &= UINT32_MAX;
    }
}

static bool widen(ExactSum *sum, Host *host, int first, int end)
{
    int64_t *limbs = host_zalloc(host, (size_t)(end - first), sizeof *limbs);
    if (!limbs)
        return false;
    memcpy(limbs + (sum->first - first), exact_sum_limbs(sum), sum->count * sizeof *limbs);
    exact_sum_release(sum, host);
    *sum =
        (ExactSum){.first = (uint16_t)first, .count = (uint16_t)(end - first), .heap_limbs = limbs};
    return true;
}

bool exact_sum_make_room(ExactSum *sum, Host *host, int limb)
{
    if (sum->count == 0) {
        sum->first = (uint16_t)(limb - 3);
        sum->count = EXACT_INLINE_LIMBS;
    }
    int first = sum->first, end = first + sum->count;
    if ((limb < first || limb + 2 >= end) &&
        !widen(sum, host, limb < first ? limb - 1 : first, limb + 2 >= end ? limb + 4 : end))
        return false;
    /* The last limb gains under 2^22 a term, so it lasts for 2^41 terms of the largest size. */
    move_carries(exact_sum_limbs(sum), sum->count);
    sum->headroom = ADDITIONS_BETWEEN_CARRIES;
    return true;
}

bool exact_sum_add_multiple(ExactSum *sum, Host *host, double times, Scaled x)
{
    int times_exponent, x_exponent;
    int64_t whole_times = significand_of(times, &times_exponent);
    int64_t whole_x = significand_of(x.significand, &x_exponent);
    return exact_sum_add_whole_product(sum, host, whole_times, whole_x,
                                       times_exponent + x_exponent + x.exponent);
}

bool exact_sum_add_product(ExactSum *sum, Host *host, double a, double b)
{
    return exact_sum_add_multiple(sum, host, a, scaled(b));
}

bool exact_sum_add_triple(ExactSum *sum, Host *host, double a, double b, double c)
{
    int a_exponent, b_exponent, c_exponent;
    int64_t low;
    int64_t high =
        split_product(significand_of(a, &a_exponent), significand_of(b, &b_exponent), &low);
    int64_t whole_c = significand_of(c, &c_exponent);
    int exponent = a_exponent + b_exponent + c_exponent;
    return exact_sum_add_whole_product(sum, host, high, whole_c, exponent + 53) &&
           exact_sum_add_whole_product(sum, host, low, whole_c, exponent);
}

/* The sum's one canonical form: a sign, and digits of which the first and last are not 0. */
typedef struct {
    bool negative;
    int low, high; /* the digits in use are [low, high) */
    int64_t digits[MAX_LIMBS];
} Magnitude;

static void find_magnitude(const ExactSum *sum, Magnitude *m)
{
    int count = sum->count + 1;
    memcpy(m->digits, sum->count > EXACT_INLINE_LIMBS ? sum->heap_limbs : sum->inline_limbs,
           sum->count * sizeof *m->digits);
    m->digits[count - 1] = 0;
    move_carries(m->digits, count);
    m->negative = m->digits[count - 1] < 0;
    if (m->negative) {
        for (int i = 0; i < count; i++)
            m->digits[i] = -m->digits[i];
        move_carries(m->digits, count);
    }
    m->low = 0;
    m->high = count;
    while (m->high > 0 && m->digits[m->high - 1] == 0)
        m->high--;
    while (m->low < m->high && m->digits[m->low] == 0)
        m->low++;
}

bool exact_sum_add_product_of_sums(ExactSum *sum, Host *host, const ExactSum *a, const ExactSum *b,
                                   int sign)
{
    Magnitude x, y;
    find_magnitude(a, &x);
    find_magnitude(b, &y);
    if (x.negative != y.negative)
        sign = -sign;
    int lowest = 32 * (a->first + b->first) - 2 * EXACT_BIAS;
    for (int i = x.high - 1; i >= x.low; i--)
        for (int j = y.high - 1; j >= y.low; j--)
            if (!exact_sum_add_whole_product(sum, host, sign * x.digits[i], y.digits[j],
                                             lowest + 32 * (i + j)))
                return false;
    return keep_going(host, (size_t)(x.high - x.low) * (size_t)(y.high - y.low));
}

Scaled exact_sum_scaled(const ExactSum *sum)
{
    Magnitude m;
    find_magnitude(sum, &m);
    if (m.high == 0)
        return scaled(0);

    uint64_t top[3];
    for (int i = 0; i < 3; i++)
        top[i] = m.high - 1 - i >= 0 ? (uint64_t)m.digits[m.high - 1 - i] : 0;
    int spare = __builtin_clzll(top[0]) - 32;
    uint64_t leading = (top[0] << 32 | top[1]) << spare | top[2] >> (32 - spare);
    /* One low bit stands for all that was cut off, so the conversion rounds as the whole would. */
    bool cut = (uint32_t)(top[2] << spare) != 0 || m.low < m.high - 3;
    double fraction = (double)(leading | cut) * 0x1p-64;
    int exponent = 32 * (sum->first + m.high) - spare - EXACT_BIAS;
    return (Scaled){m.negative ? -fraction : fraction, exponent};
}

Scaled exact_sum_spread(const ExactSum *n, const ExactSum *x, const ExactSum *y, const ExactSum *xy,
                        Host *scratch)
{
    ExactSum difference = {0};
    bool ok = exact_sum_add_product_of_sums(&difference, scratch, n, xy, 1) &&
              exact_sum_add_product_of_sums(&difference, scratch, x, y, -1);
    return ok ? exact_sum_scaled(&difference) : scaled(NAN);
}

double exact_sum_value(const ExactSum *sum)
{
    return scaled_value(exact_sum_scaled(sum));
}

double exact_sum_over(const ExactSum *sum, double divisor)
{
    return scaled_value(scaled_ratio(exact_sum_scaled(sum), scaled(divisor)));
}

static void encode_sum(void *part, Host *host, Writer *out)
{
    const ExactSum *sum = part;
    Magnitude m;
    find_magnitude(sum, &m);
    put_signed(out, m.negative ? m.low - m.high : m.high - m.low);
    if (m.high > 0)
        put_signed(out, sum->first + m.low - EXACT_BIAS / 32);
    for (int i = m.low; i < m.high; i++)
        put_varint(out, (uint64_t)m.digits[i]);
}

static bool merge_sum(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    int64_t count = get_signed(in);
    int64_t low = count != 0 ? get_signed(in) : 0;
    if (!intact(in, host, low >= -MAX_STORED_LIMB && low <= MAX_STORED_LIMB) ||
        !intact(in, host, count >= low - MAX_STORED_LIMB && count <= MAX_STORED_LIMB - low))
        return false;
    if (count < 0) {
        count = -count;
        sign = -sign;
    }
    for (int i = 0; i < count; i++) {
        uint64_t digit = get_varint(in);
        if (!intact(in, host, digit <= UINT32_MAX) ||
            !exact_sum_add_scaled(part, host, sign * (int64_t)digit, 32 * ((int)low + i)))
            return false;
    }
    return true;
}

void exact_sum_release(void *part, Host *host)
{
    ExactSum *sum = part;
    if (sum->count > EXACT_INLINE_LIMBS)
        host_free(host, sum->heap_limbs);
    *sum = (ExactSum){0};
}

const PartType exact_sum_part = {sizeof(ExactSum), .encode = encode_sum, .merge = merge_sum,
                                 .release = exact_sum_release};
