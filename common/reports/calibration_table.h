/* The bins of a reliability diagram, for calibration_table and for the picture. */
#ifndef SQLMETRICS_CALIBRATION_TABLE_H
#define SQLMETRICS_CALIBRATION_TABLE_H

#include "math/interval.h"
#include "summaries/source.h"

#define LEVEL_OF_BINS 0.95

typedef struct {
    int number;
    double min_score, max_score, n, mean_score, positive_rate;
    Interval rate;
} CalibrationBin;

/* The bins that hold rows, lowest first. */
typedef struct {
    const CalibrationBin *at, *end;
} CalibrationBins;

/* By args->bins and args->strategy. Fails unless the scores are probabilities. */
bool calibration_bins(Source *source, const Args *args, CalibrationBins *bins);

#endif
