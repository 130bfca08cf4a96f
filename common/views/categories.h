/* The view of a category summary: each category with its weight, read where its bytes lie. */
#ifndef SQLMETRICS_CATEGORIES_H
#define SQLMETRICS_CATEGORIES_H

#include "base/tag.h"

/* Also a cursor: to read the list, copy this and call next_category. */
typedef struct Categories {
    double total;
    Tag name;      /* missing after the last, which is also last in class order */
    double weight; /* above 0 */
    Reader rest;
} Categories;

/* To write a list: put_category for each, in class order, and then end_categories. */
void put_category(Writer *out, Tag name, double weight);
void end_categories(Writer *out);

/* Checks a whole list and steps over it. `categories` borrows the input. */
bool open_categories(Reader *in, Host *host, Categories *categories);

/* Moves to the first category, or the next. False after the last, and on failure. */
bool next_category(Categories *categories, Host *host);

#endif
