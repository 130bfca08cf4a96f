/* A fitted calibrator, and the JSON that users store it as: see docs/calibration.md. */
#ifndef SQLMETRICS_CALIBRATOR_H
#define SQLMETRICS_CALIBRATOR_H

#include "catalogue/catalogue.h"
#include "input/vector.h"

typedef struct {
    double probability, calibrated;
} Knot;

typedef struct Calibrator {
    Word method;
    double slope;

    /* For one probability */
    double intercept;
    const Knot *knots; /* at least one, ascending */
    size_t knot_count;

    /* For vectors: every class of the fit. A temperature has no values here. */
    Vector intercepts;
} Calibrator;

SqlValue calibrator_value(const Calibrator *calibrator, Host *scratch);

#endif
