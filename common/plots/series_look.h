/* The colour and dashes that tell one series from another, in every kind of picture. */
#ifndef SQLMETRICS_SERIES_LOOK_H
#define SQLMETRICS_SERIES_LOOK_H

#include "plots/svg.h"

enum {
    MAX_SERIES = 24,
    NO_SERIES = -1, /* in place of a series, for a line that belongs to none */
    LEGEND_LINE = 24,
    LEGEND_NAMES = MARGIN + 44, /* where names start, after a sample of their line */
};

const char *series_colour(int series);

/* Attributes, for a series' own line and for its dashed baseline. */
void put_series_stroke(Writer *out, int series);
void put_baseline_stroke(Writer *out, int series);

/* Limits are checked when drawing, since a window's state may briefly hold more than its frame. */
bool fit_in_one_plot(size_t series, Host *host);

#endif
