/* A small test harness. Each test gets a host, and fails if it leaves memory there. */
#ifndef SQLMETRICS_CHECK_H
#define SQLMETRICS_CHECK_H

#include <math.h>

#include "test_host.h"

typedef struct Test {
    const char *name;
    void (*run)(Host *host);
    struct Test *next;
} Test;

void register_test(Test *test);

#define TEST(name)                                                                                 \
    static void name(Host *host);                                                                  \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static Test test = {#name, name, NULL};                                                    \
        register_test(&test);                                                                      \
    }                                                                                              \
    static void name(Host *host)

/* A failed check ends its test. */
_Noreturn void check_failed(const char *file, int line, const char *format, ...) PRINTF_LIKE(3, 4);

#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, "%s", #condition))

/* NaN is close to NaN. */
void check_close(double got, double expected, double within, const char *file, int line);
#define CHECK_CLOSE(got, expected, within) check_close(got, expected, within, __FILE__, __LINE__)
#define CHECK_SAME(got, expected) CHECK_CLOSE(got, expected, 0)

/* The host has a fault whose message or hint contains `words`. Clears it. */
void check_fault(Host *host, const char *words, const char *file, int line);
#define CHECK_FAULT(host, words) check_fault(host, words, __FILE__, __LINE__)

/* The same sequence in every test. */
uint64_t random_bits(void);
double random_unit(void);

#endif
