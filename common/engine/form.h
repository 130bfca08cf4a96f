/* A form is a function with a given number of arguments, prepared for being called on every row. */
#ifndef SQLMETRICS_FORM_H
#define SQLMETRICS_FORM_H

#include "catalogue/catalogue.h"

typedef enum { ZERO_OR_ONE, WHOLE_IN_RANGE, IN_RANGE, SAME_AS_BEFORE } QuickRule;

/*
 * A quick test of one argument, for the short cut. It passes the usual values, and never one that
 * the Argument would refuse. It holds copies of what it needs from the Argument, so that testing a
 * row follows no pointer.
 */
typedef struct {
    uint64_t mask, low, span; /* a range: (bits & mask) - low <= span */
    uint16_t in_row;
    uint8_t holds, rule; /* a Holding and a QuickRule */
    uint8_t constant;    /* for a parameter, its place among them */
} QuickCheck;

/* Which version of the short cut in short_cut.h suits a form's arguments, if any does. */
typedef enum { LONG_WAY, NUMBERS_ONLY, NUMBERS_AND_TAGS } Route;

typedef struct {
    const Function *function;
    int count;          /* of arguments given in SQL */
    int total;          /* also counts those left out, which come last, except for a weight */
    int constant_count; /* parameters given in SQL */
    Route route;
    bool has_document;       /* among its parameters */
    bool needs_care;         /* each row must go through aggregate_complete_row */
    CrossCheck *cross_check; /* among its arguments */
    UpdateState *update;     /* its state's */
    QuickCheck checks[MAX_ARGUMENTS];
    const Argument *arguments[MAX_ARGUMENTS + 1];
} Form;

/* False if the function has no form with that many arguments. */
bool find_form(const Function *function, int count, Form *form);

#endif
