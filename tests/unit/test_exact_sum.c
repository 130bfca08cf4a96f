#include "check.h"

#include <float.h>

#include "math/tally.h"

static double sum_of(Host *host, const double *terms, size_t count)
{
    ExactSum sum = {0};
    for (size_t i = 0; i < count; i++)
        CHECK(exact_sum_add(&sum, host, terms[i]));
    double value = exact_sum_value(&sum);
    exact_sum_release(&sum, host);
    return value;
}

#define SUM(...) sum_of(host, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

TEST(exact_sum_survives_cancellation)
{
    CHECK_SAME(SUM(1e300, 0.1, -1e300), 0.1);
    CHECK_SAME(SUM(DBL_MAX, DBL_MAX, 0x1p-1074, -DBL_MAX, -DBL_MAX), 0x1p-1074);
    CHECK_SAME(SUM(-0.25, 0.125), -0.125);
    CHECK_SAME(SUM(0.1, -0.1), 0);
}

TEST(exact_sum_rounds_once_to_nearest_even)
{
    CHECK_SAME(SUM(1, 0x1p-53), 1);
    CHECK_SAME(SUM(1, 0x1p-53, 0x1p-300), 1 + 0x1p-52);
    CHECK_SAME(SUM(1 + 0x1p-52, 0x1p-53), 1 + 0x1p-51);
    CHECK_SAME(SUM(-1, -0x1p-53, -0x1p-70), -1 - 0x1p-52);
}

TEST(exact_sum_does_not_drift)
{
    ExactSum sum = {0};
    for (int i = 0; i < 1 << 20; i++)
        CHECK(exact_sum_add(&sum, host, 0.1));
    CHECK_SAME(exact_sum_value(&sum), 0.1 * 0x1p20);
    exact_sum_release(&sum, host);
}

TEST(exact_sum_of_products_matches_fma)
{
    for (int i = 0; i < 2000; i++) {
        double a = ldexp(random_unit() - 0.5, i % 400 - 200), b = random_unit() - 0.5;
        ExactSum sum = {0};
        CHECK(exact_sum_add_product(&sum, host, a, b) && exact_sum_add(&sum, host, -(a * b)));
        CHECK_SAME(exact_sum_value(&sum), fma(a, b, -(a * b)));
        exact_sum_release(&sum, host);
    }
}

TEST(split_product_leaves_parts_that_doubles_hold)
{
    const int64_t most = (INT64_C(1) << 53) - 1;
    for (int i = 0; i < 100000; i++) {
        int64_t a = i % 3 ? (int64_t)random_bits() >> (11 + i % 5) : most - i;
        int64_t b = i % 7 ? (int64_t)random_bits() >> (10 + i % 11) : i - most;
        int64_t low, high = split_product(a, b, &low);
        CHECK(high >= -most && high <= most && low >= -most && low <= most);
        CHECK_SAME(fma((double)a, (double)b, (double)high * -0x1p53), (double)low);
    }
}

TEST(exact_sum_multiplies_sums_as_it_would_their_terms)
{
    for (int round = 0; round < 50; round++) {
        double a[4], b[4], c = ldexp(random_unit(), -1030);
        ExactSum sum_a = {0}, sum_bc = {0}, product = {0};
        for (int i = 0; i < 4; i++) {
            a[i] = ldexp(random_unit() - 0.5, (int)(random_bits() % 2000) - 1000);
            b[i] = ldexp(random_unit() - 0.5, (int)(random_bits() % 200) - 100);
            CHECK(exact_sum_add(&sum_a, host, a[i]));
            CHECK(exact_sum_add_product(&sum_bc, host, b[i], c));
        }
        CHECK(exact_sum_add_product_of_sums(&product, host, &sum_a, &sum_bc, -1));
        for (int i = 0; i < 16; i++) {
            CHECK(exact_sum_scaled(&product).significand != 0);
            CHECK(exact_sum_add_triple(&product, host, a[i / 4], b[i % 4], c));
        }
        CHECK_SAME(exact_sum_scaled(&product).significand, 0);
        exact_sum_release(&sum_a, host);
        exact_sum_release(&sum_bc, host);
        exact_sum_release(&product, host);
    }
}

TEST(exact_sum_divides_what_no_double_holds)
{
    ExactSum sum = {0};
    CHECK(exact_sum_add_product(&sum, host, 0x1p-1074, 0.25));
    CHECK_SAME(exact_sum_over(&sum, 0x1p-1074), 0.25);
    CHECK_SAME(exact_sum_over(&sum, 0), NAN);
    exact_sum_release(&sum, host);
}

TEST(exact_sum_bytes_ignore_order_and_can_be_removed)
{
    double terms[200];
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        terms[i] = ldexp(random_unit() - 0.6, (int)(random_bits() % 600) - 300);
    ExactSum forward = {0}, backward = {0};
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        CHECK(exact_sum_add(&forward, host, terms[i]) &&
              exact_sum_add(&backward, host, terms[COUNT_OF(terms) - 1 - i]));
    Writer a = {.host = host}, b = {.host = host};
    part_encode(&exact_sum_part, &forward, host, &a);
    part_encode(&exact_sum_part, &backward, host, &b);
    CHECK(a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0);

    Reader in = reader_of(a.bytes, a.size);
    CHECK(exact_sum_value(&backward) != 0 && part_merge(&exact_sum_part, &backward, host, &in, -1));
    CHECK_SAME(exact_sum_value(&backward), 0);
    host_free(host, a.bytes);
    host_free(host, b.bytes);
    exact_sum_release(&forward, host);
    exact_sum_release(&backward, host);
}

TEST(tally_forgets_its_first_term)
{
    Tally tally = {0};
    CHECK(tally_add(&tally, host, 1e40, 1) && tally_add(&tally, host, 0.25, 1));
    CHECK_SAME(tally_value(&tally, host), 1e40);
    CHECK(tally_add(&tally, host, 1e40, -1) && tally_add(&tally, host, 0.5, 1));
    CHECK_SAME(tally_value(&tally, host), 0.75);
    part_release(&tally_part, &tally, host);
}
