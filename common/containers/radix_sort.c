/*
 * A most-significant-digit radix sort of 64-bit keys.
 *
 * A radix sort never compares two keys. It takes their leading bits as a digit, counts how many
 * keys have each digit, and so knows where each bucket starts and can move every key straight
 * there. Each bucket is then sorted by the bits that follow. Here a digit is measured from the
 * smallest key at hand and scaled to their range, so scores that crowd together still spread out.
 *
 * There are two stages. An input too large for the cache is split in place, with neighbouring
 * digits joined into parts of about equal size. A part that fits the cache is scattered into about
 * as many buckets as it has items, after which an insertion sort has little to move.
 *
 * Loops read a batch of keys before they store any. Under many hypervisors, as a defence against
 * Spectre, a load must wait until the addresses of all earlier stores are known, and batching then
 * more than doubles the speed. The code is written once for any item size, and the compiler
 * specializes it for the two in use.
 */
#include "containers/sort.h"

enum {
    INSERTION_ITEMS = 15,
    STACK_ITEMS = 256,
    CACHE_ITEMS = 1 << 14,
    SMALLEST_PART = 1 << 11,
    PARTS_IN_SPLIT = 1 << 9, /* aimed at; there may be twice as many */
    BATCH = 8,
    STRIDE = 1 << 16, /* items between reports of progress */
};

#define FOR_BATCH(j) _Pragma("GCC unroll 8") for (size_t j = 0; j < BATCH; j++)

typedef struct Sorter Sorter;
struct Sorter {
    Host *host;
    bool (*sort)(const Sorter *sorter, char *items, size_t count);
    char *spare;      /* room for one part that fits the cache */
    uint32_t *counts; /* and for its buckets */
};

/* digit = (key - base) >> shift, and is below `digits` */
typedef struct {
    uint64_t base;
    int shift;
    size_t digits;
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

static ALWAYS_INLINE KeyedItem item_at(const char *items, size_t i, size_t size)
{
    KeyedItem item = {.key = key_at(items, i, size), .payload = 0};
    if (size == sizeof item)
        memcpy(&item.payload, items + i * size + sizeof item.key, sizeof item.payload);
    return item;
}

static ALWAYS_INLINE uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static ALWAYS_INLINE uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static ALWAYS_INLINE Radix choose_radix(const char *items, size_t count, int bits, size_t size)
{
    /* Working from both ends gives two chains of comparisons that can run at the same time. */
    uint64_t low = UINT64_MAX, high = 0, other_low = low, other_high = high;
    for (size_t i = 0; 2 * i < count; i++) {
        uint64_t key = key_at(items, i, size), other = key_at(items, count - 1 - i, size);
        low = smaller(low, key);
        high = larger(high, key);
        other_low = smaller(other_low, other);
        other_high = larger(other_high, other);
    }
    low = smaller(low, other_low);
    uint64_t range = larger(high, other_high) - low;
    int shift = bit_length(range) > bits ? bit_length(range) - bits : 0;
    return (Radix){low, shift, (size_t)(range >> shift) + 1};
}

static ALWAYS_INLINE void count_digits(Radix radix, const char *items, size_t count,
                                       uint32_t *counts, size_t size)
{
    size_t i = 0;
    for (; i + BATCH <= count; i += BATCH) {
        size_t digits[BATCH];
        FOR_BATCH (j)
            digits[j] = digit_at(radix, items, i + j, size);
        FOR_BATCH (j)
            counts[digits[j]]++;
    }
    for (; i < count; i++)
        counts[digit_at(radix, items, i, size)]++;
}

/* Leaves each of `starts` at the end of its bucket. */
static ALWAYS_INLINE void scatter(Radix radix, const char *items, size_t count, uint32_t *starts,
                                  char *to, size_t size)
{
    size_t i = 0;
    for (; i + BATCH <= count; i += BATCH) {
        size_t places[BATCH];
        FOR_BATCH (j)
            places[j] = digit_at(radix, items, i + j, size);
        FOR_BATCH (j)
            places[j] = starts[places[j]]++;
        FOR_BATCH (j)
            memcpy(to + places[j] * size, items + (i + j) * size, size);
    }
    for (; i < count; i++)
        memcpy(to + starts[digit_at(radix, items, i, size)]++ * size, items + i * size, size);
}

/* Puts an item among the `place` sorted ones before it. */
static ALWAYS_INLINE void insert(char *items, size_t place, KeyedItem item, size_t size)
{
    for (; place > 0 && key_at(items, place - 1, size) > item.key; place--)
        memcpy(items + place * size, items + (place - 1) * size, size);
    memcpy(items + place * size, &item, size);
}

static ALWAYS_INLINE void put_in_order(KeyedItem *low, KeyedItem *high)
{
    uint64_t key = low->key;
    uint64_t swap = (low->payload ^ high->payload) & (0 - (uint64_t)(key > high->key));
    low->key = smaller(key, high->key);
    high->key = larger(key, high->key);
    low->payload ^= swap;
    high->payload ^= swap;
}

/*
 * Copies `from` to `to` in order; they may be the same. The largest three so far stay in
 * registers, so an item that is at most three places out costs no mispredicted branch.
 */
static ALWAYS_INLINE void insertion_sort(char *to, const char *from, size_t count, size_t size)
{
    enum { HELD = 3 };
    KeyedItem held[HELD] = {{0}};
    size_t i = 0;
    for (; i < HELD && i < count; i++)
        insert(to, i, item_at(from, i, size), size);
    if (i == count)
        return;
    held[0] = item_at(to, 0, size);
    held[1] = item_at(to, 1, size);
    held[2] = item_at(to, 2, size);
    for (uint64_t last_written = 0; i < count; i++) {
        KeyedItem item = item_at(from, i, size);
        if (UNLIKELY(item.key < last_written)) {
            insert(to, i - HELD, item, size);
            continue;
        }
        put_in_order(&held[2], &item);
        put_in_order(&held[1], &held[2]);
        put_in_order(&held[0], &held[1]);
        memcpy(to + (i - HELD) * size, &held[0], size);
        last_written = held[0].key;
        held[0] = held[1];
        held[1] = held[2];
        held[2] = item;
    }
    memcpy(to + (count - 3) * size, &held[0], size);
    memcpy(to + (count - 2) * size, &held[1], size);
    memcpy(to + (count - 1) * size, &held[2], size);
}

/*
 * Sorts each bucket that is too large for the insertion sort, by its next digit. That overwrites
 * sorter->counts, so the buckets' ends are found from the items themselves.
 */
static ALWAYS_INLINE bool sort_crowded_buckets(const Sorter *sorter, Radix radix, char *items,
                                               size_t count, size_t size)
{
    for (size_t first = 0; first + INSERTION_ITEMS < count;) {
        size_t digit = digit_at(radix, items, first, size), end = first + INSERTION_ITEMS;
        if (digit_at(radix, items, end, size) != digit) {
            first++;
            continue;
        }
        uint64_t differences = 0;
        for (end = first; end < count && digit_at(radix, items, end, size) == digit; end++)
            differences |= key_at(items, end, size) ^ key_at(items, first, size);
        if (differences != 0 && !sorter->sort(sorter, items + first * size, end - first))
            return false;
        first = end;
    }
    return true;
}

static ALWAYS_INLINE bool sort_in_cache(const Sorter *sorter, char *items, size_t count,
                                        size_t size)
{
    Radix radix = choose_radix(items, count, bit_length(count), size);
    if (radix.digits == 1)
        return true;

    uint32_t *starts = memset(sorter->counts, 0, radix.digits * sizeof *starts);
    count_digits(radix, items, count, starts, size);
    uint32_t any_count = 0, start = 0;
#pragma GCC unroll 4
    for (size_t digit = 0; digit < radix.digits; digit++) {
        uint32_t held = starts[digit];
        any_count |= held;
        starts[digit] = start;
        start += held;
    }
    scatter(radix, items, count, starts, sorter->spare, size);
    if (any_count <= INSERTION_ITEMS) {
        insertion_sort(items, sorter->spare, count, size);
        return true;
    }
    memcpy(items, sorter->spare, count * size);
    if (!sort_crowded_buckets(sorter, radix, items, count, size))
        return false;
    insertion_sort(items, items, count, size);
    return true;
}

/* Neighbouring digits, joined into parts of about equal size. */
typedef struct {
    Radix radix;
    size_t parts;
    size_t next[2 * PARTS_IN_SPLIT + 2], ends[2 * PARTS_IN_SPLIT + 2];
    uint32_t part_of[]; /* each digit's; at first, its count */
} Split;

static void plan_split(Split *split, size_t count)
{
    size_t aim = larger(count / PARTS_IN_SPLIT + 1, SMALLEST_PART), part = 0, end = 0;
    for (size_t digit = 0; digit < split->radix.digits; digit++) {
        size_t held = split->part_of[digit], so_far = end - split->next[part];
        if (held > 0 && so_far > 0 && so_far + held > aim)
            split->next[++part] = end;
        split->part_of[digit] = (uint32_t)part;
        split->ends[part] = end += held;
    }
    split->parts = part + 1;
}

static ALWAYS_INLINE void swap_items(char *items, size_t a, size_t b, size_t size)
{
    KeyedItem first = item_at(items, a, size), second = item_at(items, b, size);
    memcpy(items + a * size, &second, size);
    memcpy(items + b * size, &first, size);
}

/*
 * Swaps each item from `first` to `end` into the part where it belongs. The item that comes back in
 * exchange may be misplaced too, and is left for the next sweep.
 */
static ALWAYS_INLINE void sweep(Split *split, char *items, size_t first, size_t end, size_t size)
{
    const Radix radix = split->radix;
    for (; first + BATCH <= end; first += BATCH) {
        size_t homes[BATCH];
        FOR_BATCH (j)
            homes[j] = split->part_of[digit_at(radix, items, first + j, size)];
        FOR_BATCH (j)
            homes[j] = split->next[homes[j]]++;
        FOR_BATCH (j) {
            swap_items(items, first + j, homes[j], size);
            __builtin_prefetch(items + homes[j] * size + 64, 1);
        }
    }
    for (; first < end; first++) {
        size_t part = split->part_of[digit_at(radix, items, first, size)];
        swap_items(items, first, split->next[part]++, size);
    }
}

/*
 * Moves every item into its part. The usual way follows one cycle of swaps at a time, and so waits
 * for each cache miss in turn. The swaps of a sweep are independent, so their misses overlap.
 */
static ALWAYS_INLINE bool permute(Host *host, Split *split, char *items, size_t size)
{
    for (bool unfinished = true; unfinished;) {
        unfinished = false;
        for (size_t part = 0; part < split->parts; part++) {
            size_t first = split->next[part], end = smaller(split->ends[part], first + STRIDE);
            sweep(split, items, first, end, size);
            unfinished |= split->next[part] < split->ends[part];
            if (!keep_going(host, end - first))
                return false;
        }
    }
    return true;
}

static ALWAYS_INLINE bool split_in_place(const Sorter *sorter, char *items, size_t count,
                                         size_t size)
{
    Host *host = sorter->host;
    Radix radix = choose_radix(items, count, (int)smaller(bit_length(count) - 4, 16), size);
    if (radix.digits == 1)
        return true;
    Split *split = host_zalloc(host, 1, sizeof *split + radix.digits * sizeof *split->part_of);
    if (!split)
        return false;
    split->radix = radix;

    bool ok = true;
    for (size_t first = 0; ok && first < count; first += STRIDE) {
        size_t stride = smaller(count - first, STRIDE);
        count_digits(radix, items + first * size, stride, split->part_of, size);
        ok = keep_going(host, stride);
    }
    plan_split(split, count);
    ok = ok && permute(host, split, items, size);
    for (size_t part = 0, first = 0; ok && part < split->parts; first = split->ends[part++])
        ok = sorter->sort(sorter, items + first * size, split->ends[part] - first);
    host_free(host, split);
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

    if (count > UINT32_MAX)
        return fail_limit(host, "one group is past the limit of 4294967295 values to sort");

    KeyedItem spare[STACK_ITEMS];
    uint32_t counts[2 * STACK_ITEMS];
    Sorter sorter = {host, size == sizeof(uint64_t) ? sort_key_part : sort_item_part, (char *)spare,
                     counts};
    if (count <= STACK_ITEMS)
        return sorter.sort(&sorter, items, count);

    size_t part = count < CACHE_ITEMS ? count : CACHE_ITEMS;
    sorter.spare = host_alloc(host, part, size + 2 * sizeof *counts);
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
