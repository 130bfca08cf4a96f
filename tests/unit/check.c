#include "check.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static Test *tests;
static jmp_buf end_of_test;
static uint64_t random_state;

void register_test(Test *test)
{
    test->next = tests;
    tests = test;
}

void check_failed(const char *file, int line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    printf("%s:%d: ", file, line);
    vprintf(format, values);
    printf("\n");
    va_end(values);
    longjmp(end_of_test, 1);
}

void check_close(double got, double expected, double within, const char *file, int line)
{
    if (got != expected && !(fabs(got - expected) <= within) && !(isnan(got) && isnan(expected)))
        check_failed(file, line, "got %.17g, expected %.17g", got, expected);
}

void check_fault(Host *host, const char *words, const char *file, int line)
{
    const Fault *fault = host->fault;
    if (!failed(host))
        check_failed(file, line, "no fault, expected one with \"%s\"", words);
    if (!strstr(fault->message, words) && !strstr(fault->hint, words))
        check_failed(file, line, "got the fault \"%s\", expected \"%s\"", fault->message, words);
    host->fault->cause = FAULT_NONE;
}

/* SplitMix64 */
uint64_t random_bits(void)
{
    uint64_t z = random_state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

double random_unit(void)
{
    return (double)(random_bits() >> 11) * 0x1p-53;
}

static bool passes(const Test *test)
{
    static TestHost host;
    test_host_open(&host);
    random_state = 0;
    if (setjmp(end_of_test) != 0)
        return false;
    test->run(&host.host);
    if (failed(&host.host))
        check_failed(test->name, 0, "left the fault \"%s\"", host.fault.message);
    if (host.blocks > 0)
        check_failed(test->name, 0, "left %zu blocks allocated", host.blocks);
    return true;
}

int main(int count, char **words)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    int passed = 0, failures = 0;
    for (const Test *test = tests; test; test = test->next) {
        if (count > 1 && !strstr(test->name, words[1]))
            continue;
        bool ok = passes(test);
        if (!ok)
            printf("FAILED %s\n", test->name);
        passed += ok;
        failures += !ok;
    }
    printf("unit: %d passed, %d failed\n", passed, failures);
    return failures > 0 || passed == 0;
}
