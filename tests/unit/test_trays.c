#include "containers/trays.h"

#include "check.h"

enum { PLACES = 3 * TRAY_PLACES };

/* For each place: how many values, and the sum of value times weight, which is exact here. */
typedef struct {
    double count[PLACES], sum[PLACES];
    size_t visits;
} Totals;

static bool add_up(void *receiver, Host *host, size_t place, const KeyedItem *items, size_t count)
{
    Totals *totals = receiver;
    CHECK(place < PLACES && count > 0);
    totals->visits++;
    totals->count[place] += (double)count;
    for (size_t i = 0; i < count; i++)
        totals->sum[place] += value_of_key(items[i].key) * items[i].weight;
    return true;
}

/* The middle tray stays empty, and the last fills several times. */
static bool send_values(Host *host, Totals *sent, Totals *received)
{
    Trays trays = {0};
    bool ok = true;
    for (int i = 0; ok && i < TRAY_BYTES / 3; i++) {
        size_t place = random_bits() % TRAY_PLACES + (i % 50 ? 2 * TRAY_PLACES : 0);
        double value = i - 1000, weight = random_bits() % 4 ? 1 : 0.25 * (1 + i % 9);
        sent->count[place]++;
        sent->sum[place] += value * weight;
        ok = trays_put(&trays, host, place, value, weight, add_up, received);
    }
    ok = ok && trays_empty(&trays, host, add_up, received);
    trays_release(&trays, host);
    return ok;
}

TEST(trays_deliver_every_value_in_few_visits_and_bounded_memory)
{
    static Totals sent, received;
    CHECK(send_values(host, &sent, &received));
    for (size_t place = 0; place < PLACES; place++) {
        CHECK_SAME(received.count[place], sent.count[place]);
        CHECK_SAME(received.sum[place], sent.sum[place]);
    }
    CHECK(received.visits > (size_t)3 * TRAY_PLACES && received.visits < (size_t)7 * TRAY_PLACES);
    CHECK(((TestHost *)host)->peak_bytes < (size_t)3 * TRAY_BYTES);
}

TEST(trays_may_be_refused_any_allocation)
{
    static Totals sent, received;
    TestHost *counted = (TestHost *)host;
    CHECK(send_values(host, &sent, &received));
    for (long step = 1, steps = counted->allocations; step < steps; step++) {
        counted->refuse_at = counted->allocations + step;
        CHECK(!send_values(host, &sent, &received));
        CHECK_FAULT(host, "out of memory");
    }
}
