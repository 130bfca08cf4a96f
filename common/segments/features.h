/*
 * Features are the columns that the cells' names hold, such as region and age in the name
 * {"region": "north", "age": 41}. Each gives every cell a small code for its value or its bin.
 */
#ifndef SQLMETRICS_FEATURES_H
#define SQLMETRICS_FEATURES_H

#include "base/decimal.h"
#include "containers/dictionary.h"
#include "input/json.h"
#include "segments/cells.h"

enum {
    MAX_FEATURES = 32,
    FEATURE_BINS = 5,
    MAX_CONDITIONS = 3,
    MIN_ROWS = 30, /* inside a candidate, and outside it */
};

typedef struct {
    JsonType type;
    double number;   /* 1 or 0 for a boolean */
    bool whole;      /* and so not rounded on its way into JSON */
    int64_t integer; /* if whole */
    Span text;
} FeatureValue;

typedef struct {
    Span name;
    Dictionary values; /* NULL is the first. Their order is NULL, booleans, numbers, text */
    uint32_t *codes;   /* of each cell; until the feature is coded, the number of its value */
    uint32_t *order;   /* the numbers of the values, by rank */

    /* Its values are numbers, NULL and at most such text as 'NA'. Plain names never count. */
    bool numeric;
    uint32_t number_end; /* if so, the numbers have the ranks from 1 to just below this */

    /* The codes are: its bins, if it is cut; its other common values; its rare ones. */
    uint32_t bin_count, common_count, code_count;
    bool has_rare_rows;
    uint32_t *rank_of_code;            /* but for the bins */
    NumberText cuts[FEATURE_BINS + 1]; /* where each bin starts, and where the last ends */
} Feature;

/* For the search, all the values that are too rare to be a condition count as one. */
static inline uint32_t feature_width(const Feature *feature)
{
    return feature->common_count + feature->has_rare_rows;
}

typedef struct {
    int count;
    Feature items[MAX_FEATURES]; /* once coded, in bytewise order of name */
} Features;

/* First the one, then the other. Start with zeros. */
bool read_features(Features *features, const Cells *cells);
bool code_features(Features *features, const Cells *cells);

FeatureValue feature_value(const Feature *feature, uint32_t rank);

/* One code, or several adjacent bins. */
typedef struct {
    int feature;
    uint32_t first, last;
} Condition;

static inline bool meets(Condition condition, uint32_t code)
{
    return code >= condition.first && code <= condition.last;
}

typedef struct {
    int count;
    Condition conditions[MAX_CONDITIONS]; /* in the features' order */
} Candidate;

#endif
