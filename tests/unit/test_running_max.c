#include "check.h"

#include "base/running_max.h"

TEST(running_max_matches_a_search_of_the_frame)
{
    double values[3000];
    size_t first = 0, end = 0;
    RunningMax max = {0};
    while (end < COUNT_OF(values)) {
        if (first < end && random_bits() % 2) {
            CHECK(running_max_add(&max, host, values[first++], -1));
        } else {
            values[end] = (double)(random_bits() % 8) - floor((double)end / 4);
            CHECK(running_max_add(&max, host, values[end++], 1));
        }
        double expected = NAN;
        for (size_t i = first; i < end; i++)
            expected = fmax(expected, values[i]);
        CHECK_SAME(running_max_value(&max), expected);
    }
    running_max_release(&max, host);
}

TEST(running_max_stays_small_unless_values_fall)
{
    RunningMax rising = {0}, equal = {0}, random = {0}, sliding = {0};
    for (int i = 0; i < 100000; i++) {
        CHECK(running_max_add(&rising, host, i, 1) && running_max_add(&equal, host, 7, 1));
        CHECK(running_max_add(&random, host, random_unit(), 1));
        CHECK(running_max_add(&sliding, host, -i, 1));
        CHECK(i < 10 || running_max_add(&sliding, host, 10 - i, -1));
    }
    CHECK(((TestHost *)host)->peak_bytes < 4096);
    running_max_release(&rising, host);
    running_max_release(&equal, host);
    running_max_release(&random, host);
    running_max_release(&sliding, host);
}
