/* The two logistic regressions of labels on logits by which calibration is judged (Cox, 1958). */
#ifndef SQLMETRICS_CALIBRATION_LINE_H
#define SQLMETRICS_CALIBRATION_LINE_H

#include "views/curve.h"

/* Both are NaN where there is no fit. The standard error treats the weights as counts. */
typedef struct {
    double value, standard_error;
} Fitted;

/* With the slope held at 1. It is 0 if the probabilities are right on average. */
Fitted calibration_intercept(const Curve *curve, Host *scratch);

/* Beside a free intercept. It is below 1 if the probabilities are too extreme. */
Fitted calibration_slope(const Curve *curve, Host *scratch);

#endif
