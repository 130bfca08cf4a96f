/*
 * Cells are the smallest sets of rows that a comparison can tell apart. Any set that is compared is
 * a group of cells.
 *
 * Cells are read from entries: the segments of a summary by segment, or two plain summaries. Each
 * entry is a cell, until clusters.h joins those that differ only in their cluster.
 */
#ifndef SQLMETRICS_CELLS_H
#define SQLMETRICS_CELLS_H

#include "input/spellings.h"
#include "segments/placements.h"

typedef struct {
    Tag name;
    Reader contents;     /* of a plain summary */
    Spellings spellings; /* of its classes, where the entries are ONE_GROUP */
    uint32_t cell;
    uint32_t score_count; /* how many items of the score list are its own */
    bool has_rows;
} Entry;

typedef struct {
    Measure measure;
    Host *host; /* a scratch */
    bool weighted;

    size_t entry_count;
    Entry *entries;
    Spellings spellings; /* of all their classes, where they are ONE_GROUP */

    size_t count;
    Sample *samples;  /* of each cell; for an AUC, only its weights */
    ScoreList scores; /* for an AUC, highest first */
} Cells;

/*
 * input/spellings.h decides for a whole group of rows whether, say, 'yes' and 1 are one class. In a
 * report each entry is such a group. In a search an entry may be one row, so all are one group.
 */
typedef enum { GROUP_PER_ENTRY, ONE_GROUP } Grouping;

/* For a call whose metric's parameters start at that SQL argument, counted from 0. */
bool open_segment_cells(Cells *cells, Grouping grouping, const Args *args, int first_parameter);

/* For a call f(reference, summary, name, ...). */
bool open_two_cells(Cells *cells, const Args *args);

/* The sample of each group of cells. Some cells may be in NO_GROUP. */
bool sample_groups(const Cells *cells, const uint32_t *group_of_cell, size_t group_count,
                   Sample *groups);

/* The same for the two sides of a comparison, with the sample of both as one. */
enum { IN_SET, IN_OTHER };
bool sample_sides(const Cells *cells, const uint32_t *group_of_cell, Sample sides[2], Sample *both);

/* The number, or the weight, of the rows in the cells that are IN_SET. */
double rows_of_set(const Cells *cells, const uint32_t *group_of_cell);

/* Whether the cells that are IN_SET would read their classes otherwise as a group of their own. */
bool set_is_spelled_apart(const Cells *cells, const uint32_t *group_of_cell);

/* The plain summary of the cells that are IN_SET, in `scratch`. */
SqlValue summary_of_set(const Cells *cells, const uint32_t *group_of_cell, Host *scratch);

#endif
