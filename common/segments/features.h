/*
 * Features are the columns that the cells' names hold, such as region and age in the name
 * {"region": "north", "age": 41}. The search sees a feature's values at three degrees of detail:
 *
 *   - A rank is one distinct value. Where values have an order, their ranks follow it.
 *   - A level is a value with enough rows to be a finding, or several rare ones. Adjacent levels of
 *     ordered values make up to 64 bins. One feature at a time is scanned by its levels.
 *   - A code is a fifth of the ordered values, another value with enough rows, or all the other
 *     rare values. Several features together are surveyed by their codes.
 */
#ifndef SQLMETRICS_FEATURES_H
#define SQLMETRICS_FEATURES_H

#include "containers/dictionary.h"
#include "input/json.h"
#include "segments/cells.h"

enum {
    MAX_FEATURES = 32,
    COARSE_BINS = 5,
    FINE_BINS = 64,
    MIN_ROWS = 30, /* inside a candidate, and outside it */
};

typedef struct {
    JsonType type;
    double number;   /* 1 or 0 for a boolean */
    bool whole;      /* and so not rounded on its way into JSON */
    int64_t integer; /* if whole */
    Span text;
} FeatureValue;

typedef enum {
    CATEGORIES,   /* conditions are values and sets */
    PLAIN_NAMES,  /* values only */
    NUMBERS,      /* values and ranges, as for all that follow */
    TEXT_NUMBERS, /* which as_number reads */
    TIMES,        /* ISO dates or times */
} FeatureKind;

/* The ranks from `first` to `last`. */
typedef struct {
    uint32_t first, last;
} Run;

typedef struct {
    Run ranks;       /* unless it is the pool of rare values, which lie anywhere */
    uint32_t values; /* how many it has */
    uint32_t code;
    bool starts_bin, has_rows;
} Level;

typedef struct {
    Run ranks;
    double share; /* of all the rows */
} Code;

typedef struct {
    Span name;
    Dictionary values;       /* numbered as they first appear, after NULL */
    uint32_t *value_of_cell; /* that number at first; rank_values changes it to the rank */

    /* From rank_values. NULL has rank 0. */
    FeatureKind kind;
    bool may_be_reals;    /* its large whole numbers may have been rounded, as ranks.c explains */
    uint32_t *order;      /* the numbers of the values, by rank */
    uint32_t end_ordered; /* its numbers or times have the ranks from 1 to just below this */
    bool *may_cut;        /* for each of those ranks, whether a range may start at it */

    /* From cut_feature. In both lists the ordered values come first, and rare categories last. */
    Level *levels;
    uint32_t level_count, ordered_levels, bin_count;
    uint32_t filled_levels; /* that have rows */
    uint32_t *level_of_rank, *level_of_cell;
    Code *codes;
    uint32_t code_count, ordered_codes;
    uint32_t common_codes;  /* all but the one that pools the rare values */
    uint32_t common_values; /* that have enough rows to be a finding */

    /* 0 if its values are spread over the clusters by chance, and 1 if each cluster has one value.
     */
    double clustering;
} Feature;

static inline bool has_ranges(const Feature *feature)
{
    return feature->kind >= NUMBERS;
}

static inline bool is_ordered(const Feature *feature, uint32_t rank)
{
    return rank > 0 && rank < feature->end_ordered;
}

static inline uint32_t code_of_cell(const Feature *feature, size_t cell)
{
    return feature->levels[feature->level_of_cell[cell]].code;
}

typedef struct {
    int count;
    Feature items[MAX_FEATURES]; /* in bytewise order of name */
    Feature cluster;             /* which is never searched */
} Features;

/* Start with zeros. `cluster` is the key of the clusters, or NULL. Each entry must be a cell. */
bool read_features(Features *features, const Cells *cells, const Span *cluster);

/* The value that has this number in feature->values. */
FeatureValue numbered_value(const Feature *feature, uint32_t number);

static inline FeatureValue feature_value(const Feature *feature, uint32_t rank)
{
    return numbered_value(feature, feature->order[rank]);
}

/* The value of an ordered rank as a number, also where it is text that as_number reads. */
FeatureValue feature_number(const Feature *feature, uint32_t rank);

/* Call rank_values and then cut_feature. `rows` has the number of rows in each cell. */
bool rank_values(Feature *feature, const Cells *cells, const double *rows);
bool cut_feature(Feature *feature, const Cells *cells, const double *rows);

#endif
