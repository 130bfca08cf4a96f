#include "math/class_network.h"

#include <float.h>

#include "math/arithmetic.h"

bool network_open(ClassNetwork *network, NetworkSolution *solution, size_t classes, Host *scratch)
{
    size_t links = links_of(classes);
    double *block = host_zalloc(scratch, 3 * links + (2 + LINK_BATCH) * classes, sizeof *block);
    if (!block)
        return false;
    double *by_class = block + 3 * links;
    *network = (ClassNetwork){.classes = classes,
                              .strength = block,
                              .flow = block + links,
                              .coupling = block + 2 * links,
                              .waiting_shares = by_class + 2 * classes};
    *solution = (NetworkSolution){.step = by_class, .turn = by_class + classes};
    return true;
}

void network_clear(ClassNetwork *network)
{
    memset(network->strength, 0, 3 * links_of(network->classes) * sizeof(double));
}

/* With many classes this is most of a fit, and a batch reads and writes each strength just once. */
static void link_waiting_rows(ClassNetwork *network)
{
    size_t classes = network->classes;
    const double *a = network->waiting_shares, *b = a + classes, *c = b + classes, *d = c + classes;
    double *weights = network->waiting_weights;
    for (size_t j = 1; j < classes; j++) {
        double *strength = network->strength + links_of(j);
        double wa = weights[0] * a[j], wb = weights[1] * b[j];
        double wc = weights[2] * c[j], wd = weights[3] * d[j];
        for (size_t k = 0; k < j; k++)
            strength[k] += (wa * a[k] + wb * b[k]) + (wc * c[k] + wd * d[k]);
    }
    memset(weights, 0, sizeof network->waiting_weights);
    network->waiting = 0;
}

void network_link(ClassNetwork *network, const double *shares, double weight)
{
    memcpy(network->waiting_shares + network->waiting * network->classes, shares,
           network->classes * sizeof *shares);
    network->waiting_weights[network->waiting++] = weight;
    if (network->waiting == LINK_BATCH)
        link_waiting_rows(network);
}

static double sum_of(const double *terms, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += terms[i];
    return sum;
}

/*
 * Far from the answer, flow over strength is like a ratio of odds, and its logarithm is the better
 * step. Near the answer the two agree.
 */
static double damped_step(double flow, double strength)
{
    return -copysign(log1p(fmin(fabs(flow / strength), DBL_MAX)), flow);
}

/* Replaces the last node by links between its neighbours, and its strengths by their shares. */
static void eliminate(ClassNetwork *network, size_t node, NetworkSolution *solution)
{
    double *share = network->strength + links_of(node);
    const double *flow = network->flow + links_of(node);
    const double *coupling = network->coupling + links_of(node);
    share[0] += DBL_MIN; /* in case every link has underflowed */
    double strength = sum_of(share, node);
    double net_flow = sum_of(flow, node), net_coupling = sum_of(coupling, node);

    solution->step[node] = damped_step(net_flow, strength);
    solution->turn[node] = -net_coupling / strength;
    solution->weakest = fmin(solution->weakest, strength);
    solution->gain -= net_flow * solution->step[node];
    solution->gradient_change += net_coupling * solution->step[node];
    solution->curvature_removed -= net_coupling * solution->turn[node];

    for (size_t j = 0; j < node; j++) {
        double strength_j = share[j];
        share[j] /= strength;
        for (size_t k = 0, link = links_of(j); k < j; k++, link++) {
            network->strength[link] += strength_j * share[k];
            network->flow[link] += share[j] * flow[k] - share[k] * flow[j];
            network->coupling[link] += share[j] * coupling[k] - share[k] * coupling[j];
        }
    }
}

bool network_solve(ClassNetwork *network, NetworkSolution *solution, Host *host)
{
    link_waiting_rows(network);
    *solution = (NetworkSolution){solution->step, solution->turn, .weakest = INFINITY};
    for (size_t node = network->classes; node-- > 1;) {
        if (!keep_going(host, links_of(node) + 16))
            return false;
        eliminate(network, node, solution);
    }
    for (size_t node = 1; node < network->classes; node++) {
        const double *share = network->strength + links_of(node);
        for (size_t j = 0; j < node; j++) {
            solution->step[node] += share[j] * solution->step[j];
            solution->turn[node] += share[j] * solution->turn[j];
        }
    }
    return true;
}
