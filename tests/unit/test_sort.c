#include "check.h"

#include <stdlib.h>

#include "containers/sort.h"

enum { SHAPES = 8 };

static uint64_t key_in_shape(int shape, size_t i)
{
    switch (shape) {
    case 0:
        return random_bits();
    case 1:
        return key_of(random_unit() - 0.5);
    case 2:
        return key_of(floor(random_unit() * 100) / 100);
    case 3:
        return i;
    case 4:
        return UINT64_MAX - i;
    case 5:
        return 7;
    case 6:
        return random_bits() >> random_bits() % 64;
    default:
        return (random_bits() % 3 << 60) + random_bits() % 5000;
    }
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static void check_sorts(Host *host, int shape, size_t count)
{
    uint64_t *keys = host_alloc(host, 2 * count, sizeof *keys), *expected = keys + count;
    KeyedItem *items = host_alloc(host, count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        keys[i] = expected[i] = key_in_shape(shape, i);
        items[i] = (KeyedItem){.key = keys[i], .payload = ~keys[i]};
    }
    qsort(expected, count, sizeof *expected, compare_keys);
    CHECK(sort_keys(host, keys, count / 3) && sort_new_keys(host, keys, count / 3, count));
    CHECK(sort_items(host, items, count));
    for (size_t i = 0; i < count; i++)
        CHECK(keys[i] == expected[i] && items[i].key == keys[i] && items[i].payload == ~keys[i]);
    host_free(host, keys);
    host_free(host, items);
}

TEST(radix_sort_agrees_with_qsort)
{
    const size_t counts[] = {0, 1, 2, 20, 21, 63, 256, 257, 5000, 32768, 32769, 150000};
    for (int shape = 0; shape < SHAPES; shape++)
        for (size_t i = 0; i < COUNT_OF(counts); i++)
            check_sorts(host, shape, counts[i]);
}

TEST(keys_put_the_highest_value_first)
{
    const double values[] = {INFINITY, 1e300, 1, 0x1p-1074, 0, -0x1p-1074, -1, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        CHECK_SAME(value_of_key(key_of(values[i])), values[i]);
        CHECK(i == 0 || key_of(values[i - 1]) < key_of(values[i]));
    }
    CHECK(key_of(-0.0) == key_of(0));
}

static int compare_last_digits(const void *context, uint32_t a, uint32_t b)
{
    return (int)(a % 10) - (int)(b % 10);
}

TEST(merge_sort_is_stable)
{
    uint32_t indexes[130];
    for (uint32_t i = 0; i < COUNT_OF(indexes); i++)
        indexes[i] = i;
    CHECK(sort_indexes(host, indexes, COUNT_OF(indexes), compare_last_digits, NULL));
    for (uint32_t i = 0; i < COUNT_OF(indexes); i++)
        CHECK(indexes[i] == i % 13 * 10 + i / 13);
}

TEST(a_few_indexes_are_sorted_stably_too)
{
    uint32_t indexes[] = {32, 21, 12, 40, 11, 22}, expected[] = {40, 21, 11, 32, 12, 22};
    CHECK(sort_indexes(host, indexes, COUNT_OF(indexes), compare_last_digits, NULL));
    CHECK(memcmp(indexes, expected, sizeof expected) == 0);
}
