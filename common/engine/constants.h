/* An aggregate's parameters. The first row's are kept, and every other row must give the same. */
#ifndef SQLMETRICS_CONSTANTS_H
#define SQLMETRICS_CONSTANTS_H

#include "engine/aggregate.h"

/* Reads the parameter at this position of the form, and keeps it or compares it. */
bool read_constant(Aggregate *aggregate, int position, const SqlValue *value, DocumentShelf *shelf,
                   Host *scratch);

/* Sets a field, of a Row or of Args, to the parameter at this position. */
void recall_constant(const Aggregate *aggregate, int position, void *field);

void encode_constants(const Aggregate *aggregate, Writer *out);
bool merge_constants(Aggregate *aggregate, Reader *in, DocumentShelf *shelf);
void release_constants(Aggregate *aggregate);

#endif
