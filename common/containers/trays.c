#include "containers/trays.h"

typedef struct {
    size_t place, size;
    KeyedItem item;
} Record;

static inline Record read_record(const uint8_t *bytes)
{
    uint16_t head;
    double value, weight = 1;
    memcpy(&head, bytes, sizeof head);
    memcpy(&value, bytes + sizeof head, sizeof value);
    if (UNLIKELY(head >= TRAY_PLACES)) {
        memcpy(&weight, bytes + PLAIN_RECORD, sizeof weight);
        return (Record){head - TRAY_PLACES, WEIGHTED_RECORD, {key_of(value), .weight = weight}};
    }
    return (Record){head, PLAIN_RECORD, {key_of(value), .weight = weight}};
}

/* A counting sort. Leaves in `ends`, which starts as zeros, where each place's items end. */
static void sort_by_place(const Tray *tray, KeyedItem *items, uint32_t *ends)
{
    const uint8_t *first = tray->records, *end = first + tray->size;
    for (const uint8_t *at = first; at < end;) {
        Record record = read_record(at);
        ends[record.place]++;
        at += record.size;
    }
    for (uint32_t place = 0, start = 0; place < TRAY_PLACES; place++) {
        uint32_t held = ends[place];
        ends[place] = start;
        start += held;
    }
    for (const uint8_t *at = first; at < end;) {
        Record record = read_record(at);
        items[ends[record.place]++] = record.item;
        at += record.size;
    }
}

static bool empty_tray(Trays *trays, size_t number, Host *host, Deliver *deliver, void *receiver)
{
    Tray *tray = &trays->trays[number];
    if (tray->size == 0)
        return true;
    KeyedItem *items = host_alloc(host, tray->size / PLAIN_RECORD, sizeof *items);
    if (!items)
        return false;
    uint32_t ends[TRAY_PLACES] = {0};
    sort_by_place(tray, items, ends);
    bool ok = keep_going(host, tray->size / 2);
    tray->size = 0;
    for (size_t place = 0, start = 0; ok && place < TRAY_PLACES; start = ends[place++])
        ok = ends[place] == start || deliver(receiver, host, number * TRAY_PLACES + place,
                                             items + start, ends[place] - start);
    host_free(host, items);
    return ok;
}

Tray *trays_make_room(Trays *trays, Host *host, size_t place, Deliver *deliver, void *receiver)
{
    size_t number = place / TRAY_PLACES;
    Tray *all = host_extend(host, trays->trays, &trays->count, number + 1, sizeof *all);
    if (!all)
        return NULL;
    trays->trays = all;
    Tray *tray = &all[number];
    if (tray->capacity >= TRAY_BYTES)
        return empty_tray(trays, number, host, deliver, receiver) ? tray : NULL;
    uint8_t *records =
        host_reserve(host, tray->records, &tray->capacity, tray->capacity + TRAY_BYTES / 64, 1);
    if (!records)
        return NULL;
    tray->records = records;
    return tray;
}

bool trays_empty(Trays *trays, Host *host, Deliver *deliver, void *receiver)
{
    for (size_t number = 0; number < trays->count; number++) {
        if (!empty_tray(trays, number, host, deliver, receiver))
            return false;
        host_free(host, trays->trays[number].records);
        trays->trays[number] = (Tray){0};
    }
    return true;
}

void trays_release(Trays *trays, Host *host)
{
    for (size_t number = 0; number < trays->count; number++)
        host_free(host, trays->trays[number].records);
    host_free(host, trays->trays);
    *trays = (Trays){0};
}
