#include "check.h"

#include "containers/count_tree.h"
#include "containers/frame_index.h"

enum { KEYS = 3000 };

/* Key k + 1 has weights[k]. */
static void check_tree(const CountTree *tree, const int64_t *weights, Host *host)
{
    SortedValues values = count_tree_values(tree);
    Scan scan;
    scan_start(&scan, host, &values);
    int64_t before = 0;
    for (uint64_t key = 1; key <= KEYS; before += weights[key++ - 1]) {
        int64_t weight = weights[key - 1];
        KeyPlace found = count_tree_find(tree, key);
        CHECK(found.before == before && found.weight == weight);
        CHECK_SAME(scan_take(&scan, key), (double)weight);
        CHECK(weight == 0 || (first_key_reaching(&values, (double)before + 0.5) == key &&
                              last_key_within(&values, (double)(before + weight) + 0.5) == key));
    }
    CHECK(scan_peek(&scan) == END_KEY && tree->total == before);
    CHECK(first_key_reaching(&values, (double)before + 0.5) == END_KEY);
}

TEST(count_tree_agrees_with_an_array_as_it_grows_and_shrinks)
{
    static int64_t weights[KEYS];
    CountTree tree = {0};
    for (int round = 0; round < 12; round++) {
        bool growing = round % 4 < 2;
        for (int i = 0; i < KEYS; i++) {
            size_t k = round % 3 == 0 ? (size_t)(KEYS - 1 - i) : random_bits() % KEYS;
            int64_t change = growing ? 1 + round / 8 * (i % 5) : -weights[k];
            CHECK(change == 0 || count_tree_add(&tree, host, k + 1, change));
            weights[k] += change;
        }
        check_tree(&tree, weights, host);
    }
    count_tree_release(&tree, host);
}

TEST(count_tree_gives_back_the_memory_of_keys_that_leave)
{
    enum { ALL = 40000, KEPT_ONE_IN = 40 };
    CountTree tree = {0};
    for (uint64_t key = 1; key <= ALL; key++)
        CHECK(count_tree_add(&tree, host, key, 1));
    for (uint64_t key = 1; key <= ALL; key++)
        CHECK(key % KEPT_ONE_IN == 0 || count_tree_add(&tree, host, key, -1));
    CHECK(((TestHost *)host)->bytes < (size_t)100 * ALL / KEPT_ONE_IN);
    for (uint64_t key = KEPT_ONE_IN; key <= ALL; key += KEPT_ONE_IN)
        CHECK(count_tree_add(&tree, host, key, -1));
    CHECK(((TestHost *)host)->bytes == 0);
}

enum { ROWS = 400, FRAME = 100, FRACTION_AT = 150 };

/* Slides a frame over rows of which one has a weight of 0.1. Counts the views that were indexed. */
static int slide(Host *host)
{
    Multiset sets[2] = {{0}};
    FrameIndex *index = NULL;
    SortedValues values[2];
    int indexed = 0;
    for (int i = 0; i < ROWS; i++) {
        int old = i - FRAME;
        if (!multiset_add(&sets[i % 3 == 0], host, i * 37 % 211, i == FRACTION_AT ? 0.1 : 1) ||
            (old >= 0 && !multiset_add(&sets[old % 3 == 0], host, old * 37 % 211,
                                       old == FRACTION_AT ? -0.1 : -1)) ||
            !view_frame(&index, sets, 2, host, values))
            break;
        bool has_fraction = i >= FRACTION_AT && old < FRACTION_AT;
        CHECK(i < FRAME || (values[0].tree == NULL) == has_fraction);
        indexed += values[0].tree != NULL;
    }
    part_release(&frame_index_part, &index, host);
    multiset_release(&sets[0], host);
    multiset_release(&sets[1], host);
    return indexed;
}

TEST(frame_index_stands_aside_only_while_a_weight_is_a_fraction)
{
    CHECK(slide(host) > ROWS - 2 * FRAME);
}

/* Each weight is whole and below the bound. Together they pass 2^53, where doubles skip odd sums.
 */
TEST(frame_index_stands_aside_while_the_total_weight_is_too_large_to_be_exact)
{
    enum { LIGHT = 100, HEAVY = 8 };
    const double heavy = 0x1p50 + 1;
    Multiset set = {0};
    FrameIndex *index = NULL;
    SortedValues values;
    for (int i = 0; i < LIGHT; i++)
        CHECK(multiset_add(&set, host, i, 1) && view_frame(&index, &set, 1, host, &values));
    for (int held = 1; held <= HEAVY; held++) {
        CHECK(multiset_add(&set, host, -held, heavy) && view_frame(&index, &set, 1, host, &values));
        CHECK((values.tree != NULL) == (held == 1));
    }
    for (int held = HEAVY; held >= 1; held--)
        CHECK(multiset_add(&set, host, -held, -heavy) &&
              view_frame(&index, &set, 1, host, &values));
    CHECK(multiset_add(&set, host, LIGHT, 1) && view_frame(&index, &set, 1, host, &values));
    CHECK(values.tree && values.tree->total == LIGHT + 1);
    part_release(&frame_index_part, &index, host);
    multiset_release(&set, host);
}

TEST(frame_index_may_be_refused_or_cancelled)
{
    slide(host);
    const TestHost *untroubled = (TestHost *)host;
    for (long step = 1; step <= untroubled->allocations; step++) {
        TestHost refusing, cancelling;
        test_host_open(&refusing);
        test_host_open(&cancelling);
        refusing.refuse_at = step;
        cancelling.cancel_at = step * untroubled->polls / untroubled->allocations;
        slide(&refusing.host);
        slide(&cancelling.host);
        CHECK(refusing.fault.cause == FAULT_MEMORY && refusing.blocks == 0);
        CHECK(cancelling.fault.cause == FAULT_CANCELLED && cancelling.blocks == 0);
    }
}

TEST(a_second_view_with_no_new_rows_builds_no_index)
{
    Multiset set = {0};
    FrameIndex *index = NULL;
    SortedValues values;
    for (int i = 0; i < 1000; i++)
        CHECK(multiset_add(&set, host, random_unit(), 1));
    CHECK(multiset_view(&set, host, &values) && view_frame(&index, &set, 1, host, &values));
    CHECK(!index);
    multiset_release(&set, host);
}
