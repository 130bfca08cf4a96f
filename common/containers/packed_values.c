#include "containers/packed_values.h"

typedef enum { WEIGHTS_ONE, WEIGHTS_WHOLE, WEIGHTS_REAL } WeightCoding;

/* Far above any total of weights times costs, and far below where sums of them overflow. */
#define MAX_PACKED_WEIGHT 1e200

typedef struct {
    size_t count; /* 0 ends the list */
    unsigned width, shift;
    WeightCoding coding;
    const uint8_t *gaps;
} BlockLayout;

static WeightCoding coding_for(const double *weights, size_t count)
{
    WeightCoding coding = WEIGHTS_ONE;
    for (size_t i = 0; weights && i < count; i++) {
        if (weights[i] == 1)
            continue;
        if (weights[i] > 0x1p53 || weights[i] != floor(weights[i]))
            return WEIGHTS_REAL;
        coding = WEIGHTS_WHOLE;
    }
    return coding;
}

/* With no weights, each key weighs 1. */
static void put_block(Writer *out, const uint64_t *keys, const double *weights, size_t count)
{
    uint64_t any_gap = 0;
    for (size_t i = 1; i < count; i++)
        any_gap |= keys[i] - keys[i - 1];
    /* Scores that were once floats, or are whole, end in many zero bits. */
    unsigned shift = any_gap ? (unsigned)__builtin_ctzll(any_gap) : 0;
    unsigned width = any_gap ? (unsigned)(71 - __builtin_clzll(any_gap >> shift)) / 8 : 0;
    WeightCoding coding = coding_for(weights, count);

    put_byte(out, (unsigned)count);
    put_byte(out, (unsigned)coding << 4 | width);
    put_byte(out, shift);
    put_u64(out, keys[0]);
    uint8_t *gaps = put_space(out, (count - 1) * width + sizeof(uint64_t));
    if (!gaps)
        return;
    for (size_t i = 1; i < count; i++, gaps += width)
        store_u64(gaps, (keys[i] - keys[i - 1]) >> shift);
    out->size -= sizeof(uint64_t); /* that was room for the last store to overhang */

    for (size_t i = 0; coding != WEIGHTS_ONE && i < count; i++) {
        if (weights[i] > MAX_PACKED_WEIGHT)
            fail_limit(out->host, "the total weight of one score is past the limit of 1e200");
        if (coding == WEIGHTS_WHOLE)
            put_varint(out, (uint64_t)weights[i]);
        else
            put_double(out, weights[i]);
    }
}

/*
 * A quick way for keys that all weigh 1: it packs blocks straight from the array, until one would
 * hold a tie. The keys that it has packed are removed from the front of `values`.
 */
static void pack_distinct_keys(Writer *out, SortedValues *values)
{
    while (values->key_count > 0 && keep_going(out->host, SCAN_BATCH)) {
        size_t left = values->key_count, count = left < SCAN_BATCH ? left : SCAN_BATCH;
        for (size_t i = 1; i <= count && i < left; i++)
            if (values->keys[i] == values->keys[i - 1])
                return;
        put_block(out, values->keys, NULL, count);
        values->keys += count;
        values->key_count -= count;
    }
}

void pack_values(Writer *out, const SortedValues *values, double scale)
{
    SortedValues rest = *values;
    if (rest.item_count == 0 && rest.unit * scale == 1)
        pack_distinct_keys(out, &rest);
    Scan scan;
    scan_start(&scan, out->host, &rest);
    while (scan_peek(&scan) != END_KEY && !failed(out->host)) {
        uint64_t keys[SCAN_BATCH];
        double weights[SCAN_BATCH];
        size_t count = 0;
        while (count < SCAN_BATCH && scan_peek(&scan) != END_KEY) {
            keys[count] = scan_peek(&scan);
            weights[count] = scan_take(&scan, keys[count]) * scale;
            if (weights[count] > 0)
                count++;
        }
        if (count > 0)
            put_block(out, keys, weights, count);
    }
    put_byte(out, 0);
}

/* Reads a block up to its weights. Its count is 0 at the end of the list, or on damage. */
static BlockLayout get_block(Reader *in, uint64_t *first_key)
{
    BlockLayout block = {.count = get_byte(in)};
    const uint8_t *header = block.count > 0 ? get_bytes(in, 2 + sizeof *first_key) : NULL;
    if (!header)
        return (BlockLayout){0};
    block.coding = (WeightCoding)(header[0] >> 4);
    block.width = header[0] & 15;
    block.shift = header[1];
    *first_key = load_u64(header + 2);
    require(in, block.count <= SCAN_BATCH && header[0] >> 4 <= WEIGHTS_REAL && block.width <= 8 &&
                    block.shift < 64 && (block.width > 0) == (block.count > 1));
    block.gaps = get_bytes(in, (block.count - 1) * block.width);
    return block.gaps ? block : (BlockLayout){0};
}

static double get_weight(Reader *in, WeightCoding coding)
{
    double weight = coding == WEIGHTS_WHOLE ? (double)get_varint(in) : get_double(in);
    require(in, weight > 0 && weight <= MAX_PACKED_WEIGHT);
    return weight;
}

/* Fills keys[1..]; false unless they rise strictly. */
static bool unpack_keys(const BlockLayout *block, const uint8_t *input_end, uint64_t *keys)
{
    size_t width = block->width, size = (block->count - 1) * width;
    const uint8_t *gaps = block->gaps;
    uint8_t padded[SCAN_BATCH * sizeof(uint64_t)];
    if ((size_t)(input_end - gaps) < size + sizeof(uint64_t)) {
        /* Each load takes eight bytes, which here would pass the end of the input. */
        memset(padded + size, 0, sizeof(uint64_t));
        gaps = memcpy(padded, gaps, size);
    }
    uint64_t mask = width == 8 ? UINT64_MAX : (UINT64_C(1) << 8 * width) - 1;
    uint64_t step = UINT64_C(1) << block->shift, key = keys[0];
    for (size_t i = 1, count = block->count; i < count; i++, gaps += width) {
        uint64_t next = key + (load_u64(gaps) & mask) * step;
        if (UNLIKELY(next <= key))
            return false;
        keys[i] = key = next;
    }
    return true;
}

/* Whether rising keys leave out NaN and -0, as key_of does. */
static bool keys_are_numbers(const uint64_t *keys, size_t count)
{
    const uint64_t minus_zero = bits_of(-0.0);
    if (keys[0] <= minus_zero && keys[count - 1] >= minus_zero)
        for (size_t i = 0; i < count; i++)
            if (keys[i] == minus_zero)
                return false;
    return keys[0] >= key_of(INFINITY) && keys[count - 1] <= key_of(-INFINITY);
}

static bool refill_from_packed(Scan *scan)
{
    Reader *in = &scan->rest.packed;
    uint64_t *keys = scan->key_buffer;
    BlockLayout block = get_block(in, &keys[0]);
    if (block.count == 0)
        return false;
    if (!intact(in, scan->host,
                keys[0] > scan->rest.last_key && unpack_keys(&block, in->end, keys) &&
                    keys_are_numbers(keys, block.count)))
        return false;
    for (size_t i = 0; block.coding != WEIGHTS_ONE && i < block.count; i++)
        scan->weight_buffer[i] = get_weight(in, block.coding);

    scan->rest.last_key = keys[block.count - 1];
    scan->key = keys;
    scan->end = keys + block.count;
    scan->weight = block.coding == WEIGHTS_ONE ? NULL : scan->weight_buffer;
    return true;
}

bool open_packed_values(Reader *in, Host *host, SortedValues *values)
{
    *values = (SortedValues){.refill = refill_from_packed, .unit = 1, .packed = *in};
    BlockLayout block;
    uint64_t first_key;
    while ((block = get_block(in, &first_key)).count > 0 && keep_going(host, block.count)) {
        if (block.coding == WEIGHTS_ONE)
            compensated_add(&values->total, (double)block.count);
        else
            for (size_t i = 0; i < block.count; i++)
                compensated_add(&values->total, get_weight(in, block.coding));
    }
    return intact(in, host, true);
}
