/* The bins of a reliability diagram, for calibration_table and for the picture. */
#ifndef SQLMETRICS_CALIBRATION_TABLE_H
#define SQLMETRICS_CALIBRATION_TABLE_H

#include "args.h"
#include "metrics/interval.h"

/* In the order of the argument's words. */
typedef enum { BINS_UNIFORM, BINS_QUANTILE } BinStrategy;

typedef struct {
    int number;
    double min_score, max_score, n, mean_score, positive_rate;
    Interval rate;
} CalibrationBin;

/* The bins that hold rows, lowest first. */
typedef struct {
    const CalibrationBin *at, *end;
} CalibrationBins;

/* From args->summary, bins and strategy. Fails unless the scores are probabilities. */
bool calibration_bins(const Args *args, CalibrationBins *bins);

#endif
