/* The GCC and Clang attributes in use. */
#ifndef SQLMETRICS_COMPILER_H
#define SQLMETRICS_COMPILER_H

#include <stddef.h>

/* Under these options the code would compile, and give wrong numbers. */
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || __FINITE_MATH_ONLY__
#error "sqlmetrics needs IEEE arithmetic: build it without -ffast-math, -Ofast and their parts"
#elif __FLT_EVAL_METHOD__ == 2
#error "sqlmetrics needs each operation rounded to a double: build it with -msse2 -mfpmath=sse"
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(at, first) __attribute__((format(gnu_printf, at, first)))
#else
#define PRINTF_LIKE(at, first) __attribute__((format(__printf__, at, first)))
#endif

/* The C tests do without: instrumenting every inlined copy takes minutes. */
#ifndef ALWAYS_INLINE
#define ALWAYS_INLINE inline __attribute__((always_inline))
#endif
#define NEVER_INLINE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/*
 * Brings a valid address into the cache by reading it. A prefetch instruction would be cheaper, but
 * processors drop those when many pages miss the TLB at once, which is just when this is needed.
 */
static inline void touch(const void *address)
{
    (void)*(const volatile char *)address;
}

static inline void touch_all(const void *block, size_t size)
{
    for (size_t at = 0; at < size; at += 64)
        touch((const char *)block + at);
    touch((const char *)block + size - 1);
}

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
