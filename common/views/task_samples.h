/* What formulas see of a model's sampled answers: two counts for each task. */
#ifndef SQLMETRICS_TASK_SAMPLES_H
#define SQLMETRICS_TASK_SAMPLES_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t all, correct;
} Samples;

typedef struct TaskSamples {
    size_t count;
    Samples tasks[]; /* none is empty */
} TaskSamples;

#endif
