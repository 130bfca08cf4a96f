/* A bottom-up merge sort, because qsort takes no context and cannot be cancelled. */
#include "containers/sort.h"

/* A vector's keys are sorted on every row, where an allocation would cost more than the sort. */
enum { FEW = 8 };

static void insertion_sort(uint32_t *indexes, size_t count, CompareIndexes *compare,
                           const void *context)
{
    for (size_t i = 1; i < count; i++) {
        uint32_t index = indexes[i];
        size_t place = i;
        for (; place > 0 && compare(context, indexes[place - 1], index) > 0; place--)
            indexes[place] = indexes[place - 1];
        indexes[place] = index;
    }
}

bool sort_indexes(Host *host, uint32_t *indexes, size_t count, CompareIndexes *compare,
                  const void *context)
{
    if (count <= FEW) {
        insertion_sort(indexes, count, compare, context);
        return keep_going(host, 4 * count);
    }
    uint32_t *merged = host_alloc(host, count, sizeof *merged);
    bool ok = merged != NULL;
    for (size_t width = 1; ok && width < count; width *= 2) {
        for (size_t first = 0; ok && first < count; first += 2 * width) {
            size_t middle = count - first > width ? first + width : count;
            size_t end = count - middle > width ? middle + width : count;
            for (size_t i = first, left = first, right = middle; ok && i < end; i++) {
                bool from_left = right == end || (left < middle && compare(context, indexes[left],
                                                                           indexes[right]) <= 0);
                merged[i] = indexes[from_left ? left++ : right++];
                ok = keep_going(host, 4);
            }
        }
        if (ok)
            memcpy(indexes, merged, count * sizeof *indexes);
    }
    host_free(host, merged);
    return ok;
}
