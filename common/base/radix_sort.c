/*
 * A most-significant-digit radix sort whose digits adapt to the range of the keys at hand.
 *
 * Large inputs are split in place until a part fits the cache. Such a part is scattered into
 * about twice as many buckets as it has items, after which an insertion sort has little to move.
 * The code is written once for any item size, and the compiler specializes it for the two in use.
 */
#include "base/sort.h"

enum {
    INSERTION_ITEMS = 20,
    STACK_ITEMS = 256,
    CACHE_ITEMS = 1 << 15,
    SPLIT_BITS = 10,
    STRIDE = 1 << 16, /* items between reports of progress */
};

typedef struct Sorter Sorter;
struct Sorter {
    Host *host;
    bool (*sort)(const Sorter *sorter, char *items, size_t count);
    char *spare;      /* room for one part that fits the cache */
    uint32_t *counts; /* and for its buckets */
};

/* digit = (key - base) >> shift, and is below `buckets` */
typedef struct {
    uint64_t base;
    int shift;
    size_t buckets;
} Radix;

static ALWAYS_INLINE uint64_t key_at(const char *items, size_t i, size_t size)
{
    uint64_t key;
    memcpy(&key, items + i * size, sizeof key);
    return key;
}

static ALWAYS_INLINE size_t digit_at(Radix radix, const char *items, size_t i, size_t size)
{
    return (size_t)((key_at(items, i, size) - radix.base) >> radix.shift);
}

static int bit_length(uint64_t word)
{
    return word ? 64 - __builtin_clzll(word) : 0;
}

static ALWAYS_INLINE Radix choose_radix(const char *items, size_t count, int bits, size_t size)
{
    uint64_t low = UINT64_MAX, high = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t key = key_at(items, i, size);
        low = key < low ? key : low;
        high = key > high ? key : high;
    }
    int shift = bit_length(high - low) > bits ? bit_length(high - low) - bits : 0;
    return (Radix){low, shift, (size_t)((high - low) >> shift) + 1};
}

/* Copies `from` to `to` in order. They may be the same. */
static ALWAYS_INLINE void insertion_sort(char *to, const char *from, size_t count, size_t size)
{
    for (size_t i = 0; i < count; i++) {
        KeyedItem item;
        memcpy(&item, from + i * size, size);
        size_t place = i;
        for (; place > 0 && key_at(to, place - 1, size) > item.key; place--)
            memcpy(to + place * size, to + (place - 1) * size, size);
        memcpy(to + place * size, &item, size);
    }
}

static ALWAYS_INLINE bool sort_in_cache(const Sorter *sorter, char *items, size_t count,
                                        size_t size)
{
    Radix radix = choose_radix(items, count, bit_length(count) + 1, size);
    if (radix.buckets == 1)
        return true;

    uint32_t *starts = memset(sorter->counts, 0, radix.buckets * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        starts[digit_at(radix, items, i, size)]++;
    uint32_t largest = 0, start = 0;
    for (size_t bucket = 0; bucket < radix.buckets; bucket++) {
        uint32_t held = starts[bucket];
        largest = held > largest ? held : largest;
        starts[bucket] = start;
        start += held;
    }
    char *spare = sorter->spare;
    for (size_t i = 0; i < count; i++)
        memcpy(spare + starts[digit_at(radix, items, i, size)]++ * size, items + i * size, size);

    if (largest <= INSERTION_ITEMS) {
        insertion_sort(items, spare, count, size);
        return true;
    }
    /* Crowded buckets need another digit. That reuses the counts, so find their ends again. */
    memcpy(items, spare, count * size);
    for (size_t first = 0; first + INSERTION_ITEMS < count;) {
        size_t digit = digit_at(radix, items, first, size), end = first + INSERTION_ITEMS;
        if (digit_at(radix, items, end, size) != digit) {
            first++;
            continue;
        }
        while (end < count && digit_at(radix, items, end, size) == digit)
            end++;
        if (!sorter->sort(sorter, items + first * size, end - first))
            return false;
        first = end;
    }
    insertion_sort(items, items, count, size);
    return true;
}

/*
 * Swaps each item straight to its bucket and leaves what comes back for a later sweep. Unlike
 * following one cycle at a time, that lets the processor overlap the cache misses.
 */
static ALWAYS_INLINE bool permute(Host *host, char *items, Radix radix, size_t *next,
                                  const size_t *ends, size_t size)
{
    for (bool unfinished = true; unfinished;) {
        unfinished = false;
        for (size_t bucket = 0; bucket < radix.buckets; bucket++) {
            size_t first = next[bucket];
            size_t end = ends[bucket] - first > STRIDE ? first + STRIDE : ends[bucket];
            for (size_t i = first; i < end; i++) {
                char *home = items + next[digit_at(radix, items, i, size)]++ * size;
                KeyedItem item, displaced;
                memcpy(&item, items + i * size, size);
                memcpy(&displaced, home, size);
                memcpy(items + i * size, &displaced, size);
                memcpy(home, &item, size);
                __builtin_prefetch(home + 64, 1);
            }
            unfinished |= next[bucket] < ends[bucket];
            if (!keep_going(host, end - first))
                return false;
        }
    }
    return true;
}

static ALWAYS_INLINE bool split_in_place(const Sorter *sorter, char *items, size_t count,
                                         size_t size)
{
    Radix radix = choose_radix(items, count, SPLIT_BITS, size);
    if (radix.buckets == 1)
        return true;
    size_t *next = host_zalloc(sorter->host, 2 * radix.buckets, sizeof *next);
    if (!next)
        return false;

    size_t *ends = next + radix.buckets;
    bool ok = true;
    for (size_t first = 0; ok && first < count; first += STRIDE) {
        size_t end = count - first > STRIDE ? first + STRIDE : count;
        for (size_t i = first; i < end; i++)
            ends[digit_at(radix, items, i, size)]++;
        ok = keep_going(sorter->host, STRIDE);
    }
    for (size_t bucket = 1; bucket < radix.buckets; bucket++) {
        next[bucket] = ends[bucket - 1];
        ends[bucket] += next[bucket];
    }
    ok = ok && permute(sorter->host, items, radix, next, ends, size);
    for (size_t bucket = 0, first = 0; ok && bucket < radix.buckets; first = ends[bucket++])
        ok = sorter->sort(sorter, items + first * size, ends[bucket] - first);
    host_free(sorter->host, next);
    return ok;
}

static ALWAYS_INLINE bool sort_part(const Sorter *sorter, char *items, size_t count, size_t size)
{
    if (count <= INSERTION_ITEMS) {
        insertion_sort(items, items, count, size);
        return true;
    }
    if (!keep_going(sorter->host, count))
        return false;
    return count <= CACHE_ITEMS ? sort_in_cache(sorter, items, count, size)
                                : split_in_place(sorter, items, count, size);
}

static bool sort_key_part(const Sorter *sorter, char *items, size_t count)
{
    return sort_part(sorter, items, count, sizeof(uint64_t));
}

static bool sort_item_part(const Sorter *sorter, char *items, size_t count)
{
    return sort_part(sorter, items, count, sizeof(KeyedItem));
}

static ALWAYS_INLINE bool sort_all(Host *host, char *items, size_t count, size_t size)
{
    size_t in_order = 1;
    while (in_order < count && key_at(items, in_order - 1, size) <= key_at(items, in_order, size))
        in_order++;
    if (in_order >= count)
        return true;

    KeyedItem spare[STACK_ITEMS];
    uint32_t counts[4 * STACK_ITEMS];
    Sorter sorter = {host, size == sizeof(uint64_t) ? sort_key_part : sort_item_part, (char *)spare,
                     counts};
    if (count <= STACK_ITEMS)
        return sorter.sort(&sorter, items, count);

    size_t part = count < CACHE_ITEMS ? count : CACHE_ITEMS;
    sorter.spare = host_alloc(host, part, size + 4 * sizeof *counts);
    if (!sorter.spare)
        return false;
    sorter.counts = (uint32_t *)(sorter.spare + part * size);
    bool ok = sorter.sort(&sorter, items, count);
    host_free(host, sorter.spare);
    return ok;
}

/* Sorts the new items, then merges from the back, where the room is. */
static ALWAYS_INLINE bool sort_new(Host *host, char *items, size_t sorted, size_t count,
                                   size_t size)
{
    size_t added = count - sorted;
    if (added == 0)
        return true;
    if (!sort_all(host, items + sorted * size, added, size))
        return false;
    if (sorted == 0)
        return true;

    KeyedItem few[INSERTION_ITEMS];
    char *tail = added <= COUNT_OF(few) ? (char *)few : host_alloc(host, added, size);
    if (!tail)
        return false;
    memcpy(tail, items + sorted * size, added * size);
    bool ok = true;
    while (ok && added > 0 && sorted > 0) {
        bool old_last = key_at(items, sorted - 1, size) > key_at(tail, added - 1, size);
        const char *last = old_last ? items + (sorted - 1) * size : tail + (added - 1) * size;
        memcpy(items + (sorted + added - 1) * size, last, size);
        sorted -= old_last;
        added -= !old_last;
        ok = (sorted + added) % STRIDE != 0 || keep_going(host, STRIDE);
    }
    memcpy(items + sorted * size, tail, added * size);
    if (tail != (char *)few)
        host_free(host, tail);
    return ok;
}

bool sort_new_keys(Host *host, uint64_t *keys, size_t sorted, size_t count)
{
    return sort_new(host, (char *)keys, sorted, count, sizeof *keys);
}

bool sort_new_items(Host *host, KeyedItem *items, size_t sorted, size_t count)
{
    return sort_new(host, (char *)items, sorted, count, sizeof *items);
}

bool sort_keys(Host *host, uint64_t *keys, size_t count)
{
    return sort_new_keys(host, keys, 0, count);
}

bool sort_items(Host *host, KeyedItem *items, size_t count)
{
    return sort_new_items(host, items, 0, count);
}
