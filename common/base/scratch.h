/*
 * Memory that is freed all at once. A Scratch is itself a Host, so any container can live in it,
 * and formulas and parsers need no clean-up on their way out of a failure.
 */
#ifndef SQLMETRICS_SCRATCH_H
#define SQLMETRICS_SCRATCH_H

#include "base/host.h"

typedef struct {
    Host host;
    Host *parent;
    struct ScratchBlock *blocks;
} Scratch;

Host *scratch_open(Scratch *scratch, Host *parent);

/* Frees every block. The scratch stays usable. */
void scratch_clear(Scratch *scratch);

/*
 * Lets a block outlive the scratch; false if `memory` is not the start of one of its blocks. The
 * new owner frees it by giving the parent what scratch_allocation returns.
 */
bool scratch_give_up(Scratch *scratch, const void *memory);
void *scratch_allocation(void *memory);

#endif
