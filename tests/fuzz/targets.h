/* What the fuzzers do with an input. The unit tests replay tests/fuzz/corpus through the same. */
#ifndef SQLMETRICS_FUZZ_TARGETS_H
#define SQLMETRICS_FUZZ_TARGETS_H

#include "examples.h"

typedef struct {
    const Example *examples; /* each lends its other arguments to the input */
    Host *memory;            /* for the time of one input */
    bool thorough;           /* try many more of them than a fuzzer has time for */
    size_t accepted;         /* calls that ended without a fault */
} Fuzzing;

enum { FUZZ_ROWS = 4 };

typedef void FuzzTarget(Fuzzing *fuzzing, const uint8_t *bytes, size_t size);

/* A byte for the kind, one for the flags, and the contents. The header and checksum are added. */
FuzzTarget fuzz_summary;

/* Given for every argument that takes JSON. */
FuzzTarget fuzz_json;

/* Given for every other argument: as text, as a blob, and if a numeral as an exact numeric. */
FuzzTarget fuzz_text;

#endif
