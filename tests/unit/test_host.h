/* A host that counts its memory, and refuses or cancels when told to. */
#ifndef SQLMETRICS_TEST_HOST_H
#define SQLMETRICS_TEST_HOST_H

#include "base/host.h"

typedef struct {
    Host host;
    Fault fault;
    size_t blocks, bytes, peak_bytes;
    size_t max_bytes;      /* 0 for no limit */
    long allocations;      /* so far */
    long refuse_at;        /* the allocation with this number fails; 0 for none */
    long polls, cancel_at; /* likewise for looks for cancellation */
} TestHost;

void test_host_open(TestHost *host);

#endif
