/* Runs any function in every way that a host would, and checks what each must promise. */
#ifndef SQLMETRICS_CALLS_H
#define SQLMETRICS_CALLS_H

#include "catalogue.h"
#include "test_host.h"

typedef SqlValue Row[MAX_ARGUMENTS];

typedef struct {
    Form form;
    size_t rows;
    Row *values;
} Call;

typedef struct {
    uint64_t digest; /* of every result, and of the fault that ended the call */
    size_t values;   /* results that were not NULL */
} Outcome;

/*
 * A scalar or table function is called on each row. An aggregate takes them in two parts, which it
 * merges, and then as a sliding window. Stops at the first fault, which stays in the host.
 *
 * A check fails on a leak, on a step whose verdict and fault disagree, and on text that is no
 * UTF-8.
 */
Outcome run_call(const Call *call, TestHost *host);

/* Of the argument that sets the field of Args at this offset; -1 if there is none. */
int position_of(const Form *form, size_t offset);

#endif
