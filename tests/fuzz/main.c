/* libFuzzer's entry, for the target that FUZZ_TARGET names. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "check.h"
#include "targets.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_summary
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void check_failed(const char *file, int line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, values);
    fprintf(stderr, "\n");
    va_end(values);
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static TestHost host;
    static Scratch lasting;
    static const Example *examples;
    if (!examples) {
        test_host_open(&host);
        examples = all_examples(FUZZ_ROWS, scratch_open(&lasting, &host.host));
    }
    Scratch memory;
    FUZZ_TARGET(&(Fuzzing){examples, .memory = scratch_open(&memory, &host.host)}, bytes, size);
    scratch_clear(&memory);
    return 0;
}
