/* XXH64, after its specification. Checksums and folds are stored, so it must never change. */
#ifndef SQLMETRICS_HASH_H
#define SQLMETRICS_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t xxh64(const void *data, size_t size, uint64_t seed);

#endif
