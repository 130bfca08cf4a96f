/*
 * Euclidean distances between two blocks of points, from the differences of their coordinates.
 * The usual |a|^2 + |b|^2 - 2 a.b needs fewer operations, but loses what lies far from the origin.
 */
#ifndef SQLMETRICS_DISTANCES_H
#define SQLMETRICS_DISTANCES_H

#include <stddef.h>

enum { PANEL_POINTS = 8, BLOCK_POINTS = 32 };

/* Points are held in whole panels, in which each coordinate of all eight lies together. */
static inline size_t panel_offset(size_t point, size_t dimension, size_t dimensions)
{
    return (point - point % PANEL_POINTS) * dimensions + dimension * PANEL_POINTS +
           point % PANEL_POINTS;
}

typedef struct {
    const double *panels;
    size_t count; /* at most BLOCK_POINTS */
} PointBlock;

/* Fills distances[row * BLOCK_POINTS + column], also for some of the padding. */
typedef void MeasureDistances(PointBlock rows, PointBlock columns, size_t dimensions,
                              double *distances);

MeasureDistances portable_distances;

/* The best for this processor. All give the same bits. */
MeasureDistances *fastest_distances(void);

#endif
