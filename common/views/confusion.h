/* What formulas see of decisions at one threshold. */
#ifndef SQLMETRICS_CONFUSION_H
#define SQLMETRICS_CONFUSION_H

typedef struct Confusion {
    double tp, fp, fn, tn;
} Confusion;

static inline double confusion_total(const Confusion *c)
{
    return (c->tp + c->fn) + (c->fp + c->tn);
}

typedef struct Costs {
    double n;
    double incurred;
    double flagging_all, flagging_none;
} Costs;

#endif
