/*
 * Newton's equations for the intercepts of a softmax, held as a network with a node for each class.
 *
 * The Hessian is the Laplacian of the links' strengths, and the gradient is each node's net flow.
 * Eliminating nodes in this form never subtracts strengths, nor mixes a weak link's flow with a
 * strong one's, so groups of classes that are hardly ever confused are still placed accurately.
 */
#ifndef SQLMETRICS_CLASS_NETWORK_H
#define SQLMETRICS_CLASS_NETWORK_H

#include "base/host.h"

enum { LINK_BATCH = 4 };

/* The first three arrays have an element for each pair of classes, at links_of(higher) + lower. */
typedef struct {
    size_t classes;
    double *strength;
    double *flow;     /* the gradient of the loss: plus for the higher class, minus for the lower */
    double *coupling; /* likewise, how that gradient changes as the slope moves */

    /* Rows whose strengths are yet to be added */
    double *waiting_shares, waiting_weights[LINK_BATCH];
    size_t waiting;
} ClassNetwork;

static inline size_t links_of(size_t higher)
{
    return higher * (higher - 1) / 2;
}

/* Adds x to one class's net flow or coupling, and takes it from another's. */
static inline void add_between(double *links, size_t to, size_t from, double x)
{
    if (to > from)
        links[links_of(to) + from] += x;
    else if (to < from)
        links[links_of(from) + to] -= x;
}

typedef struct {
    double *step;   /* by class: Newton's step, shortened where it is long. It leads downhill */
    double *turn;   /* by class: what cancels the coupling, for each unit that the slope moves */
    double gain;    /* how fast the loss falls along the step */
    double weakest; /* the least strength that held a class in place */
    double gradient_change;   /* what the step adds to the derivative in the slope */
    double curvature_removed; /* what the turn takes from the second derivative */
} NetworkSolution;

bool network_open(ClassNetwork *network, NetworkSolution *solution, size_t classes, Host *scratch);
void network_clear(ClassNetwork *network);

/* Adds a row's part of every strength: its weight times the shares of the two classes. */
void network_link(ClassNetwork *network, const double *shares, double weight);

/* Class 0 stays where it is. This uses up the network. */
bool network_solve(ClassNetwork *network, NetworkSolution *solution, Host *host);

#endif
