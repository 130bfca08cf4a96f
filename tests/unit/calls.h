/* Runs any function in every way that a host would, and checks what each must promise. */
#ifndef SQLMETRICS_CALLS_H
#define SQLMETRICS_CALLS_H

#include "engine/form.h"
#include "test_host.h"

typedef SqlValue SqlRow[MAX_ARGUMENTS];

typedef struct {
    Form form;
    size_t rows;
    SqlRow *values;
    bool long_way; /* no row of an aggregate is offered the short cut */
} Call;

typedef struct {
    uint64_t digest;   /* of every result, and of the fault that ended the call */
    size_t values;     /* results that were not NULL */
    size_t short_cuts; /* rows that took one */
    SqlValue whole;    /* an aggregate's result over all the rows, if that is a number */
} Outcome;

/*
 * A scalar or table function is called on each row. An aggregate takes them in two parts, which it
 * merges, and then as a sliding window. Stops at the first fault, which stays in the host.
 *
 * A check fails on a leak, on a step whose verdict and fault disagree, and on text that is no
 * UTF-8.
 */
Outcome run_call(const Call *call, TestHost *host);

/* Of the argument that sets this field; -1 if there is none. */
int position_of(const Form *form, int field);

#endif
