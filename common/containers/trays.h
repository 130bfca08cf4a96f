/*
 * Weighted values on their way to very many numbered places. All-zero bytes are empty.
 *
 * Taking each value straight to its place would miss the cache every time. So it waits in a tray,
 * which serves a run of neighbouring places. A full tray is sorted by place, and each place then
 * gets all its values in one visit.
 */
#ifndef SQLMETRICS_TRAYS_H
#define SQLMETRICS_TRAYS_H

#include "containers/sort.h"

enum {
    TRAY_PLACES = 1024,
    TRAY_BYTES = 320 * TRAY_PLACES, /* 32 values for each place, which still fits the cache */
    PLAIN_RECORD = sizeof(uint16_t) + sizeof(double), /* a place in the tray, and a value */
    WEIGHTED_RECORD = PLAIN_RECORD + sizeof(double),  /* its place has TRAY_PLACES added */
};

typedef struct {
    uint8_t *records;
    size_t size, capacity;
} Tray;

/* Takes the keys and weights of one place, of which there is at least one. */
typedef bool Deliver(void *receiver, Host *host, size_t place, const KeyedItem *items,
                     size_t count);

typedef struct {
    Tray *trays;
    size_t count;
} Trays;

/* The tray of a place, with room for a record. It is emptied first if it is full. */
Tray *trays_make_room(Trays *trays, Host *host, size_t place, Deliver *deliver, void *receiver);

static inline bool trays_put(Trays *trays, Host *host, size_t place, double value, double weight,
                             Deliver *deliver, void *receiver)
{
    Tray *tray = place / TRAY_PLACES < trays->count ? &trays->trays[place / TRAY_PLACES] : NULL;
    if (UNLIKELY(!tray || tray->capacity - tray->size < WEIGHTED_RECORD) &&
        !(tray = trays_make_room(trays, host, place, deliver, receiver)))
        return false;
    uint8_t *record = tray->records + tray->size;
    tray->size += weight == 1 ? PLAIN_RECORD : WEIGHTED_RECORD;
    uint16_t head = (uint16_t)(place % TRAY_PLACES + (weight == 1 ? 0 : TRAY_PLACES));
    memcpy(record, &head, sizeof head);
    memcpy(record + sizeof head, &value, sizeof value);
    if (weight != 1)
        memcpy(record + PLAIN_RECORD, &weight, sizeof weight);
    __builtin_prefetch((const void *)((uintptr_t)record + 128), 1);
    return true;
}

/* Delivers all that waits. Each tray is freed in turn, so its memory can serve the next places. */
bool trays_empty(Trays *trays, Host *host, Deliver *deliver, void *receiver);

void trays_release(Trays *trays, Host *host);

#endif
