#include "check.h"

#include "containers/multiset.h"

/* The values are 0 .. count - 1, and `weights` has the weight of each. */
static void check_holds(Multiset *set, Host *host, const double *weights, int count, double within)
{
    SortedValues values;
    CHECK(multiset_view(set, host, &values));
    Scan scan;
    scan_start(&scan, host, &values);
    double value, weight;
    for (int i = count - 1; i >= 0; i--) {
        if (weights[i] == 0)
            continue;
        CHECK(scan_next(&scan, &value, &weight));
        CHECK_SAME(value, i);
        CHECK_CLOSE(weight, weights[i], within);
    }
    CHECK(!scan_next(&scan, &value, &weight));
}

TEST(multiset_collapses_ties_in_bounded_memory)
{
    static double weights[1000];
    Multiset set = {0};
    for (int i = 0; i < 2000000; i++) {
        size_t value = random_bits() % COUNT_OF(weights);
        double weight = i % 5 == 4 ? 0.25 : 1;
        weights[value] += weight;
        CHECK(multiset_add(&set, host, (double)value, weight));
    }
    check_holds(&set, host, weights, COUNT_OF(weights), 0);
    CHECK(((TestHost *)host)->peak_bytes < 4 << 20);
    multiset_release(&set, host);
}

TEST(multiset_takes_under_twelve_bytes_a_distinct_value)
{
    enum { ROWS = 1000000 };
    Multiset set = {0};
    for (int i = 0; i < ROWS; i++)
        CHECK(multiset_add(&set, host, i % 3 ? random_unit() : 0, 0.5));
    SortedValues values;
    CHECK(multiset_view(&set, host, &values));
    CHECK_SAME(compensated_value(values.total), ROWS * 0.5);
    CHECK(((TestHost *)host)->peak_bytes < (size_t)12 * ROWS);
    multiset_release(&set, host);
}

TEST(multiset_leaves_no_ghosts)
{
    enum { ROWS = 200000, VALUES = 50 };
    Multiset set = {0};
    for (int sign = 1; sign >= -1; sign -= 2)
        for (int i = 0; i < ROWS; i++)
            CHECK(multiset_add(&set, host, i % VALUES, sign * (i % 7 == 6 ? 1e40 / i : 0.1)));
    CHECK(multiset_add(&set, host, 3, 0.3));
    check_holds(&set, host, (double[VALUES]){[3] = 0.3}, VALUES, 0);
    multiset_release(&set, host);
}

TEST(multiset_merges_and_unmerges_its_bytes)
{
    double part_weights[300] = {0}, both[300];
    Multiset part = {0}, whole = {0};
    for (int i = 0; i < 300; i++) {
        part_weights[i] = i < 100 ? i / 8.0 : i < 170 ? i : i % 2;
        both[i] = part_weights[i] + 1;
        CHECK(multiset_add(&whole, host, i, 1));
        CHECK(part_weights[i] == 0 || multiset_add(&part, host, i, part_weights[i]));
    }
    Writer out = {.host = host};
    CHECK(part_encode(&multiset_part, &part, host, &out));
    Reader in = reader_of(out.bytes, out.size), again = in;
    CHECK(part_merge(&multiset_part, &whole, host, &in, 1) && bytes_left(&in) == 0);
    check_holds(&whole, host, both, 300, 0);

    CHECK(part_merge(&multiset_part, &whole, host, &again, -1));
    for (int i = 0; i < 300; i++)
        both[i] = 1;
    check_holds(&whole, host, both, 300, 0);
    host_free(host, out.bytes);
    multiset_release(&part, host);
    multiset_release(&whole, host);
}

/* Halves go the long way through the packer, and wholes the short way as far as their first tie. */
TEST(multiset_has_the_same_bytes_wherever_its_first_tie_lies)
{
    enum { VALUES = 3 * SCAN_BATCH };
    for (int tied = -1; tied < VALUES; tied++) {
        Multiset wholes = {0}, halves = {0};
        for (int i = tied < 0 ? 0 : -1; i < VALUES; i++) {
            double value = i < 0 ? tied : i;
            CHECK(multiset_add(&wholes, host, value, 1));
            CHECK(multiset_add(&halves, host, value, 0.5) &&
                  multiset_add(&halves, host, value, 0.5));
        }
        Writer got = {.host = host}, expected = {.host = host};
        CHECK(part_encode(&multiset_part, &wholes, host, &got));
        CHECK(part_encode(&multiset_part, &halves, host, &expected));
        CHECK(got.size == expected.size && memcmp(got.bytes, expected.bytes, got.size) == 0);
        host_free(host, got.bytes);
        host_free(host, expected.bytes);
        multiset_release(&wholes, host);
        multiset_release(&halves, host);
    }
}

TEST(multiset_takes_batches_of_any_weights)
{
    double weights[40] = {0};
    Multiset set = {0};
    for (size_t count = 3; count <= COUNT_OF(weights); count += 9) {
        KeyedItem items[COUNT_OF(weights)];
        for (size_t i = 0; i < count; i++) {
            items[i] = (KeyedItem){key_of((double)i), .weight = i % 4 == 1 ? 0.5 : 2};
            weights[i] += items[i].weight;
        }
        CHECK(multiset_add_all(&set, host, items, count));
        check_holds(&set, host, weights, COUNT_OF(weights), 0);
    }
    multiset_release(&set, host);
}
