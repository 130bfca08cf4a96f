/* What plot_svg hands to each kind of picture. */
#ifndef SQLMETRICS_PLOT_H
#define SQLMETRICS_PLOT_H

#include "plots/series_look.h"
#include "summaries/source.h"

typedef struct {
    Tag name;
    Source source;
    double headline; /* the metric shown beside its name */
} Series;

typedef struct {
    Writer out;
    const Args *args;
    Series *series; /* in class order */
    int count;      /* at least 1 */
} Plot;

static inline bool has_named_series(const Plot *plot)
{
    return plot->series[0].name.type != TAG_MISSING;
}

/* A label for each series, at most `room` wide. NULL on failure. */
const Label *label_series(const Plot *plot, int room);

/* Each writes all but the end of the SVG. A failure leaves a fault in the writer's host. */
void draw_roc(Plot *plot);
void draw_precision_recall(Plot *plot);
void draw_calibration(Plot *plot);
void draw_confusion(Plot *plot);

#endif
