#include "check.h"

#include "containers/running_max.h"

static const PartType running_max_part = {RUNNING_MAX_OF(0, 1)};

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
    part_release(&running_max_part, &max, host);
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
    part_release(&running_max_part, &rising, host);
    part_release(&running_max_part, &equal, host);
    part_release(&running_max_part, &random, host);
    part_release(&running_max_part, &sliding, host);
}
