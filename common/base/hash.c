#include "base/hash.h"

#include "base/bits.h"
#include "base/compiler.h"

#define PRIME_1 UINT64_C(0x9E3779B185EBCA87)
#define PRIME_2 UINT64_C(0xC2B2AE3D27D4EB4F)
#define PRIME_3 UINT64_C(0x165667B19E3779F9)
#define PRIME_4 UINT64_C(0x85EBCA77C2B2AE63)
#define PRIME_5 UINT64_C(0x27D4EB2F165667C5)

static uint64_t rotate_left(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static uint64_t absorb(uint64_t lane, uint64_t word)
{
    return rotate_left(lane + word * PRIME_2, 31) * PRIME_1;
}

static uint64_t hash_stripes(const uint8_t *at, size_t stripes, uint64_t seed)
{
    uint64_t a = seed + PRIME_1 + PRIME_2, b = seed + PRIME_2, c = seed, d = seed - PRIME_1;
    for (; stripes > 0; stripes--, at += 32) {
        a = absorb(a, load_u64(at));
        b = absorb(b, load_u64(at + 8));
        c = absorb(c, load_u64(at + 16));
        d = absorb(d, load_u64(at + 24));
    }
    uint64_t hash = rotate_left(a, 1) + rotate_left(b, 7) + rotate_left(c, 12) + rotate_left(d, 18);
    const uint64_t lanes[] = {a, b, c, d};
    for (size_t i = 0; i < COUNT_OF(lanes); i++)
        hash = (hash ^ absorb(0, lanes[i])) * PRIME_1 + PRIME_4;
    return hash;
}

uint64_t xxh64(const void *data, size_t size, uint64_t seed)
{
    const uint8_t *bytes = data;
    uint64_t hash = (size >= 32 ? hash_stripes(bytes, size / 32, seed) : seed + PRIME_5) + size;
    size_t i = size / 32 * 32;
    for (; size - i >= 8; i += 8)
        hash = rotate_left(hash ^ absorb(0, load_u64(bytes + i)), 27) * PRIME_1 + PRIME_4;
    if (size - i >= 4) {
        uint64_t word = bytes[i] | (uint64_t)bytes[i + 1] << 8 | (uint64_t)bytes[i + 2] << 16 |
                        (uint64_t)bytes[i + 3] << 24;
        hash = rotate_left(hash ^ word * PRIME_1, 23) * PRIME_2 + PRIME_3;
        i += 4;
    }
    for (; i < size; i++)
        hash = rotate_left(hash ^ bytes[i] * PRIME_5, 11) * PRIME_1;
    hash = (hash ^ hash >> 33) * PRIME_2;
    hash = (hash ^ hash >> 29) * PRIME_3;
    return hash ^ hash >> 32;
}
