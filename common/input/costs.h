/* A cost matrix: the cost of each decision, given the true class. Pairs may be left out. */
#ifndef SQLMETRICS_COSTS_H
#define SQLMETRICS_COSTS_H

#include "containers/dictionary.h"

typedef struct CostMatrix {
    bool is_array;        /* so the truths and the decisions are 0, 1, 2 ... */
    const Tag *decisions; /* in class order; at least one */
    size_t decision_count;
    Dictionary truths;
    const struct CostRow *rows; /* one for each of those */
} CostMatrix;

/* Whether the pair has a cost under just these spellings. */
bool lists_pair(const CostMatrix *costs, Tag truth, Tag decision);

/* Fails, with NaN, if the pair has no cost. */
double cost_of(const CostMatrix *costs, Tag truth, Tag decision, Host *host);

/*
 * For each decision, the sum over `truths` of weight x cost: NaN if one of them has no cost for
 * it. A truth of weight 0 is left out; any other that the matrix lacks is a fault, and gives NULL.
 */
double *decision_costs(const CostMatrix *costs, const Tag *truths, const double *weights,
                       size_t count, Host *scratch);

#endif
