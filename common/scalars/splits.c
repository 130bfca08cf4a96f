/*
 * Folds and bootstrap weights. Users store them, so they must never change, and they use integer
 * arithmetic only, so that every machine agrees. docs/splits.md defines the hash.
 */
#include "base/hash.h"
#include "catalogue/formulas.h"

/* Each use has its own salt, so that a key's fold says nothing about its weight. */
static uint64_t hash_id(char salt, double seed, Tag id)
{
    enum { SEED_AT = 1, TYPE_AT = 9, ID_AT = 10 };
    uint8_t message[ID_AT + MAX_TAG_BYTES];
    message[0] = (uint8_t)salt;
    store_u64(message + SEED_AT, (uint64_t)(int64_t)seed);
    message[TYPE_AT] = (uint8_t)id.type;
    if (id.type == TAG_INTEGER) {
        store_u64(message + ID_AT, (uint64_t)id.integer);
        return xxh64(message, ID_AT + sizeof id.integer, 0);
    }
    memcpy(message + ID_AT, id.text, id.size);
    return xxh64(message, ID_AT + id.size, 0);
}

SqlValue kfold(const Args *args)
{
    return integer_value((int64_t)(hash_id('k', args->seed, args->id) % (uint64_t)args->k));
}

double bootstrap_weight(const Args *args)
{
    /* floor(2^64 P(X <= i)) for a Poisson X of mean 1 */
    static const uint64_t at_most[] = {
        0x5E2D58D8B3BCDF1A, 0xBC5AB1B16779BE35, 0xEB715E1DC1582DC2, 0xFB23979734A252F1,
        0xFF1025F59174DC3D, 0xFFD90F3BA4055E19, 0xFFFA8B71FC72C913, 0xFFFF540C0914B3C9,
        0xFFFFED1F4AA8F120, 0xFFFFFE216E641462, 0xFFFFFFD4D85D3183, 0xFFFFFFFC6DA262B4,
        0xFFFFFFFFBA12D178, 0xFFFFFFFFFB07C64C, 0xFFFFFFFFFFAB8EA5, 0xFFFFFFFFFFFABE22,
        0xFFFFFFFFFFFFB11A, 0xFFFFFFFFFFFFFBA1, 0xFFFFFFFFFFFFFFC5, 0xFFFFFFFFFFFFFFFD,
    };
    uint64_t hash = hash_id('b', args->seed, args->id);
    size_t draw = 0;
    while (draw < COUNT_OF(at_most) && hash >= at_most[draw])
        draw++;
    return (double)draw;
}
