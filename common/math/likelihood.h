/*
 * Maximum likelihood for a softmax with one slope and an intercept for each class. Two classes
 * give logistic regression. The caller owns the rows, and has made sure that a maximum exists.
 */
#ifndef SQLMETRICS_LIKELIHOOD_H
#define SQLMETRICS_LIKELIHOOD_H

#include "math/arithmetic.h"
#include "math/class_network.h"

/* A point in the space of calibrators, or a direction there. */
typedef struct {
    double slope;
    double *intercepts;
} Coefficients;

typedef struct {
    double gradient, curvature; /* of the total log loss, along a direction */
    double gross_gradient;      /* the gradient with no term negative: the scale of its errors */
    double misplaced;           /* the sum of weight x probability over the wrong classes */
} Derivatives;

/*
 * One pass over the rows, which adds to `sums`, and to `network` unless that is NULL. The network's
 * coupling is to `direction`. Rows weigh what fitting_weight says.
 */
typedef bool MeasureLoss(const void *rows, Coefficients at, Coefficients direction,
                         Derivatives *sums, ClassNetwork *network, Host *host);

typedef struct {
    MeasureLoss *measure;
    const void *rows;
    size_t intercept_count;      /* 0 for a temperature */
    const double *class_weights; /* above 0, for each intercept */
    bool slope_is_free;          /* every slope fits equally well, so 1 is chosen */
} Likelihood;

/* The total that weights are scaled to: so large that no weight underflows before exp() does. */
#define FITTING_TOTAL 0x1p200

static inline double fitting_weight(double weight, double total)
{
    return weight * FITTING_TOTAL * unit_scale(total);
}

/*
 * The best coefficients, in `scratch`, with a first intercept of 0. False after a fault, and where
 * doubles cannot resolve them.
 */
bool maximize_likelihood(const Likelihood *likelihood, Coefficients *best, Host *scratch);

#endif
