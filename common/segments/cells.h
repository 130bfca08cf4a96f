/*
 * Cells are the smallest sets of rows that a comparison can tell apart: the segments of a summary
 * by segment, or two plain summaries. Any set that is compared is a group of cells.
 */
#ifndef SQLMETRICS_CELLS_H
#define SQLMETRICS_CELLS_H

#include "input/spellings.h"
#include "segments/placements.h"

typedef struct {
    Tag name;
    Reader contents;     /* of a plain summary */
    Spellings spellings; /* of its classes, where the cells are ONE_GROUP */
} Cell;

typedef struct {
    Measure measure;
    Host *host; /* a scratch */
    bool weighted;
    size_t count;
    Cell *items;
    Sample *samples;     /* of each; for an AUC, only its rows */
    ScoreList scores;    /* for an AUC, highest first */
    Spellings spellings; /* of all their classes, where they are ONE_GROUP */
} Cells;

/* What the rules of input/spellings.h take as a group. A search's cell may be a single row. */
typedef enum { GROUP_PER_CELL, ONE_GROUP } Grouping;

/* For a call f(summary, name, ...), and for a call f(reference, summary, name, ...). */
bool open_segment_cells(Cells *cells, Grouping grouping, const Args *args);
bool open_two_cells(Cells *cells, const Summary *first, const Summary *second, const Args *args);

/* The sample of each group of cells, and that of all the groups together. */
bool sample_groups(const Cells *cells, const uint32_t *group_of_cell, size_t group_count,
                   Sample *groups, Sample *all);

/* Compares the cells of one group with those of the other. Some may be in NO_GROUP. */
enum { IN_SET, IN_OTHER };
bool compare_groups(const Cells *cells, const uint32_t *group_of_cell, Comparison *comparison);

/* The sample of each cell, of all the cells but that one, and of all. */
bool sample_each_and_rest(const Cells *cells, Sample *each, Sample *rests, Sample *all);

/* Whether the cells that are IN_SET would read their classes otherwise as a group of their own. */
bool set_is_spelled_apart(const Cells *cells, const uint32_t *group_of_cell);

/* The plain summary of the cells that are IN_SET, in `scratch`. */
SqlValue summary_of_set(const Cells *cells, const uint32_t *group_of_cell, Host *scratch);

#endif
