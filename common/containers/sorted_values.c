#include "containers/sorted_values.h"

/* Plain keys are scanned where they lie, in batches only so that the scan can be cancelled. */
static bool refill_from_keys(Scan *scan)
{
    SortedValues *rest = &scan->rest;
    size_t count = rest->key_count < 8192 ? rest->key_count : 8192;
    if (count == 0)
        return false;
    scan->key = rest->keys;
    scan->end = rest->keys += count;
    scan->weight = NULL;
    rest->key_count -= count;
    return true;
}

static bool refill_from_both(Scan *scan)
{
    SortedValues *rest = &scan->rest;
    if (rest->item_count == 0)
        return refill_from_keys(scan);
    size_t count = 0;
    for (; count < SCAN_BATCH && rest->item_count > 0; count++) {
        if (rest->key_count > 0 && *rest->keys < rest->items->key) {
            scan->key_buffer[count] = *rest->keys++;
            scan->weight_buffer[count] = rest->unit;
            rest->key_count--;
        } else {
            scan->key_buffer[count] = rest->items->key;
            scan->weight_buffer[count] = rest->items++->weight;
            rest->item_count--;
        }
    }
    scan->key = scan->key_buffer;
    scan->end = scan->key + count;
    scan->weight = scan->weight_buffer;
    return true;
}

SortedValues sorted_arrays(const uint64_t *keys, size_t key_count, double unit,
                           const KeyedItem *items, size_t item_count)
{
    Compensated total = {key_count > 0 ? unit * (double)key_count : 0, 0};
    for (size_t i = 0; i < item_count; i++)
        compensated_add(&total, items[i].weight);
    return (SortedValues){.total = total,
                          .refill = refill_from_both,
                          .keys = keys,
                          .key_count = key_count,
                          .unit = unit,
                          .items = items,
                          .item_count = item_count};
}

void scan_refill(Scan *scan)
{
    if (scan->rest.refill(scan) && keep_going(scan->host, (size_t)(scan->end - scan->key)))
        return;
    scan->key_buffer[0] = END_KEY;
    scan->key = scan->key_buffer;
    scan->end = scan->key + 1;
}

void scan_start(Scan *scan, Host *host, const SortedValues *values)
{
    scan->host = host;
    scan->rest = *values;
    scan_refill(scan);
}
