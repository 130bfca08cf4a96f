/* What formulas see of search results: a ranked list for each query. */
#ifndef SQLMETRICS_RANKINGS_H
#define SQLMETRICS_RANKINGS_H

#include "containers/sort.h"

/* The key of an item that has no score. */
#define NOT_RETRIEVED UINT64_MAX

/* An item's key is that of its score, and its weight is its relevance, which is not negative. */
typedef struct {
    KeyedItem *items;
    size_t count;
    size_t retrieved; /* these come first, highest score first */
} RankedList;

typedef struct Rankings {
    const RankedList *lists; /* none is empty */
    size_t count;
    bool by_query; /* else there is one list */
} Rankings;

#endif
