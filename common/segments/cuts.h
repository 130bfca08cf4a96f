/* The numbers that conditions are written with. */
#ifndef SQLMETRICS_CUTS_H
#define SQLMETRICS_CUTS_H

#include "base/decimal.h"
#include "segments/features.h"

NumberText number_literal(FeatureValue value);

/* Where a feature's number of this rank starts, or its last one ends; "" for an open end. */
NumberText cut_below(const Feature *feature, uint32_t rank);

/* Whether `= value` is sure to find the rows that have the value of this rank. */
bool is_exact(const Feature *feature, uint32_t rank);

#endif
