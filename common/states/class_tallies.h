/* An exact sum for each class. All-zero bytes are empty. */
#ifndef SQLMETRICS_CLASS_TALLIES_H
#define SQLMETRICS_CLASS_TALLIES_H

#include "base/dictionary.h"
#include "base/tally.h"

typedef struct {
    Dictionary classes; /* a class whose terms have all been removed stays, with a sum of 0 */
    Tally *tallies;     /* one for each of those */
    size_t capacity;
} ClassTallies;

bool class_tallies_add(ClassTallies *sums, Host *host, const Class *name, double x, int sign);

/* For partial states. */
void class_tallies_encode(const ClassTallies *sums, Writer *out);
bool class_tallies_merge(ClassTallies *sums, Host *host, Reader *in);
void class_tallies_release(ClassTallies *sums, Host *host);

#endif
