/*
 * The classes of the rows whose truth is none of their vector's keys. A few such rows are usual,
 * since a model may list only its likeliest classes. If a group has no other rows, these classes
 * show whether its truths and keys are written so that they can never match.
 */
#ifndef SQLMETRICS_STRAY_ROWS_H
#define SQLMETRICS_STRAY_ROWS_H

#include "catalogue/formulas.h"
#include "containers/by_tag.h"
#include "input/spellings.h"
#include "math/tally.h"

typedef struct {
    int64_t other_rows;
    Tally weight;
    ByTag classes; /* for each, how often it was a truth and how often a key */
} StrayRows;

extern const PartType stray_rows_part;

/* It sees every row, stray or not. */
bool note_if_stray(StrayRows *strays, Host *host, const Row *row, int sign);

/* The error of sides_can_match, if all the rows are stray. */
bool keys_can_match(StrayRows *strays, Spellings group, Host *host, Host *scratch);

#endif
