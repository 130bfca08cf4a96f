/* Arguments for every function in the catalogue, made up from the examples that it gives. */
#ifndef SQLMETRICS_EXAMPLES_H
#define SQLMETRICS_EXAMPLES_H

#include "calls.h"

typedef enum {
    STYLE_PLAIN,  /* integer classes, JSON arrays, distinct scores */
    STYLE_NAMED,  /* text classes, JSON objects, weights and amounts of very different sizes */
    STYLE_SPARSE, /* SQL arrays, tied scores, some NULLs */
    STYLE_COUNT,
} Style;

typedef struct Example {
    Call call;
    struct Example *next;
} Example;

/* The form with the first of its choices: see all_examples. */
Call example_call(const Form *form, size_t rows, Style style, Host *memory);

/* Each form of each function in each style, with each word, kind of summary and metric it takes. */
Example *all_examples(size_t rows, Host *memory);

#endif
