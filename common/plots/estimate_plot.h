/* What plot_intervals and plot_trend share: their rows in order, the axis of values, the legend. */
#ifndef SQLMETRICS_ESTIMATE_PLOT_H
#define SQLMETRICS_ESTIMATE_PLOT_H

#include "plots/axis.h"
#include "plots/series_look.h"
#include "views/estimates.h"

/* A row that has a value. */
typedef struct {
    Estimate estimate;
    int series;
    size_t name; /* its place in the plot's names */
} Mark;

typedef struct {
    Tag name;
    double reference;
    size_t mark_count;
} EstimateSeries;

typedef struct {
    Writer out;
    Mark *marks; /* in order of name, then series, then value */
    Tag *names;  /* in class order, also those of rows with no value */
    size_t mark_count, name_count, valueless_count;
    EstimateSeries series[MAX_SERIES]; /* in class order */
    int series_count;
    Axis axis;
} EstimatePlot;

/* False on failure, or if there is nothing to draw. `advice` is the way round `max_marks`. */
bool open_estimate_plot(EstimatePlot *plot, const EstimateList *list, size_t max_marks,
                        const char *advice, Host *scratch);

/* Sets an axis that holds every value, bound and reference. */
void fit_axis(EstimatePlot *plot, int length);

static inline bool has_reference(const EstimateSeries *series)
{
    return fabs(series->reference) <= MAX_ON_AXIS;
}

/* Above the drawing stand one series' name, or the legend of several. */
int header_height(const EstimatePlot *plot);

/* Opens the SVG and its description, for a drawing that ends at `bottom`. */
void begin_estimate_plot(EstimatePlot *plot, const char *title, int width, int bottom);

/* As in "0.50, from 0.40 to 0.60". */
void describe_estimate(EstimatePlot *plot, Estimate estimate);

/* Ends the description, and draws the header and the notes below `bottom`. */
void draw_header_and_notes(EstimatePlot *plot, int bottom);

/* What runs off the axis must not look as if it ended there: it is dotted, or hollow. */
void draw_whisker(EstimatePlot *plot, const Mark *mark, Pixel from, Pixel to);
void draw_dot(EstimatePlot *plot, const Mark *mark, Pixel at, double radius);
void draw_reference(EstimatePlot *plot, int series, Pixel from, Pixel to);

#endif
