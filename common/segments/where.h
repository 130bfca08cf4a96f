/* Conditions as SQL that picks the same rows on either host. */
#ifndef SQLMETRICS_WHERE_H
#define SQLMETRICS_WHERE_H

#include "segments/conditions.h"

/* The candidate must have been simplified. */
void put_candidate(Writer *out, const Features *features, const Candidate *candidate);

#endif
