/* What plot_svg sees: the merged summary of each series. */
#ifndef SQLMETRICS_SERIES_H
#define SQLMETRICS_SERIES_H

#include "base/tag.h"
#include "contract/summary.h"

typedef struct {
    Tag name;
    Summary summary;
} SummarizedSeries;

typedef struct SeriesList {
    const SummarizedSeries *series; /* in class order */
    size_t count;
} SeriesList;

#endif
