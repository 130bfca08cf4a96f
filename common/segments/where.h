/* Conditions as SQL that picks the same rows on either host. */
#ifndef SQLMETRICS_WHERE_H
#define SQLMETRICS_WHERE_H

#include "segments/features.h"

/* A number above `lower`, and at most `upper`. */
FeatureValue cut_between(FeatureValue lower, FeatureValue upper);

NumberText number_literal(FeatureValue value);

/* Where a numeric feature's value of this rank starts, or its last one ends; "" for an open end. */
NumberText cut_below(const Feature *feature, uint32_t rank);

void put_candidate(Writer *out, const Features *features, const Candidate *candidate);

#endif
