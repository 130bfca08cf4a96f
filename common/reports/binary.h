/* A binary summary as a stand-in for the rows that it was made from. */
#ifndef SQLMETRICS_BINARY_H
#define SQLMETRICS_BINARY_H

#include "catalogue.h"
#include "states/curve.h"

/* A Curve that scans the contents where they lie. */
const void *curve_in_place(Reader *contents, Host *scratch);

/* The view of a state that is given each distinct label and score as one weighted row. */
const void *replay_curve(const Curve *curve, const StateType *type, const Args *parameters);

/* The first score that the argument does not admit, such as a logit for a probability; else NaN. */
double score_out_of_range(const Curve *curve, const Argument *argument, Host *host);

#endif
