/*
 * A source is a summary that has been opened, and source_metric is the one way from it to a number.
 * summary_metric, the reports, the plots and the bootstrap all use it, so none of them knows a
 * state.
 */
#ifndef SQLMETRICS_SOURCE_H
#define SQLMETRICS_SOURCE_H

#include "catalogue/catalogue.h"

/*
 * The view that the last metric read. A report asks for many metrics of one state in a row, and
 * deriving that state's view takes a pass over the summary. It lives in the scratch memory that
 * source_metric was given, which is why that must last as long as the source.
 */
typedef struct {
    const StateType *state; /* these three say which metrics can use it */
    const void *from;
    uint64_t parameters[MAX_ARGUMENTS];
    const void *view;
} LastView;

typedef struct {
    SummaryKind kind;
    Provenance provenance;
    const void *view; /* a Curve, a ClassTable, Errors or Categories, by its kind */

    /* Each of these may take a pass over the summary, so the next metric reuses it if it can. */
    const Argument *admitted;
    const void *rounded; /* the view with probabilities just outside 0 to 1 moved in, if any are */
    LastView last_view;
} Source;

/* For a summary without segments. The source borrows its bytes. */
bool source_open(Source *source, const Summary *summary, Host *scratch);

/* The same rows with other weights, as in a replicate of a bootstrap. */
static inline Source source_reweighted(const Source *source, const void *view)
{
    return (Source){source->kind, source->provenance, view, .admitted = source->admitted};
}

/* Whether a summary of that kind can stand in for the rows of this function. */
static inline bool kind_serves(SummaryKind kind, const Function *metric)
{
    return metric->state && metric->result == RESULT_NUMBER && metric->state->summary == kind;
}

/* Whether its values are valid arguments, as logits are not for a probability. */
bool source_suits(Source *source, const Function *metric, Host *host);

/* The same as an error. From then on source->view has the values as that metric reads them. */
bool source_check(Source *source, const Function *metric, Host *host);

/*
 * What a metric that its kind serves gives on the rows. NaN on failure, for a NULL parameter, and
 * for an interval from weighted rows. parameters->scratch must last as long as the source is used.
 */
double source_metric(Source *source, const Function *metric, const Args *parameters);

#endif
