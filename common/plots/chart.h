/* A square chart with a line for each series: its axes, legend, colours and lines. */
#ifndef SQLMETRICS_CHART_H
#define SQLMETRICS_CHART_H

#include "plots/plot.h"

typedef struct {
    const char *title, *x_label, *y_label;
    const char *headline, *baseline; /* what the legend calls them */
    double max;                      /* both axes run from 0 to this: see axis_end */
} Chart;

/* The first round number, up to 1, that leaves room for x. */
double axis_end(double x);

/* The description, the title, the grid, the axes and the legend. */
void chart_begin(Plot *plot, const Chart *chart);

typedef struct {
    double x, y;
} Point;

void chart_baseline(Plot *plot, const Chart *chart, int series, Point from, Point to);
void chart_bar(Plot *plot, const Chart *chart, int series, Point from, Point to);
void chart_dot(Plot *plot, const Chart *chart, int series, Point at);

/* A line that leaves out points too close to see, so its size does not grow with the rows. */
typedef struct {
    Writer *out;
    const Chart *chart;
    Point written, held; /* the last point in the output, and the last one given */
} Line;

Line line_begin(Plot *plot, const Chart *chart, int series);
void line_to(Line *line, Point point);
void line_end(Line *line);

#endif
