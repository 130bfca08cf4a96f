/*
 * Sorted values as bytes that are scanned in place: blocks of gaps between keys, each block at
 * the one width that it needs. docs/format.md gives the layout.
 */
#ifndef SQLMETRICS_PACKED_VALUES_H
#define SQLMETRICS_PACKED_VALUES_H

#include "containers/sorted_values.h"

/* Writes each distinct value once, with its weight times `scale`; not at all if that is 0. */
void pack_values(Writer *out, const SortedValues *values, double scale);

/*
 * Checks the layout and the weights, and steps over them. The keys are checked as they are
 * scanned. `values` borrows the input.
 */
bool open_packed_values(Reader *in, Host *host, SortedValues *values);

#endif
